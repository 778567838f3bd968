// ipywidgets shows which toggle or choice is on by its colour alone. This tells a screen reader too.

function markToggles(root) {
  const toggles = root.matches(".widget-toggle-button") ? [root] : root.querySelectorAll(".widget-toggle-button");
  for (const toggle of toggles) {
    toggle.setAttribute("aria-pressed", toggle.classList.contains("mod-active"));
    const group = toggle.closest(".widget-toggle-buttons"), label = group?.querySelector("label").textContent.trim();
    if (label) Object.assign(toggle.parentElement, { role: "group", ariaLabel: label });
  }
}

new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) {
    if (type === "attributes" && target.classList.contains("widget-toggle-button")) markToggles(target);
    for (const node of addedNodes) if (node instanceof HTMLElement) markToggles(node);
  }
}).observe(document.getElementById("rendered_cells"), { childList: true, subtree: true, attributeFilter: ["class"] });
