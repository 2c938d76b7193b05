// A judge's tools at a table.
import { button, closeDialog, confirmThen, field, h, input, link, loadGame, openDialog, select } from "/web/kit.js";
import { openMessage } from "./message.js";
/** @import { Room } from "/web/kit.js" */

/** @param {Room} room */
export async function openTools(room) {
  const { info } = room;
  if (!info) return;
  const { module, reference } = await loadGame(info.game);
  const names = info.players.map(({ name }) => name);
  const item = (/** @type {string} */ label, /** @type {() => unknown} */ act) =>
    button(label, () => (closeDialog(), act()), { key: label, look: "option" });
  const mend = async () => {
    const catalogue = await room.pinned(reference.catalogue);
    const table = {
      get view() {
        return room.view;
      },
      catalogue,
      info,
    };
    module.openMending?.(table, (changes) => room.call("judge.mend", { changes }));
  };
  const look = (/** @type {string} */ name, /** @type {number} */ seat) =>
    item(`Look at ${name}'s hand…`, () =>
      confirmThen(`Look at ${name}'s hand?`, "Both players are told, and it is logged.", "Look", async () => {
        /** @type {string[]} */
        const lines = await room.call("judge.look", { seat });
        openDialog(`${name}'s hand`, () => h("pre.ev-list", {}, lines.join("\n") || "Nothing is hidden."));
      }),
    );
  const award = (/** @type {string} */ name, /** @type {number} */ seat) =>
    item(`Award the game to ${name}…`, () =>
      confirmThen(`Award the game to ${name}?`, "The game ends at once.", "Award", () =>
        room.call("judge.award", { seat }),
      ),
    );
  openDialog("Judge's tools", () => {
    const [paused, begun] = [!!room.info?.paused, room.info?.status === "playing"];
    return h(
      "div.stack.menu",
      {},
      item(paused ? "Resume the game" : "Pause the game", () => room.call("judge.pause", { paused: !paused })),
      item("Speak to the table…", () => openMessage("Say", "Message", (text) => room.call("judge.say", { text }))),
      item("Add time…", () => openAddingTime(room, names)),
      begun && item("Rewind…", () => openRewinding(room)),
      begun && module.openMending && item("Mend the board…", mend),
      begun && room.features.event.judges[link.user] && names.map(look),
      names.map(award),
    );
  });
}

/** @param {Room} room @param {string[]} names */
function openAddingTime(room, names) {
  let minutes = "5";
  /** @type {number | null} */
  let seat = null;
  /** @type {[number | null, string][]} */
  const clocks = names.map((name, at) => [at, `${name}'s clock`]);
  const onsubmit = () => room.call("judge.add_time", { minutes: Number(minutes), seat }).then(closeDialog);
  const limits = { type: "number", min: 0.1, max: 120, step: "any", required: true };
  openDialog("Add time", () =>
    h(
      "form.stack",
      { onsubmit },
      h(
        "div.fields",
        {},
        field(
          "Minutes",
          input(minutes, (typed) => (minutes = typed), limits),
        ),
        field(
          "To",
          select(seat, [[null, "The round"], ...clocks], (chosen) => (seat = chosen)),
        ),
      ),
      h("div.actions", {}, h("button.button.primary", {}, "Add")),
    ),
  );
}

/** @param {Room} room */
async function openRewinding(room) {
  /** @type {{entry: number, text: string}[]} */
  const actions = await room.call("judge.actions");
  const choice = (/** @type {{entry: number, text: string}} */ { entry, text }) =>
    button(text, () => room.call("judge.rewind", { entry }).then(closeDialog), { key: entry, look: "option" });
  const hint = "Choose the earliest action to take back. The latest is at the top. Dice will be rolled afresh.";
  openDialog("Rewind", () =>
    h(
      "div.stack.menu",
      {},
      h("p.hint", {}, actions.length ? hint : "There is nothing to take back."),
      actions.map(choice),
    ),
  );
}
