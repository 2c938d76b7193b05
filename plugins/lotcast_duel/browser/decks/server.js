// The decks that a player has saved on the server, and the server's judgement of a deck.
import { h, notice, patiently, plural, randomHex } from "/web/kit.js";
/** @import { Catalogue, Deck, Server } from "../types.js" */

/** @typedef {{id: string, deck: Deck, format: string}} Saved */
/** @typedef {{deck?: Deck | null, legal: boolean, problems: string[], unscripted: string[]}} Verdict */

const PREFIX = "deck-";

/** @param {Server} server @returns {Promise<Saved[]>} */
export async function savedDecks(server) {
  const documents = Object.entries((await server.request("documents", { prefix: PREFIX })).value ?? {});
  return documents.map(([id, saved]) => ({ ...saved, id })).sort((a, b) => a.deck.name.localeCompare(b.deck.name));
}

/** @param {Server} server @param {Deck} deck @param {string} format @param {string} [id] */
export async function saveDeck(server, deck, format, id = PREFIX + randomHex().slice(0, 12)) {
  await server.request("save", {
    key: id,
    value: { deck: { ...deck, name: deck.name.trim() || "Unnamed deck" }, format },
  });
  return id;
}

/** @param {Server} server @param {string} id */
export function deleteDeck(server, id) {
  return server.request("save", { key: id, value: null });
}

/**
 * @param {Server} server
 * @param {string | Deck} source @param {string} format @param {() => boolean} current Whether that is still the question.
 * @returns {Promise<Verdict | undefined>}
 */
export function judge(server, source, format, current) {
  return patiently(() => server.query("deck", { source, format }), current);
}

/** @param {Catalogue} catalogue @returns {[code: string, name: string][]} */
export function playableFormats({ formats }) {
  return formats.filter(({ playable }) => playable !== false).map(({ code, name }) => [code, name]);
}

/** The strictest of the usual formats among these. @param {string[]} codes */
export function usualFormat(codes) {
  return ["all", "starter", "open"].find((code) => codes.includes(code)) ?? codes[0];
}

/** @param {Verdict} verdict */
export function verdictNotice({ legal, problems, unscripted }) {
  if (legal) return notice("good", "This deck is legal in this format.");
  return notice(
    "bad",
    h("b", {}, plural(problems.length, "problem")),
    h(
      "ul",
      {},
      problems.map((problem) => h("li", {}, problem)),
    ),
    unscripted.length > 0 && h("p", {}, NO_FAN_SETS),
  );
}

export const NO_FAN_SETS =
  "A card can be played only if it has a script. A Renewed Hope's fan sets have no scripts, so decks that use their cards cannot be played here.";
