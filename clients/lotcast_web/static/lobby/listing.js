// How a room is described, and drawn as a row in a list.
import { h } from "../core/dom.js";
import { gameInfo, loadGame, loaded } from "../core/games.js";
import { route } from "../core/routes.js";
import { listed, when } from "../core/words.js";
import { badge } from "../ui/controls.js";
import { describeTable } from "./table-options.js";
/** @import { RoomInfo } from "../types.js" */

/** @param {Pick<RoomInfo, "game" | "options" | "table">} info */
export function describeRoom({ game, options, table }) {
  const { module, reference } = loaded.get(game) ?? {};
  const words = [
    gameInfo(game)?.title ?? game,
    module?.describeOptions?.(options, reference?.catalogue),
    ...describeTable(table),
  ];
  return words.filter(Boolean).join(" · ");
}

/** Each game is asked for once, since a failure would be met again at every drawing. @type {Set<string>} */
const askedFor = new Set();

/**
 * A game and its options. It is drawn again once the game's own words have loaded.
 * @param {Pick<RoomInfo, "game" | "options">} format
 */
export function describeFormat({ game, options }) {
  if (!askedFor.has(game) && gameInfo(game)?.view) loadGame(game).catch(() => {}); // The game's title will do.
  askedFor.add(game);
  return describeRoom({ game, options });
}

/** @param {RoomInfo} info @param {string} screen @param {string} verb @param {string} [state] In place of the usual words. */
export function roomRow(info, screen, verb, state = stateOf(info)) {
  const dropIn = gameInfo(info.game)?.drop_in;
  const players = info.players.filter(({ gone }) => !gone);
  const names = players.map(({ name }) => name);
  const titled = dropIn && typeof info.options.title === "string" && info.options.title;
  const title = titled || (dropIn ? listed(names) : names.join(" v "));
  const marked = players.map((each, at) => [at > 0 && (dropIn ? ", " : " v "), each.name, badge(each.badge)]);
  const facts = [
    titled ? `${gameInfo(info.game)?.title} · ${listed(names)}` : describeRoom(info),
    state,
    info.created && when(info.created),
  ];
  return h(
    "li",
    { key: info.room },
    h("span.grow", {}, h("b", {}, titled || marked), h("small", {}, facts.filter(Boolean).join(" · "))),
    h("a.button", { href: route(screen, info.room), "aria-label": `${verb}: ${title}` }, verb),
  );
}

/** @param {RoomInfo} info */
function stateOf({ status, players, seats, result, table }) {
  if (status === "waiting") return table?.quick ? "Quick match" : `${players.length} of ${seats} seats taken`;
  if (!result?.winners.length) return "";
  const winners = listed(result.winners.map((seat) => players[seat].name));
  return `${winners} won${table?.series?.best_of > 1 ? " this game" : ""}`;
}
