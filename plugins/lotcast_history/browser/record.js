// Wins and losses: in all, and in groups.
import { button, h } from "/web/kit.js";

/**
 * @typedef {{won: number, lost: number, no_result: number}} Counts
 * @typedef {Counts & {deck?: string, team: string}} Group
 * @typedef {{player: {user: string, name: string}, total: Counts, formats: (Counts & {game: string, format: string})[],
 *   decks: Group[], against: Group[]}} PlayerRecord
 */

const FIRST_ROWS = 8;

/** Of the matches that had a result. @param {Counts} counts */
function winRate({ won, lost }) {
  return won + lost ? `${Math.round((100 * won) / (won + lost))}%` : "–";
}

/** @param {Counts} counts */
export function totals(counts) {
  const { won, lost, no_result } = counts;
  const figure = (/** @type {string} */ name, /** @type {number | string} */ value) =>
    h("div", {}, h("dt.caption", {}, name), h("dd", {}, value.toLocaleString()));
  return h(
    "dl.history-totals",
    {},
    figure("Played", won + lost + no_result),
    figure("Won", won),
    figure("Lost", lost),
    figure("Win rate", winRate(counts)),
  );
}

/** Gives a function that draws a table of groups, any of which can be chosen as a filter. @param {string} title */
export function recordTable(title) {
  let length = FIRST_ROWS;
  return (/** @type {Group[]} */ groups, /** @type {(group: Group) => void} */ choose) => {
    const row = (/** @type {Group} */ group) => {
      const { deck, team, won, lost } = group;
      const name = [h("b", {}, deck || team), deck && h("small", {}, team)];
      const pick = h("button", { type: "button", title: "Show only these", onclick: () => choose(group) }, name);
      return h(
        "tr",
        { key: `${deck} ${team}` },
        h("th", { scope: "row" }, pick),
        [won, lost, winRate(group)].map((value) => h("td", {}, value.toLocaleString())),
      );
    };
    const heads = ["Won", "Lost", "Rate"].map((text) => h("th.caption", { scope: "col" }, text));
    return (
      groups.length > 0 &&
      h(
        "section.panel.history-record",
        { key: title, "aria-label": title },
        h(
          "table",
          {},
          h("thead", {}, h("tr", {}, h("th", { scope: "col" }, h("h2", {}, title)), heads)),
          h("tbody", {}, groups.slice(0, length).map(row)),
        ),
        groups.length > length && button("Show more", () => (length *= 5), { look: "quiet" }),
      )
    );
  };
}
