// Whole printed cards, from a site that the player's browser contacts only once they have chosen to.
import { checkbox, h, recall, remember } from "/web/kit.js";
/** @import { Printed } from "./types.js" */

/** It holds the site, so that a choice made for one site is not taken for another. */
const CHOICE = "duel.printed";

let address = "";
let site = "";
let shown = false;

/** @param {string} [template] An address that holds `{code}`, and perhaps `{folder}`. */
export function usePrintedCards(template = "") {
  address = template;
  site = template && new URL(template, location.href).host;
  shown = !!site && recall(CHOICE, "") === site;
}

export function showsPrinted() {
  return shown;
}

/** @param {boolean} on */
function show(on) {
  shown = on;
  remember(CHOICE, on ? site : null);
}

export function printedSwitch() {
  const why = h("small", {}, `Your browser loads them from ${site}.`);
  return !!site && h("div.printed-switch", {}, checkbox(["Show printed cards ", why], shown, show));
}

/** For the table's menu. */
export function printedItems() {
  const label = shown ? "Show drawn cards" : `Show printed cards, from ${site}`;
  return site ? [{ label, act: () => show(!shown) }] : [];
}

/** It lies over the drawn card, which is what is left if it fails to load. @param {Printed} card */
export function printedImage({ image }) {
  if (!shown || !image) return null;
  const [folder, code] = image.map(encodeURIComponent);
  return imageOver("img.print", address.replaceAll("{folder}", folder).replaceAll("{code}", code));
}

/** @param {string} selector @param {string} src */
export function imageOver(selector, src) {
  const onerror = (/** @type {{target: HTMLElement}} */ event) => (event.target.hidden = true);
  return h(selector, { key: src, alt: "", loading: "lazy", draggable: "false", onerror, src });
}
