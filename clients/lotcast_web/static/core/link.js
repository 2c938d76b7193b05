// The connection to the server. It comes back by itself, under the same identity.
import { redraw } from "./dom.js";
import { recall, remember } from "./storage.js";
/** @import { GameInfo } from "../types.js" */

/** @typedef {{code: "password" | "forbidden", message: string, tried: boolean}} Barrier */

const PROTOCOL = 1;
const RETRY_MS = [200, 500, 1000, 1000, 2000, 4000];
const SILENCE_MS = 10_000;
/** The requests that can take a seat, which keeps the name that it was taken under. */
const SEATING = ["create", "join", "call"];

/** The server's refusal, or the loss of the connection before its reply. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

class Link {
  online = false;
  user = "";
  name = "";
  /** A name that has been typed, until the server has it. @type {string | null} */
  typedName = null;
  /** Where other people reach this server. */
  publicUrl = location.origin;
  /** Why the server will not let this browser in, when trying again would not help. @type {Barrier | null} */
  barrier = null;
  /** @type {GameInfo[]} */
  games = [];
  /** Each gets the messages that are not replies, and `welcome` after every connection. @type {Set<(message: any) => void>} */
  listeners = new Set();
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, {resolve(reply: any): void, reject(refusal: Refusal): void}>} */
  #pending = new Map();
  /** @type {Promise<void> | null} */
  #renaming = null;
  #requests = 0;
  #failures = 0;
  #timer = 0;
  #pairing = "";
  #password = "";

  connect() {
    this.#hangUp();
    const socket = (this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`));
    socket.onopen = () => this.#hello();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.drop();
    this.#after(SILENCE_MS, () => this.drop());
  }

  drop() {
    this.#hangUp();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#after(wait * (0.75 + Math.random() / 2), () => this.connect());
  }

  /** Sends a message that needs no reply, unless there is no connection. @param {string} type @param {object} fields */
  send(type, fields) {
    if (this.online) this.#socket?.send(JSON.stringify({ type, ...fields }));
  }

  /** @param {string} type @param {object} [fields] @returns {Promise<any>} */
  request(type, fields) {
    if (!this.online) return Promise.reject(new Refusal("offline", "There is no connection to the server."));
    if (SEATING.includes(type) && this.typedName?.trim()) return this.saveName().then(() => this.request(type, fields));
    const id = ++this.#requests;
    this.send(type, { ...fields, id });
    return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }));
  }

  /** The value of a request whose reply is a `result`. @param {string} type @param {object} [fields] */
  async value(type, fields) {
    return (await this.request(type, fields)).value;
  }

  /** Sends `typedName`. If that fails, it is tried again before a seat is taken. */
  saveName() {
    return (this.#renaming ??= this.#rename(this.typedName).finally(() => (this.#renaming = null)));
  }

  /** Takes over the identity of the device that made the code. @param {string} code */
  adopt(code) {
    this.#pairing = code;
    this.connect();
  }

  /** @param {string} password */
  unlock(password) {
    this.#password = password;
    this.connect();
  }

  /** @param {string | null} typed */
  async #rename(typed) {
    if (typed?.trim()) remember("name", (this.name = await this.value("rename", { name: typed.trim() })));
    if (this.typedName === typed) this.typedName = null;
  }

  #hello() {
    const token = this.#pairing || recall("token", undefined);
    const name = recall("name", `Guest ${100 + Math.floor(Math.random() * 900)}`);
    const password = this.#password || undefined;
    const hello = { type: "hello", protocol: PROTOCOL, name, token, password, feature_patches: true };
    this.#socket?.send(JSON.stringify(hello));
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "welcome") this.#welcome(message);
    else if (!this.online) message = this.#refused(message);
    // A browser does not notice a network that has gone silent, so ask for something small.
    if (this.online) this.#after(SILENCE_MS, () => this.#probe());
    const waiting = this.#pending.get(message.id);
    this.#pending.delete(message.id);
    if (!waiting) for (const listener of this.listeners) listener(message);
    else if (message.type === "error") waiting.reject(new Refusal(message.code, message.message));
    else waiting.resolve(message);
    redraw();
  }

  /** @param {{user: string, name: string, token: string, games: GameInfo[], public_url?: string}} welcome */
  #welcome({ user, name, token, games, public_url = location.origin }) {
    Object.assign(this, { user, name, games, publicUrl: public_url, barrier: null, online: true });
    this.#failures = 0;
    this.#pairing = this.#password = "";
    remember("token", token);
    remember("name", name);
  }

  /** @param {{code: string, message: string}} error The reply to `hello`. */
  #refused(error) {
    const { code, message } = error;
    if (code === "password" || (code === "forbidden" && !this.#pairing)) {
      this.barrier = { code, message, tried: !!this.#password };
      this.#password = "";
      this.#hangUp();
      clearTimeout(this.#timer);
      return {};
    }
    this.drop();
    if (code !== "unauthorized" && code !== "forbidden") return error;
    if (!this.#pairing) {
      remember("token", null);
      return {};
    }
    this.#pairing = "";
    return code === "forbidden" ? error : { ...error, message: "That code is wrong, used or too old. Make a new one." };
  }

  #probe() {
    this.send("list", { mine: true, limit: 1 });
    this.#after(SILENCE_MS, () => this.drop());
  }

  #hangUp() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.online = false;
    for (const { reject } of this.#pending.values()) reject(new Refusal("offline", "The connection was lost."));
    this.#pending.clear();
    redraw();
  }

  /** @param {number} delay @param {() => void} act */
  #after(delay, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }
}

export const link = new Link();

/** Hears every message, and a `welcome` at once if there is a connection. Gives a function that stops it. @param {(message: any) => void} listener */
export function listen(listener) {
  link.listeners.add(listener);
  if (link.online) listener({ type: "welcome" });
  return () => void link.listeners.delete(listener);
}

/** For work that the next connection starts again. @param {unknown} error */
export function unlessOffline(error) {
  if (!(error instanceof Refusal && error.code === "offline")) throw error;
}
