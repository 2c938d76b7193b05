import { h, icon, redraw } from "/web/kit.js";
/** @import { Timer } from "./types.js" */

const TICK_MS = 500;
const LOW_SECONDS = 60;

let tick = 0;

/** @param {Timer} timer @param {number} received When its feature's state came. */
export function secondsLeft({ left, running }, received) {
  return Math.max(0, Math.ceil(left - (running ? (performance.now() - received) / 1000 : 0)));
}

/** It keeps the page redrawing for as long as it is drawn and runs. @param {Timer} timer @param {number} received */
export function countdown(timer, received) {
  const left = secondsLeft(timer, received);
  if (timer.running && left) tick ||= setTimeout(() => ((tick = 0), redraw()), TICK_MS);
  const two = (/** @type {number} */ part) => String(Math.floor(part % 60)).padStart(2, "0");
  const minutes = left < 3600 ? Math.floor(left / 60) : `${Math.floor(left / 3600)}:${two(left / 60)}`;
  return h(
    "span.ev-countdown",
    { role: "timer", class: { low: left < LOW_SECONDS } },
    icon(timer.running || !left ? "clock" : "pause"),
    `${minutes}:${two(left)}`,
  );
}
