// Finds the cards that match a filter.
import { folded } from "/web/kit.js";
import { hasCost } from "../card.js";
import { readSide } from "../symbols.js";
import { pricesOf } from "./formats.js";
/** @import { Catalogue, Printed } from "../types.js" */
/** @import { Printing } from "./types.js" */

/** @typedef {"type" | "color" | "affiliation" | "cost" | "symbol" | "set" | "subtype"} Trait */
/**
 * @typedef {object} Filter
 * @property {string} words
 * @property {Partial<Record<Trait, string[]>>} traits A card needs one of the values of each.
 * @property {"set" | "name" | "cost"} order
 */

export const DEAREST = 5;

/** The last stands for all that cost more. @param {Printed} card */
export function costBand({ cost }) {
  return cost >= DEAREST ? `${DEAREST}+` : String(cost);
}

export class CardIndex {
  #catalogue;
  #entries;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    const sets = Object.keys(catalogue.sets);
    this.#catalogue = catalogue;
    this.#entries = Object.values(catalogue.cards)
      .sort((a, b) => sets.indexOf(a.set) - sets.indexOf(b.set) || (a.position ?? 0) - (b.position ?? 0))
      .map((card) => ({
        card,
        title: folded(card.name),
        joined: folded(card.name).replaceAll(" ", ""),
        text: folded([card.name, card.subtitle, ...(card.subtypes ?? []), card.text, card.code].join(" ")),
        traits: {
          type: [card.type],
          color: [card.color],
          affiliation: [card.affiliation],
          cost: hasCost(card) ? [costBand(card)] : [],
          symbol: (card.sides ?? []).map((side) => readSide(side, catalogue).symbol),
          set: [card.set],
          subtype: card.subtypes ?? [],
        },
      }));
  }

  /** Those that any card has. @param {Trait} trait */
  valuesOf(trait) {
    return [...new Set(this.#entries.flatMap(({ traits }) => traits[trait]))];
  }

  /** @param {Filter} filter @param {string} format Whose point values to order by. */
  find({ words, traits, order }, format) {
    const wanted = folded(words).split(" ");
    const typed = wanted.join("");
    const asked = /** @type {[Trait, string[]][]} */ (Object.entries(traits)).filter(([, values]) => values.length);
    const price = (/** @type {Printed} */ card) =>
      hasCost(card) ? card.cost : 100 + (pricesOf(card, format, this.#catalogue)[0] ?? 100);
    return (
      this.#entries
        .filter(
          (entry) =>
            asked.every(([trait, values]) => entry.traits[trait].some((value) => values.includes(value))) &&
            (entry.joined.includes(typed) || wanted.every((word) => entry.text.includes(word))),
        )
        // Cards with that title come before those that only mention it.
        .map(({ card, title, joined }) => ({
          card,
          rank: joined === typed ? 0 : wanted.every((word) => title.includes(word)) ? 1 : 2,
          place: order === "name" ? title : order === "cost" ? price(card) : 0,
        }))
        .sort((a, b) => a.rank - b.rank || Number(a.place > b.place) - Number(a.place < b.place))
        .map(({ card }) => card)
    );
  }
}

/** Of each card, the most preferred printing, or else the first. @param {Printed[]} cards @param {(card: Printed) => number} preference */
export function onePrinting(cards, preference) {
  const family = (/** @type {Printing} */ card) => `${card.reprint_of ?? card.code} ${card.points}`;
  /** @type {Map<string, Printed>} */
  const best = new Map();
  for (const card of cards) {
    const rival = best.get(family(card));
    if (!rival || preference(card) > preference(rival)) best.set(family(card), card);
  }
  return cards.filter((card) => best.get(family(card)) === card);
}
