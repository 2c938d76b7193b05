// Asking to take an action back, and answering that.
import { h } from "../core/dom.js";
import { listed } from "../core/words.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { strip } from "./strip.js";
/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function undoButton(room) {
  const { seat, result, features, info } = room;
  if (!features.undo || seat === undefined || result) return null;
  const disabled = !features.undo.possible.includes(seat) || !!features.undo.request || !!info?.paused;
  return button([icon("undo"), h("span", {}, "Undo")], () => room.call("undo.ask"), { look: "quiet", disabled });
}

/** @param {Room} room @param {Set<string>} read The notices that this player has dismissed. */
export function undoStrip(room, read) {
  const { seat, info } = room;
  const { request, denial, waiting } = room.features.undo ?? {};
  const name = (/** @type {number} */ each) => info?.players[each].name ?? "";
  if (!denial) read.delete("denial");
  if (denial && denial.seat === seat && !read.has("denial")) {
    const why = denial.refused ? `${name(denial.by)} refused your undo.` : "Play went on, so your undo lapsed.";
    return strip(
      "denied",
      why,
      button("OK", () => read.add("denial")),
    );
  }
  if (!request) return null;
  const answer = (/** @type {boolean} */ agree) => () => room.call("undo.answer", { agree });
  const [mine, asked] = [request.seat === seat, waiting.includes(seat)];
  const others = waiting.filter((/** @type {number} */ each) => each !== seat).map(name);
  const text = [
    mine ? "You have asked to undo your last action." : `${name(request.seat)} asks to undo their last action.`,
    request.roll && "Dice were rolled since, and would be rolled afresh.",
    request.reveal && "Hidden cards were seen since.",
    others.length > 0 && (asked ? `${listed(others)} must agree too.` : `Waiting for ${listed(others)}.`),
  ];
  const lines = h("span.lines", { tabindex: 0 }, h("b", {}, "It takes back: "), request.lines.join(" "));
  return strip(
    "undo",
    [text.filter(Boolean).join(" "), request.lines.length > 0 && lines],
    mine && button("Withdraw", answer(false)),
    asked && [button("Refuse", answer(false), { key: "no" }), button("Allow", answer(true), { look: "primary" })],
  );
}
