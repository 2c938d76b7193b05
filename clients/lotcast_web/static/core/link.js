// The connection to the server. It comes back by itself, under the same identity.
import { redraw } from "./dom.js";
import { recall, remember } from "./storage.js";
/** @import { GameInfo } from "../types.js" */

/** @typedef {{code: "password" | "forbidden", message: string, tried: boolean}} Barrier */
/** @typedef {{user: string, token: string, merge: boolean, merged?: boolean}} FormerGuest Who this browser was before it took a code. */

const PROTOCOL = 1;
const RETRY_MS = [200, 500, 1000, 1000, 2000, 4000];
const SILENCE_MS = 10_000;
const NOT_SENT = "There is no connection, so that was not sent. Try again when it returns.";
const NOT_ANSWERED = "The connection was lost before the server replied. Check whether that went through.";
/** The requests and calls that can take a seat, which keeps the name that its match begins under. */
const SEATING = ["create", "join", "quick.match"];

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
  /** What a plugin says that the player may do. @type {string[]} */
  roles = [];
  /** A word that others see beside the name, such as "guest". */
  badge = "";
  /** Whether a guest who takes a code wants what they have brought along. */
  merging = true;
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
  /** The first attempt to connect. A request made during it waits. @type {PromiseWithResolvers<void> | null} */
  #arrival = Promise.withResolvers();
  #requests = 0;
  #failures = 0;
  #timer = 0;
  #pairing = "";
  #password = "";
  /** The one that this connection gave or was given. @type {string | undefined} */
  #token;

  constructor() {
    addEventListener("storage", () => this.#followOtherTabs());
  }

  /** The latest is last. The browser goes back to them when its session ends. @returns {FormerGuest[]} */
  get formerGuests() {
    return recall("guests", []);
  }

  set formerGuests(guests) {
    remember("guests", guests);
  }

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
    this.#arrived();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#after(wait * (0.75 + Math.random() / 2), () => this.connect());
  }

  /** Sends a message that needs no reply, unless there is no connection. @param {string} type @param {object} fields */
  send(type, fields) {
    if (this.online) this.#socket?.send(JSON.stringify({ type, ...fields }));
  }

  /** @param {string} type @param {object} [fields] @returns {Promise<any>} */
  request(type, fields) {
    if (this.#arrival) return this.#arrival.promise.then(() => this.request(type, fields));
    if (!this.online) return Promise.reject(new Refusal("offline", NOT_SENT));
    const seats = SEATING.includes(type === "call" ? Reflect.get(fields ?? {}, "name") : type);
    if (seats && this.typedName?.trim()) return this.saveName().then(() => this.request(type, fields));
    const id = ++this.#requests;
    this.send(type, { ...fields, id });
    return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }));
  }

  /** The value of a request whose reply is a `result`. @param {string} type @param {object} [fields] */
  async value(type, fields) {
    return (await this.request(type, fields)).value;
  }

  /** The value of a plugin's call outside any room. @param {string} name @param {object} [parameters] */
  call(name, parameters = {}) {
    return this.value("call", { name, arguments: parameters });
  }

  /** @param {{name: string, roles?: string[], badge?: string}} standing */
  know({ name, roles = [], badge = "" }) {
    Object.assign(this, { name, roles, badge });
    // The name is for a new guest, who could not have an account's.
    remember("name", roles.includes("account") ? null : name);
  }

  /** Sends `typedName`. If that fails but is not refused, it is tried again before a seat is taken. */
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
    try {
      if (typed?.trim()) this.know({ ...this, name: await this.value("rename", { name: typed.trim() }) });
    } catch (error) {
      if (error instanceof Refusal && ["illegal", "forbidden"].includes(error.code)) this.typedName = null;
      throw error;
    }
    if (this.typedName === typed) this.typedName = null;
  }

  #hello() {
    const token = this.#pairing || (this.#token = recall("token", undefined));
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
  #welcome({ user, token, games, public_url = location.origin, ...standing }) {
    const leaving = this.#pairing && this.badge === "guest" && this.#token;
    const former = leaving ? [{ user: this.user, token: leaving, merge: this.merging }] : [];
    const guests = [...this.formerGuests, ...former];
    if (guests.length) this.formerGuests = guests.filter((each) => each.user !== user);
    if (this.user && this.user !== user) this.typedName = null;
    Object.assign(this, { user, games, publicUrl: public_url, barrier: null, online: true, merging: true });
    this.know(standing);
    this.#failures = 0;
    this.#pairing = this.#password = "";
    // Only a new one is stored, or two tabs could swap theirs for ever.
    if (token !== this.#token) remember("token", (this.#token = token));
    this.#arrived();
    setTimeout(() => this.#followOtherTabs());
  }

  /** One of them may have signed in or out. */
  #followOtherTabs() {
    if (this.online && recall("token", this.#token) !== this.#token) this.connect();
  }

  #arrived() {
    this.#arrival?.resolve();
    this.#arrival = null;
  }

  /** @param {{code: string, message: string}} error The reply to `hello`. */
  #refused(error) {
    const { code, message } = error;
    if (code === "password" || (code === "forbidden" && !this.#pairing)) {
      this.barrier = { code, message, tried: !!this.#password };
      this.#password = "";
      this.#hangUp();
      this.#arrived();
      clearTimeout(this.#timer);
      return {};
    }
    this.drop();
    if (code !== "unauthorized" && code !== "forbidden") return error;
    if (!this.#pairing) {
      this.formerGuests = this.formerGuests.filter(({ token }) => token !== this.#token);
      if (recall("token", undefined) === this.#token) remember("token", this.formerGuests.at(-1)?.token);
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
    for (const { reject } of this.#pending.values()) reject(new Refusal("offline", NOT_ANSWERED));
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
