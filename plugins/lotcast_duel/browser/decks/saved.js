// The decks that a player keeps on the server.
import { Remote, randomHex, redraw } from "/web/kit.js";
/** @import { Deck, Server } from "../types.js" */

/** @typedef {{deck: Deck, format: string}} Stored */
/** @typedef {Stored & {id: string, formats: string[]}} Saved */

const PREFIX = "deck-";
const JUDGED_AT_ONCE = 25;

/** Counts returns to this tab, after which another tab may have saved something. */
export let returns = 0;
addEventListener("focus", () => {
  returns += 1;
  redraw();
});

/** Each with the formats that take it, in order of name. @param {Server} server @returns {Remote<Saved[]>} */
export function savedDecks(server) {
  return new Remote(async () => {
    const documents = Object.entries(await storedDecks(server, PREFIX));
    /** @type {string[][]} */
    const formats = [];
    for (let at = 0; at < documents.length; at += JUDGED_AT_ONCE) {
      const decks = documents.slice(at, at + JUDGED_AT_ONCE).map(([, { deck }]) => deck);
      formats.push(...(await server.query("formats", { decks })));
    }
    return documents
      .map(([id, stored], at) => ({ ...stored, id, formats: formats[at] }))
      .sort((a, b) => a.deck.name.localeCompare(b.deck.name));
  });
}

/** @param {Server} server @param {string} prefix @returns {Promise<Record<string, Stored>>} */
export async function storedDecks(server, prefix) {
  return (await server.request("documents", { prefix })).value ?? {};
}

/** Made before the first save, so that a save which is sent twice stores one deck. */
export function newDeckId() {
  return PREFIX + randomHex().slice(0, 12);
}

/** @param {string} id */
export function isDeckId(id) {
  return id.startsWith(PREFIX) && id.length < 40;
}

/**
 * @param {Server} server @param {string} id @param {Stored | null} value Null deletes it.
 * @param {Stored | null} [expected] If another is stored, the save is refused as `late`.
 */
export function store(server, id, value, expected) {
  return server.request("save", { key: id, value, expected });
}

/** @param {Deck} deck @param {string} format @returns {Stored} */
export function forStoring(deck, format) {
  return { deck: { ...deck, name: deck.name.trim() || "Unnamed deck" }, format };
}
