// The lobby.
import { h } from "../core/dom.js";
import { slot } from "../core/extensions.js";
import { gameInfo, loadGame, loaded, modules } from "../core/games.js";
import { link, listen } from "../core/link.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { page } from "../ui/page.js";
import { nameField } from "./identity.js";
import { Listing } from "./listing.js";
import { openNewTable } from "./new-table.js";
/** @import { GameInfo, RoomInfo, Screen } from "../types.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Way } from "./new-table.js" */

const REFRESH_MS = 4000;

/** @type {[Way, IconName, string, string][]} */
const WAYS = [
  ["bot", "bot", "Play the bot", "Start at once, at your own pace"],
  ["invite", "link", "Invite by link", "A private table for friends"],
  ["quick", "bolt", "Quick match", "Meet the next player who asks"],
  ["open", "table", "Open a table", "Anyone here may sit down"],
];

/** @returns {Screen} */
export function homeScreen() {
  const mine = new Listing({
    title: "Your unfinished games",
    empty: "Matches that you leave wait for you here.",
    filter: { mine: true, status: ["waiting", "playing"] },
  });
  const open = new Listing({
    title: "Open tables",
    empty: "Nobody is waiting. Open a table, and it shows here.",
    filter: { status: "waiting" },
  });
  const live = new Listing({
    title: "Live now",
    empty: "No public match is being played.",
    filter: { status: "playing" },
  });
  const replays = new Listing({
    title: "Your replays",
    empty: "Every match that you finish can be replayed.",
    filter: { mine: true, status: "finished" },
  });
  const refresh = () => document.hidden || [mine, open, live, replays].forEach((each) => each.refresh());
  const timer = setInterval(refresh, REFRESH_MS);
  const stop = listen(({ type }) => type === "welcome" && refresh());
  const name = nameField();
  const featured = link.games.find((game) => modules.get(game.name)?.home);
  if (featured) loadGame(featured.name);
  const isMine = (/** @type {RoomInfo} */ info) => mine.rooms.some(({ room }) => room === info.room);
  /** @param {RoomInfo} info @returns {[string, string] | null} */
  const visit = (info) => {
    if (gameInfo(info.game)?.drop_in) return isMine(info) ? null : ["table", "Visit"];
    return isMine(info) || info.table?.spectators === false ? null : ["watch", "Watch"];
  };
  const others = link.games.filter((game) => game !== featured);
  return {
    close() {
      clearInterval(timer);
      stop();
    },
    draw: () =>
      page(
        "",
        hero(featured, name()),
        featured &&
          h(
            "div.ways",
            {},
            waysOf(featured).map(([way, mark, title, hint]) =>
              h(
                "button.way",
                { type: "button", class: { first: way === "bot" }, onclick: () => openNewTable(featured, way) },
                icon(mark),
                h("b", {}, title),
                h("small", {}, hint),
              ),
            ),
          ),
        featured && note(featured),
        slot("lobby"),
        h(
          "div.listings",
          {},
          mine.draw(() => ["table", "Resume"]),
          open.draw((info) => (isMine(info) ? null : ["table", "Join"])),
          live.draw(visit),
          replays.draw(() => ["replay", "Replay"]),
        ),
        others.length > 0 &&
          h(
            "section.panel",
            {},
            h("h2", {}, featured ? "Other games" : "Games"),
            h("ul.rooms", {}, others.map(otherGame)),
          ),
      ),
  };
}

/** @param {GameInfo} game */
function waysOf({ bots, drop_in, features = [] }) {
  const offered = {
    bot: !drop_in && bots.length > 0,
    quick: !drop_in && features.length > 0,
    invite: !drop_in,
    open: true,
  };
  return WAYS.filter(([way]) => offered[way]);
}

/** @param {GameInfo | undefined} featured @param {import("../core/dom.js").Child} name */
function hero(featured, name) {
  const home = featured && modules.get(featured.name)?.home;
  const catalogue = featured && loaded.get(featured.name)?.reference.catalogue;
  const guide =
    featured &&
    home?.guide &&
    button([icon("book"), "How to play"], async () =>
      home.guide?.((await loadGame(featured.name)).reference.catalogue),
    );
  return h(
    "section.hero",
    {},
    h(
      "div.pitch",
      {},
      h("h1", {}, "Cast your lot."),
      h("p", {}, home?.pitch ?? "Choose a game below."),
      h("div.copy", {}, name, guide),
    ),
    catalogue && home?.picture && h("div.hero-picture", { "aria-hidden": true }, home.picture(catalogue)),
  );
}

/** @param {GameInfo} featured */
function note({ name }) {
  const catalogue = loaded.get(name)?.reference.catalogue;
  return catalogue && modules.get(name)?.home?.note?.(catalogue);
}

/** @param {GameInfo} game */
function otherGame(game) {
  const seats = game.min_seats === game.max_seats ? game.min_seats : `${game.min_seats} to ${game.max_seats}`;
  const about = game.drop_in ? "A lasting room: people come and go" : `${seats} players`;
  const starts = waysOf(game).map(([way, , title]) => {
    const label = game.drop_in ? "Start one" : title;
    return button(label, () => openNewTable(game, way), { "aria-label": `${label}: ${game.title}` });
  });
  return h("li.wraps", { key: game.name }, h("span.grow", {}, h("b", {}, game.title), h("small", {}, about)), starts);
}
