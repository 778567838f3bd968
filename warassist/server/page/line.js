// The page's line to its kernel. Voila takes it for a WebSocket that never closes: both ends count the messages that
// they hear, and after a break each sends what the other missed. The other end is server/lobby.py.

const PULSE_MS = 2000, SILENCE_MS = 6000, RETRY_MS = 1000;
const Socket = WebSocket;

class Line {
  protocol = "v1.kernel.websocket.jupyter.org";
  #socket = null;
  #open = false;
  #askedAt = null;
  #checksUnanswered = 0;
  #ticket = null;
  #heard = 0;
  #confirmed = 0;
  #unconfirmed = [];
  taps = new UnansweredTaps();
  // In bytes, for an `upload` and for any `message`. The server sends them with each heartbeat.
  limits = {};

  // `page` has the greeting to send, and is told the news, or that the line is lost.
  constructor(page) {
    this.page = page;
    this.#dial();
    this.pulse = setInterval(() => this.check(), PULSE_MS);
  }

  send(frame) {
    // The server would close the socket, and after each reconnection the same message would close it again.
    if (frame.byteLength > this.limits.message) return this.#hear({ ended: true, tooLarge: true });
    this.taps.sent(frame);
    this.#unconfirmed.push(frame);
    if (this.#open) this.#socket.send(frame);
  }

  close() {
    clearInterval(this.pulse);
    clearTimeout(this.retry);
    this.#drop(1000);
  }

  // A socket can look open long after a phone has slept or left the Wi-Fi, so go by whether it answers.
  // Time alone will not do: a device that was busy all that while has yet to read the answer.
  check() {
    if (!this.#socket) return;
    if (this.#askedAt === null) {
      this.#askedAt = Date.now();
      if (this.#open) this.#socket.send(String(this.#heard));
    } else if (++this.#checksUnanswered >= 3 && Date.now() - this.#askedAt > SILENCE_MS && !this.#socket.bufferedAmount) {
      this.#redial();
    }
  }

  #dial() {
    const socket = (this.#socket = new Socket(new URL("line", location.href).href.replace(/^http/, "ws")));
    this.#askedAt = Date.now();
    this.#checksUnanswered = 0;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(JSON.stringify({ ...this.page.greeting(), ticket: this.#ticket, heard: this.#heard }));
    socket.onclose = () => this.#redial();
    socket.onmessage = (event) => {
      this.#askedAt = null;
      this.#checksUnanswered = 0;
      if (typeof event.data === "string") return this.#hear(JSON.parse(event.data));
      this.#heard++;
      this.taps.received(event.data);
      this.onmessage?.(event);
    };
  }

  #hear(news) {
    if (news.ticket) {
      this.#ticket = news.ticket;
      this.limits = news.limits;
      this.#unconfirmed.splice(0, news.heard - this.#confirmed);
      this.#confirmed = news.heard;
      if (!this.#open) this.#unconfirmed.forEach((frame) => this.#socket.send(frame));
      this.#open = true;
    }
    if (news.refused || news.ended) this.close();
    this.page.hear(news);
  }

  #redial() {
    this.#drop(4000);
    this.page.lost();
    this.retry = setTimeout(() => this.#dial(), RETRY_MS * (1 + Math.random()));
  }

  #drop(code) {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close(code);
    this.#socket = null;
    this.#open = false;
  }
}
