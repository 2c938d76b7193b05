// The dialog in which a player or a judge puts a mend together.
import { Refusal, button, closeDialog, h, iconButton, notice, openDialog } from "/web/kit.js";
import { sideOfBoard } from "./board.js";
import { Changes, MOST_CHANGES } from "./changes.js";
/** @import { Change, Context } from "./changes.js" */

/** `context.view` is read at each drawing. @param {Context} context @param {(changes: Change[]) => Promise<unknown>} submit */
export function openMending(context, submit) {
  const changes = new Changes(context);
  const state = { seat: context.seat ?? 0, open: "" };
  let refusal = { text: "", of: "" };
  const send = async () => {
    const { list } = changes;
    try {
      await submit(list);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = { text: error.message, of: JSON.stringify(list) };
      return;
    }
    changes.clear();
    closeDialog();
  };
  const draw = () => {
    const { list } = changes;
    const seats = Object.entries(context.view.players).filter(([, { out }]) => !out);
    if (context.view.players[state.seat].out) state.seat = Number(seats[0][0]);
    const tab = (/** @type {(typeof seats)[0]} */ [seat, { name }]) =>
      button(h("span", {}, name), () => (state.seat = Number(seat)), {
        key: seat,
        "aria-pressed": Number(seat) === state.seat,
      });
    const tooMany = list.length > MOST_CHANGES && `One mend makes at most ${MOST_CHANGES} changes.`;
    const problem = tooMany || (refusal.of === JSON.stringify(list) && refusal.text);
    return h(
      "div.mend",
      {},
      h(
        "div.mend-board",
        {},
        h("div.mend-seats", { role: "group", "aria-label": "Whose side" }, seats.map(tab)),
        sideOfBoard(changes, state.seat, state),
      ),
      h(
        "section.mend-summary",
        {},
        h("h3.caption", {}, list.length ? `Changes (${list.length})` : "Changes"),
        list.length ? summary(changes) : h("p.hint", {}, "Open a card or a pile, and make it as it should be."),
        h("p.hint.mend-rules", {}, "A change triggers no ability, but lethal damage and limits take their course."),
        problem && notice("bad", problem),
        button(context.seat === undefined ? "Make the changes" : "Propose", send, {
          look: "primary",
          disabled: !list.length || !!tooMany,
        }),
      ),
    );
  };
  openDialog("Mend the board", draw, "wide");
}

/** @param {Changes} changes */
function summary(changes) {
  const item = (/** @type {Change} */ change) => {
    const words = changes.describe(change);
    const leaveOut = iconButton("close", `Leave out: ${words}`, () => changes.remove(change), { "data-repeats": null });
    return h("li", { key: words }, h("span.grow", {}, words), leaveOut);
  };
  return h("div.mend-list", {}, h("ul.rows", {}, changes.list.map(item)));
}
