// Reading a card: a preview on hover or focus, and a dialog on a long press or a right click.
import { h, openDialog, titled } from "/web/kit.js";
import { cardFront } from "./card.js";
import { printedImage, showsPrinted } from "./printed-cards.js";
import { cardText, withIcon, withSymbols } from "./symbols.js";
/** @import { Child } from "/web/types.js" */
/** @import { Catalogue, Printed } from "./types.js" */

/** @typedef {{card: Printed, catalogue: Catalogue, facts?: string[], keywords?: string[], tokens?: Record<string, number>, actions?: () => Child}} Reading */

const LONG_PRESS_MS = 450;
const PREVIEW = { width: 290, height: 480, wording: 130, gap: 12 };

/** @type {{anchor: HTMLElement, read: () => Reading} | null} */
let previewed = null;
let pressTimer = 0;
let pressedLong = false;

/** @param {Reading} reading */
export function openCard(reading) {
  previewed = null;
  openDialog(reading.card.name, () => [details(reading), reading.actions?.()]);
}

/**
 * The properties of a button that shows a card.
 * @param {() => Reading} read @param {((event: PointerEvent) => unknown) | null} [act] A click reads the card if there is none.
 */
export function readable(read, act) {
  const show = (/** @type {Event} */ event) =>
    (previewed = { anchor: /** @type {HTMLElement} */ (event.currentTarget), read });
  const hide = () => {
    clearTimeout(pressTimer);
    previewed = null;
  };
  const press = () => {
    pressedLong = true;
    openCard(read());
  };
  return {
    type: "button",
    onpointerenter: (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && show(event),
    onfocus: (/** @type {Event & {target: Element}} */ event) => event.target.matches(":focus-visible") && show(event),
    onpointerleave: hide,
    onpointercancel: hide,
    onblur: hide,
    onpointerup: () => clearTimeout(pressTimer),
    onpointerdown(/** @type {PointerEvent} */ event) {
      pressedLong = false;
      if (event.pointerType !== "mouse") pressTimer = setTimeout(press, LONG_PRESS_MS);
    },
    oncontextmenu(/** @type {Event} */ event) {
      event.preventDefault();
      hide();
      if (!pressedLong) press();
    },
    onclick(/** @type {PointerEvent} */ event) {
      hide();
      if (pressedLong && event.detail) return;
      return act ? act(event) : openCard(read());
    },
  };
}

/** @param {boolean} docked Over the log, where it hides nothing on the table. */
export function preview(docked) {
  if (!previewed?.anchor.isConnected) return null;
  const box = previewed.anchor.getBoundingClientRect();
  const { width, gap } = PREVIEW;
  const height = PREVIEW.height + (showsPrinted() ? PREVIEW.wording : 0);
  const left = box.right + gap + width < innerWidth ? box.right + gap : Math.max(0, box.left - gap - width);
  const top = Math.max(gap, Math.min(box.top - 40, innerHeight - height));
  return h(
    "div.preview",
    {
      class: { docked },
      popover: "manual",
      "aria-hidden": true,
      style: { "--left": `${left}px`, "--top": `${top}px` },
      mount: (/** @type {HTMLElement} */ element) => element.showPopover(),
    },
    details(previewed.read()),
  );
}

/** The whole card, with its state and its keywords' reminders. @param {Reading} reading */
export function details({ card, catalogue, facts = [], keywords = [], tokens }) {
  const reminders = Object.entries(catalogue.keywords)
    .filter(([name]) => keywords.includes(name) || card.text?.includes(name))
    .map(([name, reminder]) => h("li", {}, h("b", {}, `${name}: `), withSymbols(reminder, catalogue)));
  const state = facts.map((fact, at) => [at > 0 && ", ", withIcon(at ? fact : titled(fact), { tokens }, catalogue)]);
  const lines = [
    // A card plays by its corrected text, which may not be what was printed.
    card.text && printedImage(card) && h("li.wording", { "aria-hidden": true }, cardText(card.text, catalogue)),
    facts.length > 0 && h("li", {}, state, "."),
    card.playable === false && h("li", {}, "This card has no script yet, so it cannot be played."),
    ...reminders,
  ].filter(Boolean);
  return h("div.reading", {}, cardFront(card, catalogue), lines.length > 0 && h("ul", {}, lines));
}
