// The seats of a table whose match has not begun.
import { h } from "../core/dom.js";
import { badge } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
/** @import { Child } from "../core/dom.js" */
/** @import { RoomInfo } from "../types.js" */

/** @param {RoomInfo} info @param {(seat: number) => {state: Child, action: Child}} [about] More to draw for a taken seat. */
export function seats({ seats: count, players }, about) {
  const chair = (/** @type {unknown} */ _, /** @type {number} */ at) => {
    const player = players[at];
    const { state, action } = (player && about?.(at)) || {};
    return h(
      "li",
      { key: `${at} ${player?.name}`, class: { free: !player } },
      icon(player?.bot ? "bot" : "person"),
      h("span.grow", {}, player?.name ?? "Free seat", badge(player?.badge), state),
      action,
    );
  };
  return h("ul.seats", {}, Array.from({ length: count }, chair));
}
