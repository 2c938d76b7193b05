// The Watch page: live matches, running events, and recent replays by team.
import {
  Remote,
  RemoteList,
  describeFormat,
  gameInfo,
  h,
  icon,
  link,
  page,
  plural,
  route,
  select,
  when,
} from "/web/kit.js";
/** @import { RoomInfo, Screen } from "/web/types.js" */
/** @import { Format, LiveMatch, Replay } from "./types.js" */

const EVENT = "tournament";

/** @param {string} team Whose replays to show, or empty for all. @returns {Screen} */
export function watchScreen(team) {
  /** @type {Remote<{matches: LiveMatch[], total: number}>} */
  const live = new Remote(() => link.call("watch.live"), { everyMs: 3000 });
  /** @type {Remote<{rooms: RoomInfo[]}>} */
  const events = new Remote(() => link.request("list", { game: EVENT, status: "playing", limit: 100 }), {
    everyMs: 10_000,
  });
  /** @type {[team: string, matches: number][]} */
  let teams = [];
  /** @type {RemoteList<Replay>} */
  const replays = new RemoteList(
    async (after, team) => {
      const found = await link.call("watch.replays", { team, after });
      teams = found.teams;
      return found;
    },
    { everyMs: 10_000 },
  );
  const choose = (/** @type {string} */ chosen) => {
    // The address keeps it for Back and a reload, and the page stays where it is.
    history.replaceState(null, "", route("live", "", { team: (team = chosen) || undefined }));
  };
  const teamChoice = () => {
    const known = teams.some(([name]) => name === team) || !team ? teams : [...teams, [team, 0]];
    const choices = known.map(([name, count]) => /** @type {const} */ ([`${name}`, `${name} (${count})`]));
    return known.length > 0 && select(team, [["", "All teams"], ...choices], choose, { "aria-label": "Team" });
  };
  return {
    draw: () =>
      page(
        "live",
        h("h1", {}, "Watch"),
        gameInfo(EVENT) && eventList(events.get()?.rooms ?? []),
        h("section.stack", { "aria-label": "Live now" }, live.draw(liveList)),
        h(
          "section.panel",
          { "aria-label": "Recent replays" },
          h("div.watch-heading", {}, h("h2", {}, "Recent replays"), teamChoice()),
          replays.draw(replayList, team),
        ),
      ),
  };
}

/** @param {RoomInfo[]} rooms */
function eventList(rooms) {
  const row = (/** @type {RoomInfo} */ { room, options }) => {
    const { title, progress } = options;
    const facts = `${describeFormat(/** @type {Format} */ (options))} · ${plural(progress.players, "player")}`;
    return h(
      "li.wraps",
      { key: room },
      h("span.grow", {}, h("b", {}, title), h("small", {}, facts)),
      h(
        "div.actions",
        {},
        h("a.button", { href: route("events", room), "aria-label": `Standings: ${title}` }, "Standings"),
        h("a.button.primary", { href: route("top-table", room), "aria-label": `Top table: ${title}` }, "Top table"),
      ),
    );
  };
  const running = rooms.filter(({ options }) => options.progress?.phase === "rounds");
  if (!running.length) return null;
  return h("section.panel", { "aria-label": "Events" }, h("h2", {}, "Events"), h("ul.rooms", {}, running.map(row)));
}

/** @param {{matches: LiveMatch[], total: number}} lineup */
function liveList({ matches, total }) {
  const all = plural(total, "match", "matches");
  const count = total > matches.length ? `The ${matches.length} most interesting of ${all}` : total > 0 && all;
  return [
    h("div.watch-heading", {}, h("h2", {}, "Live now"), h("span.hint", {}, count)),
    matches.length
      ? h("ul.live-matches", {}, matches.map(liveCard))
      : h("p.panel.hint", {}, "No public match is being played just now. This page shows one as soon as it begins."),
  ];
}

/** @param {LiveMatch} match */
function liveCard(match) {
  const { room, standing, audience, occasion, players } = match;
  const side = (/** @type {LiveMatch["players"][0]} */ { name, team }, /** @type {number} */ seat) => {
    const [left, whole] = standing.scores[seat] ?? [];
    return h(
      "div.contender",
      {},
      h("b", {}, name),
      !!whole && h("span.score", {}, left, h("small", {}, ` / ${whole} ${standing.unit}`)),
      team && h("small.team", {}, team),
      !!whole && h("span.meter", { style: { "--share": `${(100 * left) / whole}%` } }),
    );
  };
  return h(
    "li",
    { key: room },
    h(
      "a.live-match",
      { href: route("watch", room) },
      h(
        "div.about",
        {},
        h("span.stage", {}, standing.stage || "Live"),
        h("span.grow", { class: { occasion: !!occasion } }, occasion || describeFormat(match)),
        h(
          "span.audience",
          { title: plural(audience, "spectator") },
          icon("eye"),
          audience,
          h("span.spoken", {}, " watching"),
        ),
      ),
      players.map(side),
    ),
  );
}

/** @param {Replay[]} replays */
function replayList(replays) {
  const row = (/** @type {Replay} */ replay) => {
    const { room, players, winners, ended } = replay;
    const names = players.map(({ name }) => name).join(" v ");
    const teams = players.every(({ team }) => team) && players.map(({ team }) => team).join(" v ");
    const won = `${winners.map((seat) => players[seat].name).join(" and ")} won`;
    const facts = [teams && names, won, describeFormat(replay), when(ended)];
    return h(
      "li",
      { key: room },
      h("span.grow", {}, h("b", {}, teams || names), h("small", {}, facts.filter(Boolean).join(" · "))),
      h("a.button", { href: route("replay", room), "aria-label": `Replay: ${names}` }, "Replay"),
    );
  };
  if (!replays.length) return h("p.hint", {}, "No public match has been played out lately.");
  return h("ul.rooms", {}, replays.map(row));
}
