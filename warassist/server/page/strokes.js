// Painting on a map by dragging, while its option `painting` is on (see widgets/parts/canvas.py).
// The line is drawn here as the finger moves, and the kernel is sent the whole stroke once it lifts.

// A press that strays no further than this is a tap.
const STROKE_PX = 8, STROKE_STEP_PX = 4;

function paintByDragging(map, signal) {
  const container = map.getContainer();
  const begin = (down) => {
    const moves = down.button !== 0 || down.ctrlKey || down.metaKey || down.shiftKey;
    if (!map.options.painting || moves || !down.isPrimary || down.target.closest(".leaflet-control")) return;
    const points = [map.mouseEventToLatLng(down)], listening = new AbortController();
    let last = down, line = null;
    const end = () => {
      listening.abort();
      line?.remove();
      map.dragging.enable();
    };
    const extend = (event) => {
      if (Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < (line ? STROKE_STEP_PX : STROKE_PX)) return;
      points.push(map.mouseEventToLatLng((last = event)));
      line ??= L.polyline([], { color: "#ffffff", weight: 8, opacity: 0.7, interactive: false }).addTo(map);
      line.setLatLngs(points);
    };
    const send = (event) => {
      end();
      if (!line) return;
      points.push(map.mouseEventToLatLng(event));
      // A mouse that is released where it was pressed also clicks, and the stroke is no tap.
      addEventListener("click", (click) => click.stopPropagation(), { capture: true, once: true, signal: AbortSignal.timeout(0) });
      // ipyleaflet passes on an event's `lat` and `lng`, whatever they hold.
      map.fire("stroke", { latlng: { lat: points.map(({ lat }) => lat), lng: points.map(({ lng }) => lng) } });
    };
    map.dragging.disable();
    // A second finger makes it a pinch. Left to itself, the browser would select the map's pictures, and drag those.
    const prevent = (event) => event.preventDefault();
    const listeners = { pointermove: extend, pointerup: send, pointercancel: end, pointerdown: end, selectstart: prevent, dragstart: prevent };
    for (const [type, listener] of Object.entries(listeners)) addEventListener(type, listener, { capture: true, signal: listening.signal });
  };
  container.addEventListener("pointerdown", begin, { capture: true, signal });
}
