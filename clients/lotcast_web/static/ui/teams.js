// Which teams were played in an event or a season, and how they fared.
import { h } from "../core/dom.js";

/** @typedef {{team: string, wins: number, losses: number, draws?: number, players?: number, best?: number}} TeamRow */

const COLUMNS = /** @type {const} */ ([
  ["players", "Players"],
  ["wins", "Won"],
  ["losses", "Lost"],
  ["draws", "Drawn"],
  ["best", "Best place"],
]);

/** A draw counts as half a win. @param {TeamRow} row */
function winRate({ wins, losses, draws = 0 }) {
  const games = wins + losses + draws;
  if (!games) return "–";
  const percent = `${Math.round((100 * (wins + draws / 2)) / games)}%`;
  return [h("span.share", { style: { "--share": percent } }), percent];
}

/** @param {TeamRow[]} rows */
export function teamsTable(rows) {
  const columns = COLUMNS.filter(([name]) => name === "wins" || name === "losses" || rows.some((row) => row[name]));
  const heading = (/** @type {string} */ label) => h("th", { scope: "col" }, label);
  const line = (/** @type {TeamRow} */ row) =>
    h(
      "tr",
      { key: row.team },
      h("th.wording", { scope: "row" }, row.team),
      columns.map(([name]) => h("td", {}, row[name] ?? "")),
      h("td", {}, winRate(row)),
    );
  return h(
    "table.figures",
    { "aria-label": "Teams" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th.wording", { scope: "col" }, "Team"),
        columns.map(([, label]) => heading(label)),
        heading("Win rate"),
      ),
    ),
    h("tbody", {}, rows.map(line)),
  );
}
