// The lobby: the server's games, the ways to start the chosen one, and the lists of rooms.
import { h } from "../core/dom.js";
import { slot } from "../core/extensions.js";
import { loadGame, loaded, modules } from "../core/games.js";
import { link } from "../core/link.js";
import { recall, remember } from "../core/storage.js";
import { plural } from "../core/words.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { page } from "../ui/page.js";
import { nameField } from "./identity.js";
import { lobbyLists } from "./lists.js";
import { openNewTable } from "./new-table.js";
/** @import { Child } from "../core/dom.js" */
/** @import { GameInfo, Screen } from "../types.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Way } from "./new-table.js" */

/** @typedef {[way: Way, mark: IconName, title: string, hint: string]} Start */

/** @type {Start[]} */
const WAYS = [
  ["bot", "bot", "Play the bot", "Start at once, at your own pace"],
  ["invite", "link", "Invite by link", "A private table for friends"],
  ["quick", "bolt", "Quick match", "Meet the next player who asks"],
  ["open", "table", "Open a table", "Anyone here may sit down"],
];
/** @type {Start} */
const LASTING_ROOM = ["open", "table", "Start one", "Invite others now or later"];
const CHOSEN = "lobby-game";

/** @returns {Screen} */
export function homeScreen() {
  const lists = lobbyLists();
  const name = nameField();
  const games = link.games.toSorted((a, b) => prominence(b) - prominence(a));
  /** @type {GameInfo | undefined} */
  let chosen = games.find((game) => game.name === recall(CHOSEN, "")) ?? games[0];
  if (chosen) loadGame(chosen.name);

  /** @param {GameInfo} game */
  function tab(game) {
    const onclick = () => {
      remember(CHOSEN, (chosen = game).name);
      loadGame(game.name);
    };
    const pressed = String(game === chosen);
    return h("button.game-tab", { type: "button", key: game.name, "aria-pressed": pressed, onclick }, game.title);
  }

  return {
    draw: () =>
      page(
        "",
        games.length > 1 && h("div.game-tabs", { role: "group", "aria-label": "Games" }, games.map(tab)),
        hero(chosen, name()),
        chosen && [ways(chosen), note(chosen)],
        lists(slot("lobby")),
      ),
  };
}

/** A newcomer first sees a game that can be played at once, and one with a picture if there is any. @param {GameInfo} game */
function prominence({ name, drop_in }) {
  return (drop_in ? 0 : 2) + (modules.get(name)?.home?.picture ? 1 : 0);
}

/** @param {GameInfo} game */
function ways(game) {
  const { bots, drop_in, max_seats, features = [] } = game;
  const company = max_seats > 1;
  const offered = {
    bot: company && bots.length > 0,
    quick: company && features.includes("quick"),
    invite: company,
    open: true,
  };
  const starts = drop_in ? [LASTING_ROOM] : WAYS.filter(([way]) => offered[way]);
  const buttons = starts.map(([way, mark, title, hint], at) =>
    h(
      "button.way",
      {
        type: "button",
        class: { first: at === 0 },
        onclick: () => openNewTable(game, way),
      },
      icon(mark),
      h("b", {}, title),
      h("small", {}, hint),
    ),
  );
  return h("div.ways", {}, buttons);
}

/** @param {GameInfo | undefined} game @param {Child} name */
function hero(game, name) {
  const home = game && modules.get(game.name)?.home;
  const catalogue = game && loaded.get(game.name)?.reference.catalogue;
  const guide =
    game &&
    home?.guide &&
    button([icon("book"), "How to play"], async () => home.guide?.((await loadGame(game.name)).reference.catalogue));
  const picture = home?.picture ? catalogue && home.picture(catalogue) : game && h("p.emblem", {}, [...game.title][0]);
  return h(
    "section.hero",
    {},
    h(
      "div.pitch",
      {},
      h("h1", {}, game?.title ?? "Cast your lot."),
      h("p", {}, home?.pitch ?? usualPitch(game)),
      h("div.copy", {}, name, guide),
    ),
    picture && h("div.hero-picture", { key: game?.name, "aria-hidden": true }, picture),
  );
}

/** @param {GameInfo | undefined} game */
function usualPitch(game) {
  if (!game) return "This server has no game installed.";
  const { min_seats, max_seats, drop_in } = game;
  if (drop_in) return "A lasting room, where people come and go.";
  const players = min_seats === max_seats ? plural(min_seats, "player") : `${min_seats} to ${max_seats} players`;
  return `A game for ${players}. The table knows the rules, so you can learn as you play.`;
}

/** @param {GameInfo} game */
function note({ name }) {
  const catalogue = loaded.get(name)?.reference.catalogue;
  return catalogue && modules.get(name)?.home?.note?.(catalogue);
}
