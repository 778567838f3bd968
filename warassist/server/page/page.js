// What only the browser can do: read the link, say what has become of the line, and keep the theme and the clipboard.

const link = new URLSearchParams(location.hash.slice(1) || location.search);
const notice = document.getElementById("notice");
const LOST = "No connection to the GM's computer. Every step so far is saved, and this page will carry on by itself.";

// A browser that is set to block storage throws on being asked for it.
function stored(storage, name, value) {
  try {
    if (value !== undefined) window[storage].setItem(name, value);
    return window[storage].getItem(name);
  } catch {
    return value;
  }
}

function announce(text) {
  notice.querySelector("p").textContent = text;
  document.body.prepend(notice);
}

let full = false;
const line = new Line({
  greeting: () => ({ key: link.get("key"), display: link.has("display"), campaign: stored("sessionStorage", "campaign") ?? "" }),
  lost() {
    if (full || document.getElementById("lost")) return;
    document.body.append(Object.assign(document.createElement("div"), { id: "lost", role: "alert", textContent: LOST }));
  },
  hear(news) {
    document.getElementById("lost")?.remove();
    if (news.ended) location.reload();
    if (news.full || full) announce(news.full ?? "Mustering…");
    full = Boolean(news.full);
    if (news.refused) {
      announce(news.refused);
      document.getElementById("rendered_cells").remove();
    }
    document.title = news.refused ? "warassist" : (news.title ?? document.title);
    if (news.campaign !== undefined) stored("sessionStorage", "campaign", news.campaign);
    if (news.key && news.key !== link.get("key")) {
      link.set("key", news.key);
      history.replaceState(null, "", `${location.pathname}#${link}`);
    }
  },
});

window.WebSocket = function () {
  setTimeout(() => line.onopen());
  return line;
};
const config = document.getElementById("jupyter-config-data");
config.textContent = JSON.stringify({ ...JSON.parse(config.textContent), baseUrl: new URL(".", location.href).pathname });

// Voila would hang up here, although the page may yet stay; and an iPhone never sends this event at all.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
addEventListener("pagehide", () => line.close());
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("hashchange", ({ oldURL }) => {
  const isAnotherLink = /^(#key=|#display|$)/.test(location.hash);
  if (isAnotherLink) location.reload();
  else history.replaceState(null, "", oldURL);
});
addEventListener("online", () => line.check());
document.addEventListener("visibilitychange", () => line.check());

// Voila calls this once its theme is in place, and ours is in place from the start.
window.voila_finish = () => {};
new MutationObserver((_, observer) => {
  if (!document.querySelector(".wa-page")) return;
  observer.disconnect();
  notice.remove();
}).observe(document.getElementById("rendered_cells"), { childList: true, subtree: true });

const prefersLight = matchMedia("(prefers-color-scheme: light)");
function setTheme(chosen) {
  document.documentElement.dataset.theme = stored("localStorage", "theme", chosen) ?? (prefersLight.matches ? "light" : "dark");
}
prefersLight.onchange = () => setTheme();
setTheme();

addEventListener("click", ({ target }) => {
  if (target.closest(".wa-theme")) setTheme(document.documentElement.dataset.theme === "dark" ? "light" : "dark");
  const copy = target.closest(".wa-copy");
  if (copy) {
    // The newer clipboard API is withheld from pages that are not served over HTTPS.
    copy.parentElement.querySelector("input, textarea").select();
    if (document.execCommand("copy")) copy.textContent = "Copied";
  }
});

// The upload widget has no limit of its own, and a file that is too large for the line would cut it.
const MAX_UPLOAD_MB = 90;
const readFile = FileReader.prototype.readAsArrayBuffer;
FileReader.prototype.readAsArrayBuffer = function (file) {
  if (file.size <= MAX_UPLOAD_MB * 1e6) return readFile.call(this, file);
  alert(`${file.name} is too large, at ${Math.ceil(file.size / 1e6)} MB. No upload may pass ${MAX_UPLOAD_MB} MB. Nothing has changed.`);
};

// ipyleaflet never takes a map down, so one that is gone would go on answering resizes. Nor does it notice when only
// the map's own box changes size, as when its tab is shown.
function adjustLeaflet(L) {
  L.Map.mergeOptions({ trackResize: false });
  L.Map.addInitHook(function () {
    const observer = new ResizeObserver(() => {
      if (!this.getContainer().isConnected) {
        observer.disconnect();
        this.off("moveend zoomend");
      } else if (this.getContainer().clientWidth) {
        this.invalidateSize({ animate: false });
      }
    });
    observer.observe(this.getContainer());
    // It would also send the kernel every movement of the mouse, where a tap must queue behind them.
    this.on = (types, ...rest) => L.Map.prototype.on.call(this, /^click .*mousemove/.test(types) ? "click" : types, ...rest);
  });
  // A fingertip slips further than a mouse does, and a tap that slips is still a tap.
  if (matchMedia("(pointer: coarse)").matches) L.Draggable.mergeOptions({ clickTolerance: 8 });
}
Object.defineProperty(window, "L", {
  configurable: true,
  set(L) {
    Object.defineProperty(window, "L", { value: L, writable: true });
    adjustLeaflet(L);
  },
});
