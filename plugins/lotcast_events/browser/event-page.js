// An event's page, for players, staff and spectators alike.
import {
  RemoteList,
  alertTurn,
  badge,
  button,
  confirmThen,
  copyField,
  download,
  h,
  link,
  notice,
  openDialog,
  page,
  route,
  select,
  teamsTable,
} from "/web/kit.js";
import { bracket } from "./bracket.js";
import { ownPart } from "./entering.js";
import { FollowedEvent, openGame } from "./following.js";
import { staffPanel } from "./organising.js";
import { pairings } from "./pairings.js";
import { standings } from "./standings.js";
import { facts, status } from "./summary.js";
/** @import { Child, Screen } from "/web/types.js" */
/** @import { Entrant, Line } from "./types.js" */

const NOTICES_SHOWN = 2;

/** @param {string} id @param {Record<string, string>} fields @returns {Screen} */
export function eventScreen(id, { tab, judge }) {
  const event = new FollowedEvent(id);
  /** @type {RemoteList<Line>} */
  const log = new RemoteList(async (before) => {
    const items = await link.call("events.log", { room: id, code: event.code, before });
    return { items, next: items.at(-1)?.number > 1 ? items.at(-1).number : null };
  });
  /** Undefined follows the latest. @type {number | undefined} */
  let round;
  let calledTo = "";
  const keepTab = () => history.replaceState(null, "", route("events", id, { tab }));

  event.onChange = () => {
    if (judge) event.room.call("staff.accept", { code: judge }).then(keepTab);
    judge = "";
    const own = event.matches.find(({ players }) => players.includes(link.user));
    const table = (own && openGame(own)?.room) ?? "";
    if (table && table !== calledTo) dispatchEvent(new Event("lotcast:seated"));
    calledTo = table;
    alertTurn(event.judging && !event.ended && event.matches.some(({ call }) => call));
  };

  function roundPanel() {
    const { rounds } = event;
    const choices = rounds.map(({ name }, at) => /** @type {const} */ ([at + 1, name]));
    const shown = round ?? rounds.length;
    const choose = (/** @type {number} */ number) => (round = number < rounds.length ? number : undefined);
    return [rounds.length > 1 && select(shown, choices, choose, { "aria-label": "Round" }), pairings(event, shown)];
  }

  /** @returns {[name: string, label: string, draw: () => Child][]} */
  function tabs() {
    const { round: latest, teams, logged } = event.state;
    const whole = event.rounds.findLast((each) => !each.elimination && each.matches.every(({ over }) => over));
    const asOf = `${whole ? `After ${whole.name.toLowerCase()}` : "No round is over yet"}. Ties go by strength of schedule, then its extension, then by lot.`;
    /** @type {[unknown, string, string, () => Child][]} */
    const all = [
      [latest, "pairings", "Pairings", roundPanel],
      [latest, "standings", "Standings", () => [standings(event), h("p.hint", {}, asOf)]],
      [latest?.elimination, "bracket", "Bracket", () => bracket(event)],
      [true, "players", "Players", () => players(event)],
      [
        teams.length,
        "teams",
        "Teams",
        () => [teamsTable(teams), h("p.hint", {}, "Byes, no-shows and mirror matches are left out.")],
      ],
      [true, "log", "Log", () => [log.draw((lines) => h("ol.ev-log", {}, lines.map(logLine)), logged), seed(event)]],
    ];
    return all.flatMap(([shown, ...rest]) => (shown ? [rest] : []));
  }

  function draw() {
    const { settings, notable, phase, round: latest } = event.state;
    const offered = tabs();
    const usual = latest?.elimination ? "bracket" : phase === "finished" ? "standings" : "";
    const [current, , panel] = offered.find(([name]) => name === (tab ?? usual)) ?? offered[0];
    const choose = (/** @type {string} */ name) => () => ((tab = name), keepTab());
    return page(
      "events",
      h(
        "header.ev-head",
        {},
        h("div.grow", {}, h("h1", {}, settings.title), h("p.hint", {}, facts(event))),
        status(event),
      ),
      settings.about && h("p.ev-about", {}, settings.about),
      ownPart(event),
      notable.length > 0 &&
        notice(
          "plain",
          notable.slice(-NOTICES_SHOWN).map(({ text }) => h("div", {}, text)),
        ),
      staffPanel(event),
      h(
        "div.ev-tabs",
        {},
        h(
          "nav",
          { "aria-label": "Event" },
          offered.map(([name, label]) =>
            h("button", { key: name, type: "button", "aria-current": name === current, onclick: choose(name) }, label),
          ),
        ),
        h(
          "div.actions",
          {},
          latest && !event.ended && h("a.button.quiet", { href: route("top-table", id) }, "Top table"),
          button("Share…", () => openSharing(event), { key: "share", look: "quiet" }),
          latest && button("Export…", () => openExport(event), { key: "export", look: "quiet" }),
        ),
      ),
      h("section.panel.stack.ev-panel", { key: current }, panel()),
    );
  }

  return {
    draw: () => event.draw(draw),
    close() {
      alertTurn(false);
      event.close();
    },
  };
}

