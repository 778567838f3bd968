// What part of a map is in view, and what a tap on it hits. The kernel only says what it wants seen, in options
// of the map (see widgets/parts/canvas.py). The rest is done here, where the map's size and the finger are known.

// The map holds still for this long after a tap, so that a second tap lands where it was aimed.
const STILL_MS = 600;
// A tap this soon after another and this close to it is on the same place, whatever has moved there since.
const REPEAT_MS = 1000, REPEAT_PX = 14;
// A place this near the edge of the view is brought in, far enough to clear the buttons.
const EDGE_PX = 8, CLEAR_PX = 60;
const MOST_CENTRES_TRIED = 100;

class MapView {
  #map;
  // "whole" refits when the box changes size. "framed" keeps its zoom and re-centres. "free" stays where it is.
  #mode = "whole";
  #framedZoom = null;
  // The bounds to keep in view, until the user moves the map away.
  #kept = null;
  // The centre and zoom to go back to from the whole map.
  #before = null;
  #button;
  #moving = false;
  #pressed = false;
  #stillUntil = 0;
  #timer;

  constructor(map) {
    this.#map = map;
    this.#addButton();
    this.#describe();
    map.on("movestart", () => this.#moving || this.#movedByUser());
    // Leaflet ignores a move that is asked for while it is animating a zoom.
    map.on("zoomend", () => this.#moving || queueMicrotask(() => this.update()));
    map.on("click", () => this.#tapped());
    map.getContainer().addEventListener("pointerdown", ({ button }) => button === 0 && this.#holdUntilReleased());
    this.#follow("extent", () => (this.#mode = "whole"));
    this.#follow("framing", ({ points }) => {
      this.#mode = points?.length ? "framed" : "whole";
      this.#framedZoom = this.#kept = this.#before = null;
    });
    this.#follow("kept", ({ bounds }) => (this.#kept = bounds ? L.latLngBounds(bounds) : null));
    this.update();
  }

  // Brings the view into line with what is wanted, as soon as the map is on show and no finger is at work on it.
  update() {
    const map = this.#map, { clientWidth, clientHeight } = map.getContainer(), wait = this.#stillUntil - performance.now();
    clearTimeout(this.#timer);
    if (!clientWidth || !clientHeight) return;
    map.invalidateSize();
    map.getContainer().toggleAttribute("data-settled", !this.#pressed && wait <= 0);
    if (this.#pressed) return;
    if (wait > 0) return void (this.#timer = setTimeout(() => this.update(), wait));
    if (this.#mode === "whole") this.#showWhole();
    if (this.#mode === "framed") this.#showFraming();
    if (this.#mode !== "whole" && this.#kept) this.#bringIn(this.#kept);
    this.#labelButton();
  }

  // ipyleaflet assigns all of a map's options whenever one of them changes.
  #follow(name, changed) {
    let value = this.#map.options[name];
    changed(value);
    Object.defineProperty(this.#map.options, name, {
      get: () => value,
      set: (next) => {
        if (next === value) return;
        changed((value = next));
        queueMicrotask(() => this.update());
      },
    });
  }

  #moveTo(centre, zoom) {
    const map = this.#map;
    const offset = map.project(centre, zoom).distanceTo(map.project(map.getCenter(), zoom));
    if (Math.abs(zoom - map.getZoom()) < 0.001 && offset < 1) return;
    this.#moving = true;
    map.setView(centre, zoom, { animate: false });
    this.#moving = false;
  }

  #zoomThatFits(bounds, margin = 0) {
    const { x, y } = this.#map.getSize();
    const width = bounds.getEast() - bounds.getWest(), height = bounds.getNorth() - bounds.getSouth();
    return Math.min(Math.log2(Math.min(x / (width + 2 * margin), y / (height + 2 * margin))), this.#map.getMaxZoom());
  }

  #showWhole() {
    const extent = L.latLngBounds(this.#map.options.extent);
    this.#moveTo(extent.getCenter(), this.#zoomThatFits(extent));
  }

  // Centres on the points, or if they do not all fit at the least zoom, on as many as do.
  #showFraming() {
    const { points, reach, least, most } = this.#map.options.framing;
    this.#framedZoom ??= Math.max(least, Math.min(most, this.#zoomThatFits(L.latLngBounds(points), 2 * reach)));
    const size = this.#map.getSize().divideBy(2 ** this.#framedZoom);
    const width = Math.max(0, size.x - 2 * reach), height = Math.max(0, size.y - 2 * reach);
    const stride = Math.ceil(points.length / MOST_CENTRES_TRIED), tried = points.filter((_, index) => index % stride === 0);
    let densest = [];
    for (const [, west] of tried) {
      const column = points.filter(([, x]) => x >= west && x <= west + width);
      for (const [south] of column.filter((_, index) => index % stride === 0)) {
        const inside = column.filter(([y]) => y >= south && y <= south + height);
        if (inside.length > densest.length) densest = inside;
      }
    }
    this.#moveTo(this.#overLand(L.latLngBounds(densest).getCenter(), size), this.#framedZoom);
  }

  // Returns the centre nearest to this one at which a view of this size wastes no room beyond the map's edge.
  #overLand({ lat, lng }, size) {
    const [[south, west], [north, east]] = this.#map.options.extent, clear = CLEAR_PX / 2 ** this.#framedZoom;
    const within = (at, low, high, span) =>
      high - low <= span ? (low + high) / 2 : Math.max(low + span / 2, Math.min(high - span / 2, at));
    return [within(lat, south, north + clear, size.y), within(lng, west - clear, east, size.x)];
  }

  #bringIn(bounds) {
    const map = this.#map, size = map.getSize();
    const low = map.latLngToContainerPoint(bounds.getNorthWest()), high = map.latLngToContainerPoint(bounds.getSouthEast());
    const shift = (axis) => {
      const spare = size[axis] - (high[axis] - low[axis]), clear = Math.min(CLEAR_PX, spare / 2);
      if (low[axis] < EDGE_PX) return low[axis] - clear;
      return high[axis] > size[axis] - EDGE_PX ? high[axis] - size[axis] + clear : 0;
    };
    this.#moveTo(map.containerPointToLatLng(size.divideBy(2).add([shift("x"), shift("y")])), map.getZoom());
  }

  #movedByUser() {
    this.#mode = "free";
    this.#kept = null;
    this.#labelButton();
  }

  #tapped() {
    if (this.#mode === "framed") this.#mode = "free";
    this.#stillUntil = performance.now() + STILL_MS;
    this.update();
  }

  #holdUntilReleased() {
    const listening = new AbortController();
    const released = () => {
      listening.abort();
      this.#pressed = false;
      // The click, if this was one, comes a moment after the release.
      this.#stillUntil = Math.max(this.#stillUntil, performance.now() + 100);
      this.update();
    };
    this.#pressed = true;
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, released, { capture: true, signal: listening.signal });
  }

