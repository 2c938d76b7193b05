// Counting and changing the cards of a deck. Whether the result is legal is for the server to say.
/** @import { Catalogue, Deck, Printed } from "../types.js" */

/** @type {Deck} */
export const EMPTY_DECK = { name: "New deck", characters: [], plots: [], battlefields: [], cards: {}, outside: {} };

/** Every different card that the deck names. @param {Deck} deck */
export function codesIn({ characters, plots, battlefields, cards, outside }) {
  const team = [...characters, ...plots].map(({ code }) => code);
  return [...new Set([...team, ...battlefields, ...Object.keys({ ...cards, ...outside })])];
}

/** @param {Record<string, number>} counts */
export function total(counts) {
  return Object.values(counts).reduce((sum, copies) => sum + copies, 0);
}

/** Why this server cannot play the card, if it cannot. @param {string} code @param {Catalogue} catalogue */
export function flawOf(code, { cards }) {
  return !cards[code] ? "Not on this server" : cards[code].playable === false && "No script";
}

/** @param {Printed} card */
export function teamPart({ type }) {
  return type === "character" ? "characters" : type === "plot" ? "plots" : null;
}

/** @param {Deck} deck @param {Printed} card */
export function copies(deck, card) {
  const part = teamPart(card);
  if (part) return deck[part].filter(({ code }) => code === card.code).length;
  return card.type === "battlefield"
    ? deck.battlefields.filter((code) => code === card.code).length
    : (deck.cards[card.code] ?? 0);
}

/**
 * @param {Deck} deck @param {Printed} card @param {number} by One more copy, or one fewer.
 * @param {number} battlefields How many the deck comes with. One more takes the place of the earliest.
 * @returns {Deck}
 */
export function changed(deck, card, by, battlefields) {
  const { code } = card;
  const part = teamPart(card);
  if (part) {
    const last = deck[part].findLastIndex((each) => each.code === code);
    return { ...deck, [part]: by > 0 ? [...deck[part], { code, dice: 1 }] : deck[part].filter((_, at) => at !== last) };
  }
  if (card.type === "battlefield") {
    const others = deck.battlefields.filter((each) => each !== code);
    return { ...deck, battlefields: by > 0 ? [...others, code].slice(-battlefields) : others };
  }
  return { ...deck, cards: counted(deck.cards, code, by) };
}

/** @param {Record<string, number>} counts @param {string} code @param {number} by */
export function counted(counts, code, by) {
  return Object.fromEntries(
    Object.entries({ ...counts, [code]: (counts[code] ?? 0) + by }).filter(([, count]) => count > 0),
  );
}
