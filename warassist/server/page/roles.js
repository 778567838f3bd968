// What ipywidgets leaves out for a screen reader or a keyboard.

const SCROLLING = ".wa-pane, .wa-screen:not(.wa-play-screen, .wa-map-screen)";

// The arrow keys scroll only what has the focus, and a pane may hold no control to take it.
function makePanesFocusable(root) {
  for (const pane of [root, ...root.querySelectorAll(SCROLLING)]) if (pane.matches(SCROLLING)) pane.tabIndex = 0;
}

// ipywidgets shows which toggle or choice is on by its colour alone.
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
    if (type === "attributes" && target.matches(SCROLLING)) target.tabIndex = 0;
    for (const node of [...addedNodes].filter((each) => each instanceof HTMLElement)) {
      markToggles(node);
      makePanesFocusable(node);
    }
  }
}).observe(document.getElementById("rendered_cells"), { childList: true, subtree: true, attributeFilter: ["class"] });