  // The artwork means nothing to a screen reader, so it is passed over. The panels list the same facts.
  #describe() {
    const container = this.#map.getContainer();
    container.setAttribute("role", "group");
    container.setAttribute("aria-label", `${this.#map.options.label}. The arrow keys move it, and plus and minus zoom.`);
    this.#map.getPane("mapPane").setAttribute("aria-hidden", "true");
  }

  #addButton() {
    const control = L.control({ position: "topleft" });
    this.#button = Object.assign(document.createElement("button"), { className: "wa-whole-map", hidden: true });
    this.#button.onclick = () => this.#toggleWhole();
    L.DomEvent.disableClickPropagation(this.#button);
    control.onAdd = () => this.#button;
    control.addTo(this.#map);
  }

  #labelButton() {
    const whole = this.#mode === "whole";
    this.#button.hidden = whole && !this.#before;
    this.#button.textContent = whole ? "Zoom back" : "Whole map";
  }

  #toggleWhole() {
    if (this.#mode === "whole") {
      this.#mode = "free";
      this.#moveTo(...this.#before);
    } else {
      this.#mode = "whole";
      this.#before = [this.#map.getCenter(), this.#map.getZoom()];
    }
    this.#stillUntil = 0;
    this.update();
  }
}

// The second of two quick taps confirms a move. By then a sheet may have grown over the spot, or the map have moved.
function repeatTapsOnTheSamePlace(map, signal) {
  let last = null;
  const repeats = ({ clientX, clientY }) =>
    last && performance.now() - last.time < REPEAT_MS && Math.hypot(clientX - last.clientX, clientY - last.clientY) < REPEAT_PX;
  const isDisplaced = (event) =>
    event.target.closest(".leaflet-container, .leaflet-control") !== map.getContainer() || !position().equals(last.position);
  const position = () => {
    const { left, top } = map.getContainer().getBoundingClientRect();
    return map.latLngToContainerPoint([0, 0]).add([left, top]);
  };
  const intercept = (event) => {
    if (!repeats(event) || !isDisplaced(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "click") map.fire("click", { latlng: last.latlng, originalEvent: event });
  };
  map.on("click", ({ latlng, originalEvent: { clientX, clientY } }) => {
    last = { latlng, clientX, clientY, time: performance.now(), position: position() };
  });
  map.on("dragstart zoomanim keydown", () => (last = null));
  for (const type of ["mousedown", "click"]) addEventListener(type, intercept, { capture: true, signal });
}
