import { h, icon, plural } from "/web/kit.js";
import { art } from "../art.js";
import { printed, tint } from "../card.js";
import { codesIn, flawOf, total } from "./contents.js";
import { playableFormats } from "./formats.js";
/** @import { Catalogue, Deck } from "../types.js" */

/** A deck's name under its team's portraits. @param {Deck} deck @param {Catalogue} catalogue */
export function deckFace(deck, catalogue) {
  const team = deck.characters.map(({ code }) => printed(catalogue, code));
  const names = [...new Set(team.map(({ name }) => name))].join(", ");
  const flawed = codesIn(deck).filter((code) => flawOf(code, catalogue)).length;
  return [
    h(
      "span.portraits",
      {},
      team.slice(0, 4).map((card) => h("span", { class: tint(card) }, art(card, catalogue))),
    ),
    h("b", {}, deck.name),
    h("small", {}, [names, `${total(deck.cards)}\u00a0cards`].filter(Boolean).join(" · ")),
    flawed > 0 && h("small.flaw", {}, icon("warning"), `${plural(flawed, "card")} cannot be played`),
  ];
}

/** The formats that take a deck. @param {string[]} codes @param {Catalogue} catalogue @param {string} [current] The table's. */
export function formatMarks(codes, catalogue, current) {
  const takers = playableFormats(catalogue).filter(([code]) => codes.includes(code));
  // Open takes whatever another format does.
  const marks = takers.filter(([code]) => code !== "open" || takers.length === 1 || code === current);
  return h(
    "span.format-marks",
    {},
    marks.map(([code, name]) => h("small", { class: { current: code === current } }, name)),
    !marks.length && h("small.none", {}, "Fits no format"),
  );
}
