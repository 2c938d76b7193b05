// A card as it is printed.
import { Memo, h, titled } from "/web/kit.js";
import { art } from "./art.js";
import { printedImage, showsPrinted } from "./printed-cards.js";
import { cardText, face, readSide } from "./symbols.js";
/** @import { Catalogue, Printed } from "./types.js" */

const COSTLESS = ["character", "battlefield", "plot"];

const fronts = new Memo();

/** @param {Catalogue} catalogue @param {string} code @returns {Printed} */
export function printed(catalogue, code) {
  return catalogue.cards[code] ?? { code, name: code, set: "", type: "card", affiliation: "", color: "gray", cost: 0 };
}

/** The class that gives an element a card's colours. @param {Printed} card */
export function tint(card) {
  return { tinted: true, [`color-${card.color}`]: true };
}

/** @param {Printed} card */
export function hasCost(card) {
  return !COSTLESS.includes(card.type);
}

/** @param {Printed} card */
export function typeLine(card) {
  return [titled(`${card.color} ${card.type}`), ...(card.subtypes ?? []).map(titled)].join(" · ");
}

/** @param {Printed} card @param {Catalogue} catalogue */
export function dieStrip(card, catalogue) {
  return (
    card.sides &&
    h(
      "span.faces",
      {},
      card.sides.map((side) => face(readSide(side, catalogue), catalogue)),
    )
  );
}

/** Its size follows the CSS variable `--card`. @param {Printed} card @param {Catalogue} catalogue */
export function cardFront(card, catalogue) {
  return fronts.draw(card.code, [card, showsPrinted()], () => drawFront(card, catalogue));
}

/** @param {Printed} card @param {Catalogue} catalogue */
function drawFront(card, catalogue) {
  const text = card.text ?? "";
  const small = [
    titled(card.affiliation),
    card.points && `${card.points.join("/")} points`,
    `${card.set} ${card.position ?? ""}`,
  ];
  return h(
    "span.card",
    { key: card.code, class: { ...tint(card), wordy: text.length > 130, textless: !text } },
    h(
      "span.card-head",
      {},
      hasCost(card) && h("b.cost", { role: "img", "aria-label": `Costs ${card.cost}` }, card.cost),
      h("span.card-name", {}, card.unique && "◆\u00a0", card.name, card.subtitle && h("small", {}, card.subtitle)),
      !!card.health && h("b.health", { role: "img", "aria-label": `Health ${card.health}` }, card.health),
    ),
    art(card, catalogue, true),
    h("span.card-type", {}, typeLine(card)),
    text && h("span.card-text", {}, cardText(text, catalogue)),
    dieStrip(card, catalogue),
    h("span.card-foot", {}, small.filter(Boolean).join(" · ")),
    printedImage(card),
  );
}
