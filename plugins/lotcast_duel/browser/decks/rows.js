// A card in one line, for the deck's list and the card browser's.
import { h, icon } from "/web/kit.js";
import { dieStrip, hasCost, tint } from "../card.js";
import { readable } from "../inspect.js";
import { flawOf } from "./contents.js";
/** @import { Child } from "/web/types.js" */
/** @import { Catalogue, Printed } from "../types.js" */

/** @param {Printed} card @param {Catalogue} catalogue @param {Child} controls @param {Child} [facts] */
export function cardRow(card, catalogue, controls, facts) {
  const flaw = flawOf(card.code, catalogue);
  return h(
    "li.card-row",
    { key: card.code },
    h(
      "button.named.grow",
      { ...readable(() => ({ card, catalogue })), class: tint(card) },
      card.code in catalogue.cards &&
        hasCost(card) &&
        h("span.cost", { role: "img", "aria-label": `Costs ${card.cost}` }, card.cost),
      h("span.row-name", {}, card.name, facts && card.subtitle && h("small", {}, ` ${card.subtitle}`)),
      facts
        ? [h("small.row-facts", {}, facts), dieStrip(card, catalogue)]
        : card.sides && h("i.has-die", { title: "It has a die" }),
    ),
    flaw && h("small.flaw", {}, icon("warning"), flaw),
    controls,
  );
}
