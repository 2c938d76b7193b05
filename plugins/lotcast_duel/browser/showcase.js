// The lobby's picture: a fan of the ready decks' leaders, and their dice.
import { h } from "/web/kit.js";
import { cardFront, printed, tint } from "./card.js";
import { face, readSide } from "./symbols.js";
/** @import { Catalogue } from "./types.js" */

/** @param {Catalogue} catalogue */
export function showcase(catalogue) {
  const team = catalogue.decks.flatMap(({ characters }) => characters.map(({ code }) => printed(catalogue, code)));
  const cards = ["red", "blue", "yellow"].flatMap(
    (color) => team.find((card) => card.color === color && card.sides) ?? [],
  );
  return h(
    "div.showcase",
    {},
    h(
      "div.fan",
      {},
      cards.map((card) => cardFront(card, catalogue)),
    ),
    h(
      "div.cast",
      {},
      cards.map((card, at) =>
        h("span.cube", { class: tint(card) }, face(readSide(card.sides?.[at + 1] ?? "-", catalogue), catalogue)),
      ),
    ),
  );
}
