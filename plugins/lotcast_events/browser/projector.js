// An event for a room full of people: large type, nothing to click, and pages that turn by themselves.
import { h, redraw } from "/web/kit.js";
import { bracket } from "./bracket.js";
import { FollowedEvent } from "./following.js";
import { matchRow } from "./pairings.js";
import { standings } from "./standings.js";
import { facts, status } from "./summary.js";
/** @import { Child, Screen } from "/web/types.js" */

const PAGE_MS = 10_000;
/** What fits one column, whose type is sized by the window's height. */
const ROWS = 12;

/** @param {string} id @returns {Screen} */
export function projectorScreen(id) {
  const event = new FollowedEvent(id);
  const turning = setInterval(redraw, PAGE_MS);
  return {
    draw: () => event.draw(() => board(event)),
    close() {
      clearInterval(turning);
      event.close();
    },
  };
}

/** The pairings during a round, the standings between rounds, and the bracket in the cut. @param {FollowedEvent} event */
export function board(event) {
  const { settings, round, entrants, places, notable } = event.state;
  const latest = event.rounds[event.rounds.length - 1];
  const names = Object.values(entrants);
  /** @type {[count: number, (from: number, to: number) => Child]} */
  const [count, column] = !round
    ? [names.length, (from, to) => h("ul.ev-matches", {}, names.slice(from, to).map(entrant))]
    : event.playing
      ? [
          latest.matches.length,
          (from, to) =>
            h(
              "ol.ev-matches",
              {},
              latest.matches.slice(from, to).map((match, at) => matchRow(event, latest, match, from + at + 1)),
            ),
        ]
      : [places.length, (from, to) => standings(event, { from, to, plain: true })];
  const across = count > ROWS && innerWidth > 1.3 * innerHeight ? 2 : 1;
  const pages = Math.ceil(count / (ROWS * across)) || 1;
  const shown = Math.floor(Date.now() / PAGE_MS) % pages;
  const starts = Array.from({ length: across }, (_, at) => (shown * across + at) * ROWS);
  return h(
    "main.ev-projector",
    {},
    h(
      "header.ev-head",
      {},
      h("div.grow", {}, h("h1", {}, settings.title), h("p.hint", {}, facts(event))),
      status(event),
    ),
    round?.elimination
      ? bracket(event)
      : h(
          "div.ev-columns",
          {},
          starts.map((from) => h("div", {}, from < count && column(from, from + ROWS))),
        ),
    h(
      "footer",
      {},
      h("span.grow", {}, notable.at(-1)?.text),
      pages > 1 && !round?.elimination && `${shown + 1} / ${pages}`,
    ),
  );
}

/** @param {import("./types.js").Entrant} entrant */
function entrant({ name, checked_in }) {
  const standing = h("small.ev-outcome", {}, checked_in ? "Checked in" : "Not checked in");
  return h("li.ev-match", { key: name }, h("span.ev-name.grow", {}, name), standing);
}
