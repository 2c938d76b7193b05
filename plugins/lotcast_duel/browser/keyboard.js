// Arrow keys move among the things that can be chosen, so that a move needs no trip through every card.
/** @import { DuelTable } from "./types.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** @param {KeyboardEvent & {currentTarget: HTMLElement, target: HTMLElement}} event @param {DuelTable} table */
export function onKey(event, table) {
  if (event.key === "Escape" && table.choice?.prompt.cancellable) return table.cancel();
  if (!(event.key in STEPS) || event.altKey || event.target.matches("input, .queue")) return;
  event.preventDefault();
  /** @type {HTMLElement[]} */
  const stops = Array.from(event.currentTarget.querySelectorAll(".legal, .use, .asking button:enabled, .asking input"));
  const step = STEPS[event.key];
  const at = stops.indexOf(event.target);
  stops.at(at < 0 ? Math.min(step, 0) : (at + step) % stops.length)?.focus();
}

/** After a new prompt is drawn: gives the keyboard a place to start, and brings a target into sight. @param {HTMLElement} marker */
export function settle(marker) {
  const duel = /** @type {HTMLElement} */ (marker.parentElement);
  // An observer first reports just after the frame's own layout. To focus or scroll now would force a second one.
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    focusAndScroll(duel);
  });
  observer.observe(duel);
}

/** @param {HTMLElement} duel */
function focusAndScroll(duel) {
  if (document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (duel.querySelector(".asking h2"))?.focus({ preventScroll: true });
  }
  const acting = duel.querySelector("[data-purpose=action]");
  duel.querySelector(acting ? ".zone.near" : ".board .legal")?.scrollIntoView({ block: "nearest" });
}
