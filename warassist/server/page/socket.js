// The page's connection to its kernel. Voila takes it for a WebSocket that never closes: both ends count the messages
// that they receive, and after a break each resends what the other missed. The other end is server/relay.py.

const HEARTBEAT_MS = 2000, SILENCE_MS = 6000, RETRY_MS = 1000;
const NativeWebSocket = WebSocket;

class ResumableSocket {
  protocol = "v1.kernel.websocket.jupyter.org";
  #socket = null;
  #open = false;
  #askedAt = null;
  #checksUnanswered = 0;
  #ticket = null;
  #received = 0;
  #confirmed = 0;
  #unconfirmed = [];
  taps = new UnansweredTaps();
  // In bytes, for an `upload` and for any `message`. The server sends them with each heartbeat.
  limits = {};

  // `page` supplies the `handshake()`, and has `onStatus(status)` for the server's text messages and `onLost()`.
  constructor(page) {
    this.page = page;
    this.#connect();
    this.heartbeat = setInterval(() => this.check(), HEARTBEAT_MS);
  }

  send(frame) {
    // The server would close the socket, and after each reconnection the same message would close it again.
    if (frame.byteLength > this.limits.message) return this.#onStatus({ ended: true, tooLarge: true });
    this.taps.sent(frame);
    this.#unconfirmed.push(frame);
    if (this.#open) this.#socket.send(frame);
  }

  close() {
    clearInterval(this.heartbeat);
    clearTimeout(this.retry);
    this.#drop(1000);
  }

  // A socket can look open long after a phone has slept or left the Wi-Fi, so go by whether it answers.
  // Time alone will not do: a device that was busy all that while has yet to read the answer.
  check() {
    if (!this.#socket) return;
    if (this.#askedAt === null) {
      this.#askedAt = Date.now();
      if (this.#open) this.#socket.send(String(this.#received));
    } else if (++this.#checksUnanswered >= 3 && Date.now() - this.#askedAt > SILENCE_MS && !this.#socket.bufferedAmount) {
      this.#reconnect();
    }
  }

  #connect() {
    const native = (this.#socket = new NativeWebSocket(new URL("line", location.href).href.replace(/^http/, "ws")));
    this.#askedAt = Date.now();
    this.#checksUnanswered = 0;
    native.binaryType = "arraybuffer";
    native.onopen = () => native.send(JSON.stringify({ ...this.page.handshake(), ticket: this.#ticket, received: this.#received }));
    native.onclose = () => this.#reconnect();
    native.onmessage = (event) => {
      this.#askedAt = null;
      this.#checksUnanswered = 0;
      if (typeof event.data === "string") return this.#onStatus(JSON.parse(event.data));
      this.#received++;
      this.taps.received(event.data);
      this.onmessage?.(event);
    };
  }

  #onStatus(status) {
    if (status.ticket) {
      this.#ticket = status.ticket;
      this.limits = status.limits;
      this.#unconfirmed.splice(0, status.received - this.#confirmed);
      this.#confirmed = status.received;
      if (!this.#open) this.#unconfirmed.forEach((frame) => this.#socket.send(frame));
      this.#open = true;
    }
    if (status.refused || status.ended) this.close();
    this.page.onStatus(status);
  }

  #reconnect() {
    this.#drop(4000);
    this.page.onLost();
    this.retry = setTimeout(() => this.#connect(), RETRY_MS * (1 + Math.random()));
  }

  #drop(code) {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close(code);
    this.#socket = null;
    this.#open = false;
  }
}
