// What the table makes of the duel's events and results.
/** @import { Endings, Narration } from "/web/types.js" */

const ACTIONS = ["played", "activated", "resolved", "rerolling", "claimed", "passed"];

export const headings = ["round", "upkeep"];
export const highlights = ["defeated", "eliminated", "won"];
export const notices = ["mended", "mend_waits", "mend_skipped"];

/** Whether it is an action's first line, so that what follows belongs under it. @param {Narration} event */
export function opens({ type, timing, ahead_of }) {
  return ACTIONS.includes(type) || timing === "action" || timing === "power" || !!ahead_of;
}

/** The latest action or other turn of events, and then all that it has led to. @param {Narration[]} log */
export function latestOf(log) {
  const at = log.findLastIndex(
    (event) => opens(event) || [...headings, "mended", "undone", "fault"].includes(event.type),
  );
  return at < 0 ? [] : log.slice(at);
}

/** @type {Endings} */
export const endings = new Map(
  Object.entries({
    defeated: ({ whose }) => `${whose} last character was defeated.`,
    out_of_cards: ({ who }) => `${who} ran out of cards.`,
    card: "A card decided it.",
  }),
);
