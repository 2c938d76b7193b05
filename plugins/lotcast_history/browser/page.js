// A player's page: their record and their matches, under one set of filters.
import { Remote, RemoteList, backToLobby, button, copyField, describeFormat, field, h, icon, input } from "/web/kit.js";
import { link, message, openDialog, page, redraw, route, select, shareable } from "/web/kit.js";
import { matchRow } from "./matches.js";
import { recordTable, totals } from "./record.js";
/** @import { Screen } from "/web/types.js" */
/** @import { Match } from "./matches.js" */
/** @import { PlayerRecord } from "./record.js" */

/** @typedef {Record<string, string | undefined>} Filters */

const FILTERS = ["game", "format", "result", "deck", "team", "against", "search", "bots"];
const TYPING_MS = 300;

/** @type {[string | undefined, string][]} */
const RESULTS = [
  [undefined, "Any result"],
  ["won", "Won"],
  ["lost", "Lost"],
  ["no_result", "No result"],
];
/** @type {[string | undefined, string][]} */
const OPPONENTS = [
  [undefined, "Anyone"],
  ["no", "People"],
  ["yes", "Bots"],
];

/** @param {string} subject @param {Record<string, string>} fields @returns {Screen} */
export function historyPage(subject, fields) {
  const player = new URLSearchParams(`name=${subject.replaceAll("+", "%2B")}`).get("name") || undefined;
  /** @type {Filters} */
  let filters = Object.fromEntries(FILTERS.map((name) => [name, fields[name]]));
  let typed = filters.search ?? "";
  let typing = 0;
  /** @param {string} name @param {Filters} given @param {object} [more] */
  const ask = (name, { bots, ...given }, more) => {
    const where = { ...given, bots: bots && bots === "yes" };
    return link.call(`history.${name}`, { player, where, ...more });
  };
  /** @type {Remote<PlayerRecord>} */
  const whole = new Remote(() => ask("record", {}));
  /** @type {Remote<PlayerRecord>} */
  const narrowed = new Remote((given) => ask("record", given));
  /** @type {RemoteList<Match>} */
  const matches = new RemoteList(async (before, given) => {
    const found = await ask("matches", given, { before });
    return { items: found.matches, next: found.next };
  });

  /** They are kept in the address, for Back, a reload and sharing. @param {Filters} changes */
  function narrow(changes) {
    filters = { ...filters, ...changes };
    history.replaceState(null, "", route("history", subject, filters));
    redraw();
  }

  /** @param {string} text */
  function type(text) {
    typed = text;
    clearTimeout(typing);
    typing = setTimeout(() => narrow({ search: typed.trim() || undefined }), TYPING_MS);
  }

  function clear() {
    clearTimeout(typing);
    typed = "";
    narrow(Object.fromEntries(FILTERS.map((name) => [name, undefined])));
  }

  /** @param {PlayerRecord} all @param {boolean} filtered */
  function controls({ formats }, filtered) {
    const chosen = formats.find(({ game, format }) => game === filters.game && format === filters.format);
    const named = formats.map(
      (each) => /** @type {const} */ ([each, describeFormat({ game: each.game, options: { format: each.format } })]),
    );
    const chip = (/** @type {string} */ text, /** @type {Filters} */ changes) =>
      button([text, icon("close")], () => narrow(changes), { key: text, "aria-label": `Remove the filter: ${text}` });
    return h(
      "section.panel.stack",
      { "aria-label": "Filters" },
      h(
        "div.fields",
        {},
        field("Opponent or team", input(typed, type, { type: "search", maxlength: 100 })),
        field(
          "Format",
          select(chosen, [[undefined, "Every format"], ...named], (it) =>
            narrow({ game: it?.game, format: it?.format }),
          ),
        ),
        field(
          "Result",
          select(filters.result, RESULTS, (result) => narrow({ result })),
        ),
        field(
          "Against",
          select(filters.bots, OPPONENTS, (bots) => narrow({ bots })),
        ),
      ),
      filtered &&
        h(
          "div.history-chips",
          {},
          (filters.deck || filters.team) &&
            chip(`Playing ${filters.deck || filters.team}`, { deck: undefined, team: undefined }),
          filters.against && chip(`Against ${filters.against}`, { against: undefined }),
          button("Clear the filters", clear, { key: "clear", look: "quiet" }),
        ),
    );
  }

  function draw() {
    const all = whole.get();
    if (whole.refusal?.code === "not_found")
      return message("There is no such player", h("p", {}, "Their account may have been deleted."), backToLobby());
    if (!all) return page("history", whole.status());
    const own = all.player.user === link.user;
    const filtered = Object.values(filters).some((value) => value !== undefined);
    const shown = (filtered && narrowed.get(filters)) || all;
    const heading = h(
      "header.panel.history-head",
      {},
      h(
        "div.grow",
        {},
        h("h1", {}, own ? "Your history" : all.player.name),
        h("p.hint", {}, own ? "Others see your public matches, and never your decks' names." : "Public matches"),
        own && button([icon("link"), "Share"], () => share(all.player.user)),
      ),
      totals(shown.total),
    );
    if (!all.formats.length) {
      const text = own ? "Every match that you finish is listed here." : "They have finished no public match.";
      return page(own ? "history" : "none", heading, h("p.panel.hint", {}, text));
    }
    const rows = (/** @type {Match[]} */ found) =>
      found.length ? h("ul.rooms", {}, found.map(matchRow)) : h("p.hint", {}, "No match fits these filters.");
    return page(
      own ? "history" : "none",
      heading,
      controls(all, filtered),
      h(
        "div.history-columns",
        {},
        h("section.panel", { "aria-label": "Matches" }, h("h2", {}, "Matches"), matches.draw(rows, filters)),
        h(
          "div.stack",
          {},
          filtered && narrowed.refusal && narrowed.status(),
          byDeck(shown.decks, ({ deck, team }) => narrow({ deck: own ? deck : undefined, team })),
          byOpponent(shown.against, ({ team }) => narrow({ against: team })),
        ),
      ),
    );
  }

  const [byDeck, byOpponent] = [recordTable("By deck"), recordTable("By opposing team")];
  return { draw, close: () => clearTimeout(typing) };
}

/** @param {string} user */
function share(user) {
  openDialog("Share your history", () => [
    copyField("Link to your page", shareable(route("history", user))),
    h("p.hint", {}, "It shows your public matches, with both teams and their replays."),
  ]);
}
