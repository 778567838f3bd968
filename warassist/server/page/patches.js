// Every change that the page makes to Voila, ipywidgets and Leaflet. Each has a test in tests/browser/test_patches.py.

function patchVoila(socket) {
  // Voila opens one websocket, to its kernel, and is handed ours.
  window.WebSocket = function () {
    setTimeout(() => socket.onopen());
    return socket;
  };
  // Only the browser knows the path under which a proxy serves the page.
  const config = document.getElementById("jupyter-config-data");
  config.textContent = JSON.stringify({ ...JSON.parse(config.textContent), baseUrl: new URL(".", location.href).pathname });
  // Voila would disconnect here, although the page may yet stay; and an iPhone never sends this event at all.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  // Voila calls this once its theme is in place, and ours is in place from the start.
  window.voila_finish = () => {};
  // Voila insists on a MathJax. This one accepts any call, and leaves people's text alone.
  const nothing = new Proxy(() => {}, { get: () => nothing });
  window.MathJax = nothing;
  onceDefined("jupyterapp", drawRootWidget);
}

// Voila would draw the root widget at once, and ipywidgets would look for its model every 100 ms for two seconds. It
// does not look after the last wait, so a model that arrives during that wait is "not found" for good. On a busy
// device the wait is long, because building the models is what delays it. So draw only once all the models are there.
async function drawRootWidget(app) {
  const widgets = await app.widgetManagerPromise.promise;
  if (!widgets.restoredStatus) await new Promise((resolve) => widgets.restored.connect(resolve));
  const host = document.getElementById("rendered_cells"), type = "application/vnd.jupyter.widget-view+json";
  if (!host) return;
  const output = widgets.rendermime.createRenderer(type);
  output.addClass("jp-OutputArea-output");
  output.constructor.attach(output, host);
  await output.renderModel({ data: { [type]: { model_id: host.dataset.root } } });
}

// `limit` returns the most that this page may upload at once, in bytes.
function patchUploads(limit) {
  // The upload widget never attaches its file input to the page, and an iPhone may then drop the file that was chosen.
  const click = HTMLElement.prototype.click, holder = Object.assign(document.createElement("div"), { hidden: true });
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file" && !this.isConnected) {
      holder.replaceChildren(this);
      document.body.append(holder);
    }
    click.call(this);
  };
  // The widget has no limit of its own, and sends all the files that were chosen in one message.
  holder.addEventListener("change", (event) => {
    const files = [...event.target.files], size = files.reduce((sum, file) => sum + file.size, 0);
    if (size <= limit()) return;
    event.stopPropagation();
    const [what, advice] = files.length > 1 ? [`Those ${files.length} files are`, "Choose fewer at a time."] : [`${files[0].name} is`, "Nothing has changed."];
    alert(`${what} too large, at ${Math.ceil(size / 1e6)} MB. No upload from this page may pass ${limit() / 1e6} MB. ${advice}`);
  }, { capture: true });
}

// A slider's handle is what takes the focus, and ipywidgets does not tie the slider's label to it.
function patchSliders() {
  const handles = document.getElementsByClassName("noUi-handle");
  new MutationObserver(() => {
    for (const handle of handles) {
      if (!handle.ariaLabel) handle.ariaLabel = handle.closest(".widget-slider").querySelector("label").textContent;
    }
  }).observe(document.getElementById("rendered_cells"), { childList: true, subtree: true });
}

function patchLeaflet() {
  onceDefined("L", adjustLeaflet);
}

function adjustLeaflet(L) {
  L.Map.mergeOptions({ trackResize: false });
  L.Map.addInitHook(function () {
    const { invalidateSize, on } = L.Map.prototype, container = this.getContainer(), gone = new AbortController();
    // Leaflet keeps the centre when the box changes size, which moves the map under a finger. Keep the top left.
    this.invalidateSize = () => invalidateSize.call(this, { animate: false, pan: false });
    const view = new MapView(this);
    repeatTapsOnTheSamePlace(this, gone.signal);
    paintByDragging(this, gone.signal);
    // ipyleaflet does not notice when only the map's own box changes size, and it never takes a map down.
    const observer = new ResizeObserver(() => (container.isConnected ? view.update() : gone.abort()));
    observer.observe(container);
    gone.signal.onabort = () => observer.disconnect();
    // These are how ipyleaflet applies the kernel's own fit, which is for notebooks.
    this.flyTo = this.panTo = () => this;
    // It would also send the kernel every movement of the mouse and the map, where a tap must queue behind them.
    this.on = (types, listener, context) => {
      if (typeof types !== "string" || context) return on.call(this, types, listener, context);
      if (/^(movestart|moveend|zoomend)$/.test(types)) return this;
      return on.call(this, /^click .*mousemove/.test(types) ? "click stroke" : types, listener);
    };
  });
  // A fingertip slips further than a mouse does, and a tap that slips is still a tap.
  if (matchMedia("(pointer: coarse)").matches) L.Draggable.mergeOptions({ clickTolerance: 8 });
}

// Calls `use` with the global variable `name` as soon as a library sets it.
function onceDefined(name, use) {
  Object.defineProperty(window, name, {
    configurable: true,
    set(value) {
      Object.defineProperty(window, name, { value, writable: true });
      use(value);
    },
  });
}
