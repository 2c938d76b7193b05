// The cut, drawn from its first round to the final.
import { h, route } from "/web/kit.js";
import { openGame } from "./following.js";
import { side } from "./pairings.js";
/** @import { FollowedEvent } from "./following.js" */
/** @import { Match, Round } from "./types.js" */

const NAMES = new Map([
  [1, "Final"],
  [2, "Semi-finals"],
  [4, "Quarter-finals"],
]);

/** @param {FollowedEvent} event */
export function bracket(event) {
  const rounds = event.rounds.filter(({ elimination }) => elimination);
  const seeded = new Set(rounds[0].matches.flatMap(({ players }) => players));
  const seeds = event.state.standings.map(({ player }) => player).filter((player) => seeded.has(player));
  for (let last = rounds[rounds.length - 1]; last.matches.length > 1;) rounds.push((last = following(last)));
  const box = (/** @type {Round} */ round, /** @type {Match} */ match) => {
    const line = (/** @type {number} */ at) => {
      const player = match.players[at];
      const empty = h("span.ev-side.bye", {}, match.over ? "Bye" : "To come");
      return h(
        "div",
        {},
        h("small", {}, player && seeds.indexOf(player) + 1),
        player ? side(event, round, match, player) : empty,
      );
    };
    const game = openGame(match);
    const props = game ? { href: route("watch", game.room, { code: game.code }), title: "Watch" } : {};
    return h("li", {}, h(game ? "a.ev-box.live" : "div.ev-box", props, line(0), line(1)));
  };
  const column = (/** @type {Round} */ round) =>
    h(
      "section",
      { key: round.name },
      h("h3", {}, round.name),
      h(
        "ol",
        {},
        round.matches.map((match) => box(round, match)),
      ),
    );
  return h("div.ev-bracket", { role: "group", "aria-label": "Bracket", tabindex: 0 }, rounds.map(column));
}

/** A round that has yet to be paired, with the winners so far. @param {Round} round @returns {Round} */
function following(round) {
  const count = round.matches.length / 2;
  const matches = Array.from({ length: count }, (_, at) => ({
    players: round.matches.slice(2 * at, 2 * at + 2).map(({ winner }) => winner ?? ""),
  }));
  return { ...round, name: NAMES.get(count) ?? `Top ${2 * count}`, matches };
}
