// The SDK's connection, under the identity that this browser keeps.
import { Connection } from "/sdk/connection.js";
import { refusedAs } from "/sdk/refusal.js";
import { redraw } from "./dom.js";
import { recall, remember } from "./storage.js";
/** @import { Error as ErrorMessage, GameInfo, Welcome } from "/sdk/protocol.js" */

export { Refusal } from "/sdk/refusal.js";

/** @typedef {{code: "password" | "forbidden", message: string, tried: boolean}} Barrier */
/** @typedef {{user: string, token: string, merge: boolean, merged?: boolean}} FormerGuest Who this browser was before it took a code. */

const WRONG_CODE = "That code is wrong, used or too old. Make a new one.";
/** The requests and calls that can take a seat, which keeps the name that its match begins under. */
const SEATING = ["create", "join", "quick.match"];

class Link extends Connection {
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
  /** @type {Promise<void> | null} */
  #renaming = null;
  /** The first attempt to connect. A request made during it waits. @type {PromiseWithResolvers<void> | null} */
  #arrival = Promise.withResolvers();
  #pairing = "";
  #password = "";
  /** The one that this connection gave or was given. @type {string | undefined} */
  #token;

  constructor() {
    super(`${location.origin.replace("http", "ws")}/ws`);
    addEventListener("storage", () => this.#followOtherTabs());
  }

  /** The latest is last. The browser goes back to them when its session ends. @returns {FormerGuest[]} */
  get formerGuests() {
    return recall("guests", []);
  }

  set formerGuests(guests) {
    remember("guests", guests);
  }

  /** @override */
  drop() {
    super.drop();
    this.#arrived();
  }

  /** @override */
  changed() {
    super.changed();
    redraw();
  }

  /** @override @param {string} type @param {object} [fields] @returns {Promise<any>} */
  request(type, fields) {
    if (this.#arrival) return this.#arrival.promise.then(() => this.request(type, fields));
    const seats = SEATING.includes(type === "call" ? Reflect.get(fields ?? {}, "name") : type);
    if (seats && this.online && this.typedName?.trim()) return this.saveName().then(() => this.request(type, fields));
    return super.request(type, fields);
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
      if (refusedAs(error, "illegal", "forbidden")) this.typedName = null;
      throw error;
    }
    if (this.typedName === typed) this.typedName = null;
  }

  /** @override */
  hello() {
    const token = this.#pairing || (this.#token = recall("token", undefined));
    const name = recall("name", `Guest ${100 + Math.floor(Math.random() * 900)}`);
    return { name, token, password: this.#password || undefined };
  }

  /** @override @param {Welcome} welcome */
  welcomed({ user, token, games, public_url = location.origin, ...standing }) {
    const leaving = this.#pairing && this.badge === "guest" && this.#token;
    const former = leaving ? [{ user: this.user, token: leaving, merge: this.merging }] : [];
    const guests = [...this.formerGuests, ...former];
    if (guests.length) this.formerGuests = guests.filter((each) => each.user !== user);
    if (this.user && this.user !== user) this.typedName = null;
    Object.assign(this, { user, games, publicUrl: public_url, barrier: null, merging: true });
    this.know(standing);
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

  /** @override @param {ErrorMessage} error */
  refused(error) {
    const { code, message } = error;
    if (code === "password" || (code === "forbidden" && !this.#pairing)) {
      this.barrier = { code, message, tried: !!this.#password };
      this.#password = "";
      super.refused(error);
      return this.#arrived();
    }
    this.drop();
    if (code !== "unauthorized" && code !== "forbidden") return this.announce(error);
    if (this.#pairing) {
      this.#pairing = "";
      return this.announce(code === "forbidden" ? error : { ...error, message: WRONG_CODE });
    }
    this.formerGuests = this.formerGuests.filter(({ token }) => token !== this.#token);
    if (recall("token", undefined) === this.#token) remember("token", this.formerGuests.at(-1)?.token);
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
  if (!refusedAs(error, "offline")) throw error;
}
