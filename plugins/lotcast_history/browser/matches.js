// One finished match, as a row.
import { badge, describeFormat, gameInfo, h, route, titled, when } from "/web/kit.js";

/**
 * @typedef {{name: string, user: string | null, badge: string, team: string}} Player
 * @typedef {{room: string, replay: string, game: string, created: number, options: Record<string, any>,
 *   private: boolean, players: Player[], seat: number, deck: string, result: string, reason: string}} Match
 */

/** @param {Match} match */
export function matchRow({ room, replay, game, created, options, players, seat, deck, result, reason, ...match }) {
  const opponents = players.filter((_, at) => at !== seat);
  const named = (/** @type {Player} */ { name, user, badge: word }, /** @type {number} */ at) => [
    at > 0 && ", ",
    user ? h("a", { href: route("history", user) }, name) : name,
    badge(word),
  ];
  const theirs = opponents.flatMap(({ team }) => team || []).join(" and ");
  const date = when(created);
  const facts = [deck, describeFormat({ game, options }), titled(reason), match.private && "Private", date];
  const label = `Replay: against ${opponents.map(({ name }) => name).join(", ")}, ${date}`;
  const href = route("replay", room, { code: replay.split("/")[1] });
  return h(
    "li.history-match",
    { key: `${room} ${seat}` },
    h(`span.outcome.${result}`, {}, titled(result)),
    h("b", {}, opponents.map(named)),
    h(
      "div.about",
      {},
      theirs && h("p", {}, players[seat].team, h("i", {}, " v "), theirs),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    gameInfo(game)?.features?.includes("replay") && h("a.button", { href, "aria-label": label }, "Replay"),
  );
}
