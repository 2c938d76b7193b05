// The lobby.
import { h } from "../core/dom.js";
import { slot } from "../core/extensions.js";
import { loadGame, loaded, modules } from "../core/games.js";
import { link } from "../core/link.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { page } from "../ui/page.js";
import { nameField } from "./identity.js";
import { lobbyLists } from "./lists.js";
import { openNewTable } from "./new-table.js";
/** @import { GameInfo, Screen } from "../types.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Way } from "./new-table.js" */

/** @type {[Way, IconName, string, string][]} */
const WAYS = [
  ["bot", "bot", "Play the bot", "Start at once, at your own pace"],
  ["invite", "link", "Invite by link", "A private table for friends"],
  ["quick", "bolt", "Quick match", "Meet the next player who asks"],
  ["open", "table", "Open a table", "Anyone here may sit down"],
];

/** @returns {Screen} */
export function homeScreen() {
  const lists = lobbyLists();
  const name = nameField();
  const featured = link.games.find((game) => modules.get(game.name)?.home);
  if (featured) loadGame(featured.name);
  const others = link.games.filter((game) => game !== featured);
  return {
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
        lists(slot("lobby")),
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
    quick: !drop_in && features.includes("quick"),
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
