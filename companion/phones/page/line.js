// The connection to the app. It comes back by itself after a sleep, a lost network or a restart.

const RETRY_MS = 300;
const PING_MS = 1000;
const FIRST_PATIENCE_MS = 3500;
const LONGEST_PATIENCE_MS = 60000;
// Safari has often broken the socket's own compression, so messages are packed one by one.
const CAN_UNPACK = "DecompressionStream" in window;

/** @param {string | Blob} data */
async function read(data) {
  if (typeof data === "string") return JSON.parse(data);
  return new Response(data.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

export class Line {
  /**
   * @param {{open: () => void, message: (message: any) => void, lost: () => void,
   *   refused: () => void}} on
   */
  constructor(on) {
    this.on = on;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.heardAt = 0;
    this.patience = FIRST_PATIENCE_MS;
    this.hasEnded = false;
    this.reading = Promise.resolve();
    this.connect();
    setInterval(() => this.check(), PING_MS);
    addEventListener("online", () => this.connect());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.check();
    });
  }

  /** @param {object} message */
  send(message) {
    const socket = this.socket;
    if (socket && socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  end() {
    this.hasEnded = true;
  }

  check() {
    if (Date.now() - this.heardAt <= this.patience) {
      this.send({ type: "ping" });
      return;
    }
    // A large page on a slow network looks just like silence.
    this.patience = Math.min(2 * this.patience, LONGEST_PATIENCE_MS);
    this.connect();
  }

  connect() {
    if (this.hasEnded) return;
    if (this.socket) {
      this.on.lost();
      this.socket.close();
    }
    const address = new URL(CAN_UNPACK ? "line?packed" : "line", location.href.replace("http", "ws"));
    const socket = new WebSocket(address.href);
    this.socket = socket;
    this.heardAt = Date.now();
    socket.onopen = () => this.on.open();
    socket.onmessage = (event) => this.inTurn(socket, read(event.data), (message) => {
      this.heardAt = Date.now();
      this.on.message(message);
    });
    socket.onclose = () => this.inTurn(socket, Promise.resolve(), () => {
      this.on.lost();
      setTimeout(() => this.retry(socket), RETRY_MS);
    });
  }

  /**
   * Unpacking takes a moment. The order must hold, and the socket may be replaced meanwhile.
   * @param {WebSocket} socket
   * @param {Promise<unknown>} unpacking
   * @param {(message: unknown) => void} step
   */
  inTurn(socket, unpacking, step) {
    const next = async () => {
      const message = await unpacking;
      if (socket === this.socket && !this.hasEnded) step(message);
    };
    this.reading = this.reading.then(next, next);
  }

  /**
   * A browser slows down sockets that keep failing, so a plain request asks first.
   * @param {WebSocket} closed
   */
  async retry(closed) {
    this.heardAt = Date.now();
    const answer = await fetch("./", { method: "HEAD" }).catch(() => null);
    if (closed !== this.socket) return;
    if (answer && answer.status === 404) {
      this.end();
      this.on.refused();
    } else if (answer && answer.ok) this.connect();
    else setTimeout(() => this.retry(closed), RETRY_MS);
  }
}
