import { button, h, link } from "/web/kit.js";
import { openList } from "./lists.js";
/** @import { FollowedEvent } from "./following.js" */

/** Some or all of the standings. After a cut has begun, they go by place. @param {FollowedEvent} event @param {{from?: number, to?: number, plain?: boolean}} [part] */
export function standings(event, { from = 0, to, plain } = {}) {
  const { standings, places, entrants } = event.state;
  const lines = new Map(standings.map((line) => [line.player, line]));
  const row = (/** @type {string} */ player, /** @type {number} */ at) => {
    const { points = 0, losses = 0, sos = 0, extended = 0 } = lines.get(player) ?? {};
    const { name, team, dropped } = entrants[player];
    const list = !plain && event.listsArePublic && event.entryName;
    return h(
      "tr",
      { key: player, class: { mine: player === link.user, dropped } },
      h("td", {}, from + at + 1),
      h(
        "th",
        { scope: "row" },
        h("span.ev-name", {}, name),
        dropped && h("small", {}, " dropped"),
        list
          ? button(team || "List", () => openList(event, player), { look: "quiet", title: `${name}'s ${list}` })
          : team && h("small.ev-team", {}, team),
      ),
      h("td", {}, h("b", {}, `${points}–${losses}`)),
      h("td", {}, sos.toFixed(3)),
      h("td", {}, extended.toFixed(3)),
    );
  };
  const heading = (/** @type {string} */ label, /** @type {string} */ title = label) =>
    h("th", { scope: "col", title }, label);
  return h(
    "table.ev-standings",
    { "aria-label": "Standings" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heading("#", "Place"),
        heading("Player"),
        heading("W–L", "Wins and losses. A win is a point."),
        heading("SoS", "Strength of schedule"),
        heading("Ext.", "Extended strength of schedule"),
      ),
    ),
    h("tbody", {}, places.slice(from, to).map(row)),
  );
}
