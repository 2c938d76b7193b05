// The decks that a player has saved on the server, and the server's judgement of a deck.
import { patiently, randomHex, unlessOffline } from "/web/kit.js";
/** @import { Deck, Server, Verdict } from "../types.js" */

/** @typedef {{id: string, deck: Deck, format: string}} Saved */

const PREFIX = "deck-";
const RETRY_MS = 1000;

/** @param {Server} server @returns {Promise<Saved[]>} */
export async function savedDecks(server) {
  const reply = await persistently(
    () => server.request("documents", { prefix: PREFIX }),
    () => true,
  );
  const documents = Object.entries(reply.value ?? {});
  return documents.map(([id, saved]) => ({ ...saved, id })).sort((a, b) => a.deck.name.localeCompare(b.deck.name));
}

/** Made before the first save, so that a save which is sent twice stores one deck. */
export function newDeckId() {
  return PREFIX + randomHex().slice(0, 12);
}

/** @param {Server} server @param {Saved} saved */
export function saveDeck(server, { id, deck, format }) {
  const value = { deck: { ...deck, name: deck.name.trim() || "Unnamed deck" }, format };
  return server.request("save", { key: id, value });
}

/** @param {Server} server @param {string} id */
export function deleteDeck(server, id) {
  return server.request("save", { key: id, value: null });
}

/**
 * @param {Server} server @param {{source: string | Deck, format?: string, answers?: Record<string, string>}} query
 * @param {() => boolean} current Whether that is still the question.
 * @returns {Promise<Verdict | undefined>}
 */
export function judge(server, query, current) {
  return persistently(() => server.query("deck", query), current);
}

/** Asks again after a lost connection too. @param {() => Promise<any>} send @param {() => boolean} wanted */
async function persistently(send, wanted) {
  while (wanted()) {
    const reply = await patiently(send, wanted).catch(unlessOffline);
    if (reply) return reply;
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}
