// A connection to a server. It matches replies to requests, and comes back by itself when it drops.
import { platform } from "./platform.js";
import { Refusal, refusedAs } from "./refusal.js";
/** @import { Error as ErrorMessage, Hello, Welcome } from "./protocol.js" */

const PROTOCOL = 1;
const RETRY_MS = [200, 500, 1000, 1000, 2000, 4000];
const SILENCE_MS = 10_000;
const CLOSED_AS_TOO_LARGE = 1009;
/** Without `confirm`, these get no reply that names the request. */
const MOVES = ["answer", "cancel"];
/** These could take effect twice. */
const UNREPEATABLE = ["create", "command", "call"];
const NOT_SENT = "There is no connection, so that was not sent. Try again when it returns.";
const NOT_ANSWERED = "The connection was lost before the server replied. Check whether that went through.";
const TOO_LARGE = "That is larger than the server takes in one message.";

/** A subclass says who is connecting, in `hello`, `welcomed` and `refused`. */
export class Connection {
  online = false;
  /** Why it has stopped trying to connect. @type {Refusal | undefined} */
  failure;
  /** Each gets the messages that are not replies, and `welcome` after every connection. @type {Set<(message: any) => void>} */
  listeners = new Set();
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, {size: number, resolve(reply: any): void, reject(refusal: Refusal): void}>} */
  #pending = new Map();
  /** @type {((value?: unknown) => void)[]} */
  #sleepers = [];
  #requests = 0;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {string} url */
  constructor(url) {
    this.url = url;
  }

  /** Who to connect as. @returns {Pick<Hello, "name" | "token" | "password">} */
  hello() {
    return {};
  }

  /** Runs before the listeners hear of it. @param {Welcome} _welcome */
  welcomed(_welcome) {}

  /** The server's reply to `hello` was an error. @param {ErrorMessage} error */
  refused({ code, message }) {
    this.close(new Refusal(code, message));
  }

  connect() {
    this.failure = undefined;
    this.#hangUp();
    const socket = (this.#socket = new platform.WebSocket(this.url));
    socket.onopen = () =>
      socket.send(encode({ type: "hello", protocol: PROTOCOL, feature_patches: true, ...this.hello() }));
    socket.onmessage = ({ data }) => this.#read(data);
    // Node 22 follows a failure to connect with no `close`.
    socket.onerror = (event) => this.drop(Reflect.get(event, "message"));
    socket.onclose = ({ code }) => {
      if (code === CLOSED_AS_TOO_LARGE) this.#refuseLargest();
      this.drop();
    };
    this.#after(SILENCE_MS, () => this.drop("It did not answer."));
  }

  /** Gives up this socket, and connects again after a pause. @param {string} [_reason] */
  drop(_reason) {
    this.#hangUp();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#after(wait * (0.75 + Math.random() / 2), () => this.connect());
  }

  /** Stays away until the next `connect`. @param {Refusal} failure What those who wait are told. */
  close(failure) {
    this.failure = failure;
    clearTimeout(this.#timer);
    this.#hangUp();
  }

  /** Sends a message that needs no reply, unless there is no connection. @param {string} type @param {object} fields */
  send(type, fields) {
    if (this.online) this.#socket?.send(encode({ type, ...fields }));
  }

  /** One try, which is refused as `offline` if the connection is or gets lost. @param {string} type @param {object} [fields] @returns {Promise<any>} */
  request(type, fields) {
    return new Promise((resolve, reject) => {
      if (!this.online) throw new Refusal("offline", NOT_SENT);
      const id = ++this.#requests;
      const text = encode({ ...fields, type, id, ...(MOVES.includes(type) && { confirm: true }) });
      this.#pending.set(id, { size: text.length, resolve, reject });
      this.#socket?.send(text);
    });
  }

  /**
   * A request that waits for a connection, and is sent again after a lost one if that is safe.
   * @param {string} type @param {object} [fields] @param {() => unknown} [ready] What else it waits for.
   * @returns {Promise<any>}
   */
  async deliver(type, fields, ready = () => true) {
    for (;;) {
      await this.until(() => ready() && this.online);
      try {
        return await this.request(type, fields);
      } catch (error) {
        if (!refusedAs(error, "offline") || UNREPEATABLE.includes(type)) throw error;
      }
    }
  }

  /** Waits until the condition holds. It is tried after each change. @param {() => unknown} condition */
  async until(condition) {
    while (!condition()) {
      if (this.failure) throw this.failure;
      await new Promise((wake) => this.#sleepers.push(wake));
    }
  }

  /** Runs after each message, and when the connection is lost. */
  changed() {
    for (const wake of this.#sleepers.splice(0)) wake();
  }

  /** Tells the listeners. @param {object} message */
  announce(message) {
    for (const listener of this.listeners) listener(message);
  }

  /** @param {string} text */
  #read(text) {
    let message;
    try {
      message = JSON.parse(text);
    } catch {
      return this.drop("It sent something that is not JSON.");
    }
    if (this.online || message?.type === "welcome") this.#receive(message);
    else if (message?.type === "error") this.refused(message);
    else this.drop("It does not speak the protocol.");
    this.changed();
  }

  /** @param {any} message */
  #receive(message) {
    // A socket does not notice a network that has gone silent, so ask for something small.
    this.#after(SILENCE_MS, () => this.#probe());
    if (message.type === "welcome") {
      this.online = true;
      this.#failures = 0;
      this.welcomed(message);
    }
    const waiting = this.#pending.get(message.id);
    this.#pending.delete(message.id);
    if (!waiting) this.announce(message);
    else if (message.type === "error") waiting.reject(new Refusal(message.code, message.message));
    else waiting.resolve(message);
  }

  #probe() {
    this.send("list", { mine: true, limit: 1 });
    this.#after(SILENCE_MS, () => this.drop("It fell silent."));
  }

  /** The server does not say which request it was, and sending it again would never end. */
  #refuseLargest() {
    const [largest] = [...this.#pending.values()].sort((a, b) => b.size - a.size);
    largest?.reject(new Refusal("malformed", TOO_LARGE));
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = undefined;
    if (socket) {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.onerror = () => {}; // The `ws` package throws an error that nobody listens for.
      socket.close();
    }
    this.online = false;
    for (const { reject } of this.#pending.values()) reject(new Refusal("offline", NOT_ANSWERED));
    this.#pending.clear();
    this.changed();
  }

  /** @param {number} delay @param {() => void} act */
  #after(delay, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}

/** Half of an emoji, as `slice` can leave, would make the whole message unreadable, `id` and all. @param {object} message */
function encode(message) {
  return JSON.stringify(message, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value,
  );
}