/** @param {FollowedEvent} event */
function players(event) {
  const { state, room } = event;
  const registering = state.phase === "registration";
  const drops = !event.ended && (event.organising || (event.judging && !state.entrants[link.user]));
  const row = (/** @type {[string, Entrant]} */ [player, { name, badge: word, checked_in, dropped, team }]) => {
    const remove = () =>
      confirmThen(`Drop ${name}?`, "They lose any match in progress.", "Drop", () =>
        room.call("staff.remove", { player }),
      );
    const checkIn = () => room.call("staff.check_in", { player });
    const standing = dropped ? "Dropped" : registering ? (checked_in ? "Checked in" : "Not checked in") : team;
    return h(
      "li",
      { key: player },
      h("span.grow", {}, h("b.ev-name", {}, name), " ", badge(word), h("small", {}, standing)),
      event.judging &&
        registering &&
        !checked_in &&
        button("Check in", checkIn, { key: "in", "aria-label": `Check in ${name}` }),
      drops && !dropped && button("Drop…", remove, { key: "drop", look: "quiet", "aria-label": `Drop ${name}` }),
    );
  };
  const entrants = Object.entries(state.entrants).sort(([, a], [, b]) => a.name.localeCompare(b.name));
  const invite = registering && copyField("Link for players", event.link("events"));
  return [
    invite,
    entrants.length ? h("ul.ev-players", {}, entrants.map(row)) : h("p.hint", {}, "Nobody has registered yet."),
  ];
}

/** @param {Line} line */
function logLine({ number, at, text }) {
  const time = new Date(at * 1000);
  const short = time.toLocaleTimeString(undefined, { timeStyle: "short" });
  return h("li", { key: number }, h("time", { title: time.toLocaleString() }, short), h("span.grow", {}, text));
}

/** @param {FollowedEvent} event */
function seed({ state: { seed, commitment } }) {
  return h(
    "div.fields",
    { key: "seed" },
    copyField("SHA-256 of the pairings' seed", commitment),
    seed && copyField("Seed", seed),
  );
}

/** @param {FollowedEvent} event */
function openSharing(event) {
  openDialog("Share this event", () => [
    copyField("Link for players and spectators", event.link("events")),
    copyField("For a projector", event.link("projector")),
    copyField("The top table, from round to round", event.link("top-table")),
    copyField("The same as a clean view for streaming", event.link("top-stream")),
  ]);
}

/** @param {FollowedEvent} event */
function openExport({ state, room }) {
  const { title } = state.settings;
  const sheet = (/** @type {string} */ label, /** @type {string} */ name) =>
    button(label, async () => download(`${title} ${name}.csv`, await room.call("export.csv", { sheet: name })));
  const whole = async () => download(`${title}.json`, JSON.stringify(await room.call("export.json"), null, 1));
  openDialog("Export", () =>
    h(
      "div.stack.menu",
      {},
      sheet("Standings as CSV", "standings"),
      sheet("Pairings as CSV", "pairings"),
      state.teams.length > 0 && sheet("Teams as CSV", "teams"),
      button("Everything as JSON", whole),
    ),
  );
}
