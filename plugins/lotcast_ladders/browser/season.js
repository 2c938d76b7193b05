// A season's page: your rating, the leaderboard, and the teams.
import {
  Remote,
  RemoteList,
  button,
  describeFormat,
  go,
  h,
  icon,
  link,
  plural,
  route,
  select,
  teamsTable,
} from "/web/kit.js";
import { closeButton, newSeasonButton } from "./organising.js";
import { figures } from "./player.js";
import { isSearching, openSearch } from "./search.js";
import { hasAccounts } from "./server.js";
import { day, needs, record } from "./words.js";
/** @import { Child } from "/web/types.js" */
/** @import { OwnSeason, Player, Season } from "./types.js" */

const everyMs = 10_000;

/** @param {string} chosen A season's id. With none, the latest that is open is shown. @returns {() => Child} */
export function seasonPage(chosen) {
  /** @type {Remote<Season[]>} */
  const seasons = new Remote(() => link.call("ladder.seasons"), { everyMs });
  /** @type {Remote<OwnSeason>} */
  const own = new Remote((season) => link.call("ladder.season", { season }), { everyMs });
  /** @type {RemoteList<Player>} */
  const board = new RemoteList((after, season) => link.call("ladder.board", { season, after }));
  /** @type {RemoteList<any>} */
  const teams = new RemoteList((after, season) => link.call("ladder.teams", { season, after }));
  const changed = () => Promise.all([own.reload(), seasons.reload()]);

  /** The lists are read again only when a match has been counted. @param {OwnSeason} season @param {Season[]} all */
  const draw = (season, all) => [
    heading(season, all, changed),
    yours(season),
    h(
      "div.ladder-columns",
      {},
      h(
        "section.panel",
        { "aria-label": "Leaderboard" },
        h("h2", {}, "Leaderboard"),
        board.draw((players) => leaderboard(season, players), season.season, season.matches, season.players),
      ),
      h(
        "section.panel",
        {},
        h("h2", {}, "Teams"),
        teams.draw(
          (rows) => (rows.length ? teamsTable(rows) : h("p.hint", {}, "No team has played a full match yet.")),
          season.season,
          season.matches,
        ),
      ),
    ),
  ];
  return () =>
    seasons.draw((all) => {
      const id = chosen || all[0]?.season;
      return id ? own.draw((season) => draw(season, all), id) : noSeasons();
    });
}

function noSeasons() {
  const text = hasAccounts()
    ? "A ladder is a season of rated matches in one format. An organiser opens one."
    : "This server has no accounts, and so no rated matches.";
  return h(
    "div.panel.message",
    {},
    h("h1", {}, "No ladder yet"),
    h("p", {}, text),
    h("div.actions", {}, newSeasonButton()),
  );
}

/** @param {OwnSeason} season @param {Season[]} all @param {() => unknown} changed */
function heading(season, all, changed) {
  const { title, open, opened, closes, players, matches, manages } = season;
  const facts = [
    describeFormat(season),
    !closes ? `Open since ${day(opened)}` : `${open ? "Closes" : "Closed"} ${day(closes)}`,
    plural(players, "player"),
    plural(matches, "match", "matches"),
  ];
  const choices = all.map((it) => /** @type {const} */ ([it.season, it.open ? it.title : `${it.title} (closed)`]));
  return h(
    "header.ladder-heading",
    {},
    h("div.grow", {}, h("h1", {}, title), h("p.hint", {}, facts.join(" · "))),
    h(
      "div.actions",
      {},
      all.length > 1 && select(season.season, choices, (id) => go(route("ladder", id)), { "aria-label": "Season" }),
      manages && open && closeButton(season, changed),
      newSeasonButton(),
    ),
  );
}

/** @param {OwnSeason} season */
function yours(season) {
  const { you, open, table } = season;
  const played = you.wins + you.losses + you.draws > 0;
  if (!open && !played && !table) return null;
  if (!link.roles.includes("account")) {
    const then = `ladder/${season.season}`;
    return h(
      "section.panel.ladder-you",
      {},
      h("p.grow", {}, "Rated matches are between accounts. Claiming your name keeps your decks and matches."),
      h("a.button", { href: route("account", "sign-in", { then }) }, "Sign in to play"),
      h("a.button.primary", { href: route("account", "claim", { then }) }, "Claim a name"),
    );
  }
  const play = table
    ? h("a.button.primary", { href: route("table", table) }, "Return to your match")
    : open &&
      !you.removed &&
      !isSearching() &&
      button([icon("bolt"), "Rated match"], () => openSearch(season), { look: "primary" });
  return h(
    "section.panel.ladder-you",
    { "aria-label": "Your rating" },
    figures(you),
    h("p.hint.grow", {}, open && needs(you)),
    played && h("a.button", { href: route("ladder", season.season, { player: you.user }) }, "Your matches"),
    play,
  );
}

/** @param {Season} season @param {Player[]} players */
function leaderboard({ season }, players) {
  if (!players.length) return h("p.hint", {}, "Nobody has played yet. The first match starts the board.");
  const row = (/** @type {Player} */ player) =>
    h(
      "tr",
      { key: player.user, class: { own: player.user === link.user, unranked: !player.rank } },
      h("td", {}, h("span.rank", { "data-rank": player.rank }, player.rank ?? "–")),
      h(
        "th.wording",
        { scope: "row" },
        h("a", { href: route("ladder", season, { player: player.user }) }, player.name),
      ),
      h("td", {}, record(player)),
      h("td.rating", {}, player.rating),
    );
  const column = (/** @type {string} */ label) =>
    h("th", { scope: "col", class: { wording: label === "Player" } }, label);
  return [
    h(
      "table.figures.leaderboard",
      {},
      h("thead", {}, h("tr", {}, ["Rank", "Player", "Record", "Rating"].map(column))),
      h("tbody", {}, players.map(row)),
    ),
    players.some(({ rank }) => !rank) && h("p.hint", {}, "Players with a dash have yet to play enough for a rank."),
  ];
}
