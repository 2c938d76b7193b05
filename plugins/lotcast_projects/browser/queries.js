// What the view reads by query, kept current and read again after a lost connection.
import { h, redraw } from "/web/kit.js";

const RETRY_MS = 1000;
const PASSING = ["offline", "limited", "unavailable"];

/** @template T */
export class Answer {
  /** @type {T | undefined} */
  value;
  /** Why the last attempt failed. */
  problem = "";
  /** @type {unknown} */
  #version;

  /** @param {() => Promise<T>} read */
  constructor(read) {
    this.read = read;
  }

  /** The value so far. It is read again when `version` changes. @param {number} version */
  asOf(version) {
    if (version !== this.#version) {
      this.#version = version;
      this.#load(version).finally(redraw);
    }
    return this.value;
  }

  /** Says why there is nothing to show, or nothing new. */
  status() {
    return (this.problem || !this.value) && h("p.hint", { role: "status" }, this.problem || "Loading…");
  }

  /** @param {number} version */
  async #load(version) {
    try {
      const value = await this.read();
      if (version === this.#version) Object.assign(this, { value, problem: "" });
    } catch (error) {
      if (!(error instanceof Error && "code" in error)) throw error;
      this.problem = error.message;
      if (PASSING.includes(String(error.code))) setTimeout(() => ((this.#version = undefined), redraw()), RETRY_MS);
    }
  }
}

/**
 * A list that the server gives a page at a time.
 * @template T
 */
export class Pages {
  /** @param {(cursor: string | null) => Promise<{items: T[], next: string | null}>} fetch */
  constructor(fetch) {
    this.fetch = fetch;
    /** @type {Answer<{items: T[], next: string | null}>} */
    this.answer = new Answer(() => this.#readOn([], null, this.answer.value?.items.length ?? 0));
  }

  /** The items so far. When `version` changes, as many are read again. @param {number} version */
  asOf(version) {
    return this.answer.asOf(version)?.items ?? [];
  }

  async more() {
    const shown = this.answer.value;
    const longer = shown && (await this.#readOn(shown.items, shown.next, 0));
    if (shown === this.answer.value) this.answer.value = longer;
  }

  /** @param {T[]} items @param {string | null} next @param {number} wanted */
  async #readOn(items, next, wanted) {
    do {
      const page = await this.fetch(next);
      [items, next] = [[...items, ...page.items], page.next];
    } while (next && items.length < wanted);
    return { items, next };
  }
}
