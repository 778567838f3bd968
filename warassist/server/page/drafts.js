// Keeps the drafts of unsent forms in this browser. The kernel's half is widgets/parts/draft_storage.py.

// `key` returns the key in this page's link, and `taps` knows whether the kernel has heard all that was typed.
function keepDrafts(key, taps) {
  let owner = null, visit = null;
  // A seat that passes to someone else gets a new link, and the drafts of the old one are not theirs to read.
  const holder = () => key()?.slice(-8) ?? "";

  // Storage may be blocked, full or hold something else. Drafts then last only as long as the page.
  function read() {
    try {
      const stored = JSON.parse(localStorage.getItem(`drafts/${owner}`));
      if (stored.holder === holder()) return { ...stored.drafts };
      localStorage.removeItem(`drafts/${owner}`);
    } catch {}
    return {};
  }

  function write(drafts) {
    const kept = Object.entries(drafts).filter(([, draft]) => draft);
    try {
      if (kept.length) localStorage.setItem(`drafts/${owner}`, JSON.stringify({ holder: holder(), drafts: Object.fromEntries(kept) }));
      else localStorage.removeItem(`drafts/${owner}`);
    } catch {}
  }

  // The box is drawn a moment after the element beside it.
  async function handToKernel(drafts) {
    const find = () => document.querySelector(".wa-draft-storage textarea");
    const asked = visit;
    while (!find() && visit === asked) await new Promise((resolve) => setTimeout(resolve, 50));
    if (visit !== asked) return;
    find().value = JSON.stringify(drafts);
    find().dispatchEvent(new Event("input", { bubbles: true }));
  }

  customElements.define("wa-drafts", class extends HTMLElement {
    connectedCallback() {
      const isNew = this.dataset.visit !== visit;
      ({ owner, visit } = this.dataset);
      const drafts = read(), changes = JSON.parse(this.dataset.changes);
      if (isNew && Object.keys(drafts).length) handToKernel(drafts);
      if (Object.keys(changes).length) write({ ...drafts, ...changes });
    }
  });

  // What was typed as the connection broke, or just before a reload, is in the boxes and nowhere else.
  function keepUnheardTyping() {
    if (!taps.anyChange || !document.querySelector("wa-drafts")) return;
    const drafts = read();
    for (const [name, draft] of Object.entries(drafts)) {
      const boxes = document.querySelectorAll(`.wa-draft-${CSS.escape(name)} :is(.widget-text, .widget-textarea):not(.wa-channel)`);
      const texts = [...boxes].map((box) => [box.querySelector("label").textContent.trim(), box.querySelector("input, textarea").value]);
      if (texts.length) draft.unheard = texts;
    }
    write(drafts);
  }
  addEventListener("pagehide", keepUnheardTyping);
  document.addEventListener("visibilitychange", () => document.hidden && keepUnheardTyping());
}
