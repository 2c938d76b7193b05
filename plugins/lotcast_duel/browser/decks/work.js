// One deck that is being edited: what the server holds, the changes made here, and any clash between them.
import { Draft, Refusal, Remote, link, recall, remember, route } from "/web/kit.js";
import { forStoring, newDeckId, returns, store, storedDecks } from "./saved.js";
/** @import { Deck, Server } from "../types.js" */
/** @import { Stored } from "./saved.js" */

/** @typedef {Stored & {base: Stored | null}} Edit `base` is what the server held when the changes began. */

const unsavedKey = () => `duel.unsaved.${link.user}`;

/** The decks with unsaved changes in this browser, by id. @returns {Record<string, Deck>} */
export function unsavedDecks() {
  return recall(unsavedKey(), {});
}

export class Work {
  #server;
  /** @type {Draft<Edit>} */
  #draft;
  /** The latest that is known of the server's copy. @type {Stored | null} */
  #stored;
  #latest = new Remote(async () => this.#learn((await storedDecks(this.#server, this.id))[this.id] ?? null));
  #saving = false;
  #opened = location.hash;

  /** @param {Server} server @param {string} id @param {Stored | null} stored @param {Stored} start If none is stored. */
  constructor(server, id, stored, start) {
    this.#server = server;
    this.id = id;
    this.#stored = stored;
    this.#draft = new Draft(`duel.${id}`, { ...(stored ?? start), base: stored });
    this.#learn(stored);
  }

  get deck() {
    return this.#draft.value.deck;
  }

  get format() {
    return this.#draft.value.format;
  }

  get changed() {
    return this.#draft.changed;
  }

  get isStored() {
    return !!this.#stored;
  }

  /** What was done elsewhere since the changes here began. Read it while drawing: it keeps up with the server. */
  get clash() {
    this.#latest.get(returns);
    if (this.#saving || !this.changed || same(this.#stored, this.#draft.value.base)) return null;
    return this.#stored ? "changed" : "deleted";
  }

  /** @param {Deck} deck */
  change(deck, format = this.format) {
    this.#draft.set({ ...this.#draft.value, deck, format });
    remember(unsavedKey(), { ...unsavedDecks(), [this.id]: deck });
    this.#takeAddress();
  }

  /** Goes back to the server's copy, or else to where it started. */
  discard() {
    const { [this.id]: noted, ...others } = unsavedDecks();
    if (same(noted, this.deck)) remember(unsavedKey(), others);
    this.#draft.discard({ ...(this.#stored ?? this.#draft.initial), base: this.#stored });
  }

  /** @param {boolean} [replacing] Whether to write over a clash that the player has been shown. */
  async save(replacing) {
    const sent = this.#draft.value;
    const value = forStoring(sent.deck, sent.format);
    this.#saving = true;
    try {
      await store(this.#server, this.id, value, replacing ? this.#stored : sent.base);
    } catch (error) {
      if (error instanceof Refusal && error.code === "late") return await this.#latest.reload();
      throw error;
    } finally {
      this.#saving = false;
    }
    this.#stored = value;
    if (sent === this.#draft.value) this.discard();
    else this.#draft.set({ ...this.#draft.value, base: value });
    this.#takeAddress();
  }

  /** Stores it, changes and all, as another deck. Gives that one's id. */
  async saveCopy() {
    const id = newDeckId();
    const name = `${this.deck.name.slice(0, 90)} (copy)`;
    await store(this.#server, id, forStoring({ ...this.deck, name }, this.format));
    return id;
  }

  async delete() {
    try {
      await store(this.#server, this.id, null, this.#stored);
    } catch (error) {
      await this.#latest.reload();
      throw error;
    }
    this.discard();
  }

  /** @param {Stored | null} stored */
  #learn(stored) {
    this.#stored = stored;
    // They are the same if a save was stored and its reply was lost.
    if (!this.changed || same(stored, forStoring(this.deck, this.format))) this.discard();
  }

  /** A new deck gets an address of its own, to which Back and a reload return. */
  #takeAddress() {
    const own = route("decks", this.id);
    if (location.hash === this.#opened && this.#opened !== own) history.replaceState(null, "", own);
  }
}

/** As JSON, whatever the order of keys. @param {unknown} first @param {unknown} second */
function same(first, second) {
  const inOrder = (/** @type {string} */ _, /** @type {any} */ value) =>
    value?.constructor === Object ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
  return JSON.stringify(first, inOrder) === JSON.stringify(second, inOrder);
}
