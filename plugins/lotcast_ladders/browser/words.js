import { describeRoom, gameInfo, loadGame, plural } from "/web/kit.js";
/** @import { RoomInfo } from "/web/types.js" */
/** @import { Format, Player } from "./types.js" */

/** @type {Set<string>} */
const asked = new Set();

/** Such as "Duel · Starter". It is drawn again once the game's own words have loaded. @param {Format} format */
export function describeFormat({ game, options }) {
  if (!asked.has(game) && gameInfo(game)) loadGame(game).catch(() => {}); // The game's title will do.
  asked.add(game);
  return describeRoom(/** @type {RoomInfo} */ ({ game, options }));
}

/** @param {number} seconds */
export function day(seconds) {
  return new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** @param {number} seconds */
export function moment(seconds) {
  return new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} change */
export function signed(change) {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** @param {Player} player */
export function record({ wins, losses, draws }) {
  return [wins, losses, ...(draws ? [draws] : [])].join("–");
}

/** What a player still needs for a rank. @param {Player} player */
export function needs({ needs: { games, opponents }, removed }) {
  if (removed) return "Removed from this season.";
  if (games > opponents) {
    const fresh = opponents ? `, with ${plural(opponents, "new opponent")}` : "";
    return `Ranked after ${plural(games, "more game")}${fresh}.`;
  }
  return opponents ? `Ranked after playing ${plural(opponents, "new opponent")}.` : "";
}
