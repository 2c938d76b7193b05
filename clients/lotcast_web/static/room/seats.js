// The seats of a table whose match has not begun.
import { h } from "../core/dom.js";
import { badge } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
/** @import { Child } from "../core/dom.js" */
/** @import { RoomInfo } from "../types.js" */

/** @param {RoomInfo} info @param {(seat: number) => Child} [beside] What to draw after a player's name. */
export function seats({ seats: count, players }, beside) {
  const chair = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h(
      "li",
      { key: `${at} ${players[at]?.name}`, class: { free: !players[at] } },
      icon(players[at]?.bot ? "bot" : "person"),
      h("span.grow", {}, players[at]?.name ?? "Free seat", badge(players[at]?.badge)),
      players[at] && beside?.(at),
    );
  return h("ul.seats", {}, Array.from({ length: count }, chair));
}
