// The choice of a seat or a team at a waiting table.
import { h } from "../core/dom.js";
import { button } from "../ui/controls.js";
/** @import { Room } from "./room.js" */

/** @typedef {{names: string[], chosen: (string | null)[]}} Choices */

/** @param {Room} room @returns {Choices | undefined} */
export function seatChoices(room) {
  return room.features.seats?.names.length ? room.features.seats : undefined;
}

/** @param {Room} room */
export function seatChoice(room) {
  const choices = seatChoices(room);
  if (!choices || room.seat === undefined) return null;
  const { names, chosen } = choices;
  const own = chosen[room.seat] ?? null;
  const distinct = [...new Set(names)];
  const title = distinct.length < names.length ? "Your team" : "Your seat";
  const count = (/** @type {(string | null)[]} */ list, /** @type {string | null} */ name) =>
    list.filter((each) => each === name).length;
  const buttons = [...distinct, null].map((name) =>
    button(name ?? "Any", () => room.call("seats.choose", { name }), {
      key: `${name === null} ${name}`,
      "aria-pressed": String(name === own),
      disabled: name !== null && name !== own && count(chosen, name) >= count(names, name),
    }),
  );
  return h("div.seat-choice", { role: "group", "aria-label": title }, h("span.caption", {}, title), buttons);
}
