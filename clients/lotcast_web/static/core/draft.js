import { link } from "./link.js";
import { browserStore, tabStore } from "./storage.js";

/**
 * Unsaved work, kept through Back, a reload and closing the tab. Each tab keeps its own, and a new tab starts from
 * the latest.
 * @template T
 */
export class Draft {
  #key;

  /** @param {string} name What is being edited. @param {T} initial Anything that JSON can hold. */
  constructor(name, initial) {
    this.#key = `draft.${link.user}.${name}`;
    this.initial = initial;
    /** @type {T | null} */
    const kept = tabStore.get(this.#key, null) ?? browserStore.get(this.#key, null);
    /** Whether there is unsaved work. */
    this.changed = kept !== null;
    this.value = kept ?? initial;
    tabStore.set(this.#key, kept);
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    this.changed = true;
    tabStore.set(this.#key, value);
    browserStore.set(this.#key, value);
  }

  /** Forgets the work, once it is saved or unwanted. @param {T} [initial] What to go on from. */
  discard(initial = this.initial) {
    const [own, latest] = [tabStore, browserStore].map((store) => JSON.stringify(store.get(this.#key, null)));
    if (own === latest) browserStore.set(this.#key, null);
    tabStore.set(this.#key, null);
    this.value = this.initial = initial;
    this.changed = false;
  }
}
