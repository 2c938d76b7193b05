// Data from the server. It is read while it is being drawn, so there is nothing to open or close.
import { h, redraw } from "../core/dom.js";
import { Refusal, link, listen } from "../core/link.js";
import { button, notice } from "./controls.js";
/** @import { Child } from "../core/dom.js" */

const RETRY_MS = 1000;
const PASSING = ["limited", "unavailable"];

let connections = 0;
listen(({ type }) => type === "welcome" && connections++);

/**
 * Read again after each reconnection, and whenever its inputs change.
 * @template T
 */
export class Remote {
  /** The latest that came, which stays while a newer one is on its way. @type {T | undefined} */
  value;
  /** Why the latest attempt failed. @type {Refusal | undefined} */
  refusal;
  /** Whether `value` is the server's answer for the present inputs. */
  current = false;
  #read;
  #everyMs;
  /** @type {unknown[]} */
  #inputs = [];
  /** The connection on which it was last asked for, or -1 if it is due. */
  #askedOn = -1;
  #attempts = 0;
  #timer = 0;

  /** @param {(...inputs: any[]) => Promise<T>} read @param {{everyMs?: number}} [options] */
  constructor(read, { everyMs } = {}) {
    this.#read = read;
    this.#everyMs = everyMs;
  }

  /** The value so far. Call it while drawing. @param {...unknown} inputs For `read`, compared by identity. */
  get(...inputs) {
    if (inputs.length !== this.#inputs.length || inputs.some((each, at) => each !== this.#inputs[at])) {
      this.#inputs = inputs;
      this.current = false;
      this.#askedOn = -1;
      this.#attempts += 1;
    }
    if (link.online && this.#askedOn !== connections) this.reload();
    return this.value;
  }

  /** `status()`, and the value if there is one. @param {(value: T) => Child} draw @param {...unknown} inputs */
  draw(draw, ...inputs) {
    const value = this.get(...inputs);
    return [this.status(), value !== undefined && draw(value)];
  }

  /** Says why there is nothing to show, or nothing new. */
  status() {
    if (this.refusal) return notice("bad", this.refusal.message);
    if (this.current || (link.online && this.value !== undefined)) return null;
    const text = link.online || !link.user ? "Loading…" : "There is no connection. This will load when it returns.";
    return h("p.hint", { key: "status", role: "status" }, text);
  }

  /** Reads it now, as after a change of your own. */
  async reload() {
    const attempt = ++this.#attempts;
    this.#askedOn = connections;
    clearTimeout(this.#timer);
    try {
      const value = await this.#read(...this.#inputs);
      if (attempt !== this.#attempts) return;
      Object.assign(this, { value, refusal: undefined, current: true });
      this.#dueIn(this.#everyMs);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (attempt !== this.#attempts || error.code === "offline") return;
      const passing = PASSING.includes(error.code);
      this.refusal = error;
      if (!passing) Object.assign(this, { value: undefined, current: false });
      this.#dueIn(passing ? RETRY_MS : this.#everyMs);
    }
    redraw();
  }

  /** @param {number | undefined} delay */
  #dueIn(delay) {
    if (!delay) return;
    this.#timer = setTimeout(() => {
      this.#askedOn = -1;
      redraw();
    }, delay);
  }
}

/**
 * A list that the server gives a page at a time. When it is read again, it is as long as it was.
 * @template T
 */
export class RemoteList {
  #pages = 1;
  /** @type {Remote<{items: T[], next?: unknown}>} */
  #remote;
  /** @type {unknown[]} */
  #inputs = [];
  #readPage;

  /**
   * @param {(cursor: any, ...inputs: any[]) => Promise<{items: T[], next?: unknown}>} readPage The first cursor is null.
   * @param {{everyMs?: number}} [options]
   */
  constructor(readPage, options) {
    this.#readPage = readPage;
    this.#remote = new Remote(() => this.#readOn([], null, this.#pages), options);
  }

  /** The items so far, or undefined. Call it while drawing. @param {...unknown} inputs For `readPage`. */
  get(...inputs) {
    this.#inputs = inputs;
    return this.#remote.get(...inputs)?.items;
  }

  /** `status()`, the items and `moreButton()`. @param {(items: T[]) => Child} draw @param {...unknown} inputs */
  draw(draw, ...inputs) {
    const items = this.get(...inputs);
    return [this.status(), items && draw(items), this.moreButton()];
  }

  status() {
    return this.#remote.status();
  }

  reload() {
    return this.#remote.reload();
  }

  moreButton(label = "Show more") {
    return this.#remote.value?.next != null && button(label, () => this.#extend(), { key: "more", look: "quiet" });
  }

  async #extend() {
    const shown = this.#remote.value;
    if (!shown) return;
    const longer = await this.#readOn(shown.items, shown.next, 1);
    this.#pages += 1;
    if (shown === this.#remote.value && this.#remote.current) this.#remote.value = longer;
    else await this.reload();
  }

  /** @param {T[]} items @param {unknown} next @param {number} pages */
  async #readOn(items, next, pages) {
    const inputs = this.#inputs;
    do {
      const page = await this.#readPage(next, ...inputs);
      [items, next] = [[...items, ...page.items], page.next];
    } while (next != null && --pages);
    return { items, next };
  }
}
