import { h, icon, plural } from "/web/kit.js";
import { art } from "../art.js";
import { printed, tint } from "../card.js";
import { codesIn, flawOf } from "./contents.js";
/** @import { Catalogue, Deck } from "../types.js" */

/** @param {Deck} deck */
export function deckSize(deck) {
  return Object.values(deck.cards).reduce((total, copies) => total + copies, 0);
}

/** A deck's name under its team's portraits. @param {Deck} deck @param {Catalogue} catalogue */
export function deckFace(deck, catalogue) {
  const team = deck.characters.map(({ code }) => printed(catalogue, code));
  const names = [...new Set(team.map(({ name }) => name))].join(", ");
  const flawed = codesIn(deck).filter((code) => flawOf(code, catalogue)).length;
  return [
    h(
      "span.portraits",
      {},
      team.slice(0, 4).map((card) => h("span", { class: tint(card) }, art(card))),
    ),
    h("b", {}, deck.name),
    h("small", {}, [names, `${deckSize(deck)}\u00a0cards`].filter(Boolean).join(" · ")),
    flawed > 0 && h("small.flaw", {}, icon("warning"), `${plural(flawed, "card")} cannot be played`),
  ];
}
