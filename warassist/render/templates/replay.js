const STEP_MS = 600;
const $ = (id) => document.getElementById(id);

const packed = Uint8Array.from(atob($("film").textContent), (letter) => letter.charCodeAt(0));
const frames = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
const last = frames.length - 1;
const endsRound = (number) => number === last || frames[number].round !== frames[number + 1].round;
const roundEnds = [...frames.keys()].filter(endsRound);

const drawn = new Map();
let shown = last;
let playing = null;

function show(number) {
  shown = Math.max(0, Math.min(last, number));
  const slots = Object.assign({}, ...frames.slice(0, shown + 1).map((frame) => frame.slots));
  for (const element of document.querySelectorAll("[data-slot]")) {
    const html = slots[element.dataset.slot] ?? "";
    if (drawn.get(element) !== html) element.innerHTML = html;
    drawn.set(element, html);
  }
  $("slider").value = shown;
  $("count").value = `${shown + 1} of ${last + 1}`;
  if (shown === last) pause();
}

function pause() {
  clearInterval(playing);
  playing = null;
  $("play").textContent = "Play";
}

function play() {
  if (shown === last) show(0);
  playing = setInterval(() => show(shown + 1), STEP_MS);
  $("play").textContent = "Pause";
}

function jump(number) {
  pause();
  show(number);
}

$("slider").oninput = () => jump(Number($("slider").value));
$("earlier").onclick = () => jump(shown - 1);
$("later").onclick = () => jump(shown + 1);
$("earlier-round").onclick = () => jump(roundEnds.findLast((end) => end < shown) ?? 0);
$("later-round").onclick = () => jump(roundEnds.find((end) => end > shown) ?? last);
$("play").onclick = () => (playing ? pause() : play());
$("controls").hidden = false;
show(last);
