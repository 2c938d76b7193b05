// A round's tables, and what a judge can decide about them.
import { button, closeDialog, h, link, openDialog, route } from "/web/kit.js";
import { openGame, wins } from "./following.js";
/** @import { FollowedEvent } from "./following.js" */
/** @import { Match, Round } from "./types.js" */

const REASONS = new Map([
  ["no_show", "No-show"],
  ["at_time", "At time"],
  ["time", "On the clock"],
  ["away", "Left the table"],
  ["dropped", "Drop"],
  ["awarded", "Awarded"],
  ["conceded", "Conceded"],
  ["cancelled", "Cancelled"],
]);

/** @param {Match} match */
function outcome(match) {
  const { games = [], over, corrected, call } = match;
  if (call) return "Judge called";
  if (corrected) return "Judge's ruling";
  if (!games.length) return "";
  return openGame(match) ? "In play" : (REASONS.get(games.at(-1)?.reason ?? "") ?? (over ? "Played" : ""));
}

/** One player of a match, with their games won if it has several. @param {FollowedEvent} event @param {Round} round @param {Match} match @param {string} player */
export function side(event, round, match, player) {
  const won = match.winner === player;
  const mark =
    round.best_of > 1 && match.games && !match.corrected ? wins(match, player) : match.over && (won ? "W" : "L");
  return h(
    "span.ev-side",
    { key: player, class: { won, lost: match.over && !won, mine: player === link.user } },
    h("span.ev-name", {}, event.name(player)),
    mark !== false && mark !== undefined && h("b.ev-mark", {}, mark),
  );
}

/** @param {FollowedEvent} event @param {Round} round @param {Match} match @param {number} table @param {import("/web/types.js").Child} [actions] */
export function matchRow(event, round, match, table, actions) {
  const [first, second] = match.players.map((player) => side(event, round, match, player));
  return h(
    "li.ev-match",
    { key: table, class: { called: !!match.call } },
    h("span.ev-table", { title: "Table" }, second ? table : "–"),
    h("span.ev-sides", {}, first, second ?? h("span.ev-side.bye", {}, "Bye")),
    h("small.ev-outcome", {}, outcome(match)),
    actions && h("span.actions", {}, actions),
  );
}

/** @param {FollowedEvent} event @param {number} number From 1. */
export function pairings(event, number) {
  const { rounds } = event;
  const round = rounds[number - 1];
  const decides = event.judging && !event.ended && number === rounds.length;
  const row = (/** @type {Match} */ match, /** @type {number} */ at) =>
    match.players.length > 0 &&
    matchRow(event, round, match, at + 1, [
      links(match, at + 1),
      decides &&
        match.games &&
        button(match.over ? "Correct…" : "Decide…", () => openRuling(event, match, number, at + 1), { look: "quiet" }),
    ]);
  return h("ol.ev-matches", { "aria-label": round.name }, round.matches.map(row));
}

/** @param {Match} match @param {number} table */
function links(match, table) {
  const games = (match.games ?? []).filter(({ unplayed }) => !unplayed);
  return games.map(({ room, code, reason }, at) => {
    const seated = match.players.includes(link.user);
    const [screen, verb] = reason ? ["replay", "Replay"] : seated ? ["table", "Play"] : ["watch", "Watch"];
    const label = reason && games.length > 1 ? `Game ${at + 1}` : verb;
    return h(
      "a.button.quiet",
      { key: room, href: route(screen, room, { code }), "aria-label": `${label}: table ${table}` },
      label,
    );
  });
}

/** @param {FollowedEvent} event @param {Match} match @param {number} round @param {number} table */
export function openRuling(event, match, round, table) {
  const rule = (/** @type {string} */ label, /** @type {string | null} */ winner) =>
    button(label, () => event.room.call("staff.correct", { round, table, winner }).then(closeDialog), {
      look: "option",
    });
  openDialog(`The result at table ${table}`, () =>
    h(
      "div.stack.menu",
      {},
      h("p", {}, "Everyone sees your ruling.", openGame(match) && " It ends the game that is being played."),
      match.players.map((player) => rule(`${event.name(player)} wins`, player)),
      rule("Both lose", null),
    ),
  );
}
