import { h } from "../core/dom.js";
/** @import { Child, VNode } from "../core/dom.js" */
/** @import { GameView, Narration } from "../types.js" */

const LINES_IN_A_BLOCK = 16;
const SERVER_EVENTS = ["fault", "restarted", "updated", "undone"];
const EMPTY = h("span.hint", {}, "What happens is written here.");

/** By their first event. The browser skips the blocks that are out of sight. @type {WeakMap<Narration, {key: string, node: VNode}>} */
const blocks = new WeakMap();
/** A log only grows. @type {WeakMap<Narration[], {length: number, node: VNode}>} */
const logs = new WeakMap();

/** A list that stays at its end, unless the reader has scrolled back. @param {string} label @param {Child} content */
export function feed(label, content) {
  return h("div.feed", { tabindex: 0, role: "log", "aria-label": label }, h("div", {}, content));
}

/** @param {Narration[]} events @param {GameView} view @param {Child} [earlier] Goes above the first line. */
export function log(events, view, earlier) {
  let known = logs.get(events);
  if (known?.length !== events.length) {
    const node = h("div.lines", {}, events.length ? inBlocks(events, view) : EMPTY);
    logs.set(events, (known = { length: events.length, node }));
  }
  return h("section.log", {}, h("h2.caption", {}, "Log"), feed("Log", [earlier, known.node]));
}

/**
 * The events that were undone. An `undone` event lists the public ones, and what was told to this seat alone in their
 * midst goes with them.
 * @param {Narration[]} events
 */
export function takenBack(events) {
  const struck = new Set(events.filter(({ voided }) => voided));
  /** @type {Narration[]} */
  const standing = [];
  for (const event of events) {
    if (!SERVER_EVENTS.includes(event.type)) standing.push(event);
    if (event.type !== "undone") continue;
    for (let left = event.lines?.length ?? 0, last; left && (last = standing.pop()); struck.add(last)) {
      if (last.text === event.lines[left - 1]) left -= 1;
    }
  }
  return struck;
}

/** @param {Narration[]} events @param {GameView} view */
function inBlocks(events, { headings = [], highlights = [], notices = [], opens }) {
  const struck = takenBack(events);
  const line = (/** @type {Narration} */ event) => {
    const { type, text } = event;
    const looks = {
      heading: headings.includes(type),
      highlight: highlights.includes(type) || opens?.(event),
      server: SERVER_EVENTS.includes(type),
      noted: notices.includes(type),
    };
    return h(
      "p",
      { class: looks },
      struck.has(event) ? [h("s", {}, text), h("span.spoken", {}, " Taken back.")] : text,
    );
  };
  return Array.from({ length: Math.ceil(events.length / LINES_IN_A_BLOCK) }, (_, at) => {
    const lines = events.slice(at * LINES_IN_A_BLOCK, (at + 1) * LINES_IN_A_BLOCK);
    const key = lines.map((each) => +struck.has(each)).join("");
    let known = blocks.get(lines[0]);
    if (known?.key !== key) blocks.set(lines[0], (known = { key, node: h("div.block", {}, lines.map(line)) }));
    return known.node;
  });
}
