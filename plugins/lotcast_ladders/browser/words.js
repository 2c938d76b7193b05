import { plural } from "/web/kit.js";
/** @import { Player } from "./types.js" */

/** @param {number} seconds */
export function day(seconds) {
  return new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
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
