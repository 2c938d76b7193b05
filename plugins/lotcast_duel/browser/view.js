// The duel's view module.
import { clientSettings } from "/web/kit.js";
import { useImages } from "./art.js";
import { missingData } from "./decks/importing.js";
import { openDecksPage } from "./decks/page.js";
import { openGuide } from "./guide.js";
import { printedSwitch, usePrintedCards } from "./printed-cards.js";
import { showcase } from "./showcase.js";
/** @import { Catalogue } from "./types.js" */

export { createSetup } from "./decks/picker.js";
export { details as cardDetails } from "./inspect.js";
export { openMending } from "./mending/dialog.js";
export { endings } from "./narration.js";
export { createView } from "./table.js";

export const entryName = "deck";
export const stylesheets = [
  "cards",
  "pieces",
  "table",
  "crowded",
  "narrow",
  "decks",
  "card-browser",
  "editor",
  "guide",
  "mending",
].map((name) => import.meta.resolve(`./css/${name}.css`));
export const home = {
  pitch: "A duel of cards and dice for two to four. The table knows the rules, so you can learn as you play.",
  picture: showcase,
  guide: openGuide,
  note: (/** @type {Catalogue} */ catalogue) => missingData(catalogue) || printedSwitch(),
};
export const pages = [{ name: "decks", title: "Decks", open: openDecksPage }];

/** @param {{format?: string}} options @param {Catalogue} catalogue */
export function describeOptions({ format }, catalogue) {
  return catalogue.formats.find(({ code }) => code === format)?.name ?? format ?? "";
}

const settings = await clientSettings();
useImages(settings.card_images);
usePrintedCards(settings.printed_cards);
