// The result, and what follows it: the next game, a rematch or the replay.
import { h } from "../core/dom.js";
import { gameInfo, loaded } from "../core/games.js";
import { route } from "../core/routes.js";
import { listed } from "../core/words.js";
import { setupFor } from "../lobby/setup.js";
import { button } from "../ui/controls.js";
import { closeDialog, confirmThen, openDialog } from "../ui/overlays.js";
import { resultWords } from "./result.js";
/** @import { RoomInfo, Table } from "../types.js" */
/** @import { Room } from "./room.js" */

/** @param {Room} room @param {Table} table @param {boolean} clean With no buttons, for a stream. */
export function ending(room, table, clean) {
  const { info, seat, result } = table;
  const won = seat !== undefined && result?.winners.includes(seat);
  const { title, text } = resultWords(table, room.features.series, loaded.get(info.game)?.module.endings);
  const features = gameInfo(info.game)?.features ?? [];
  return h(
    "section.ending",
    { class: { won }, "aria-label": "Result" },
    h("div.grow", { role: "status" }, h("h2", {}, title), h("p", {}, text)),
    !clean &&
      h(
        "div.actions",
        {},
        h("a.button.quiet", { href: route("") }, "Lobby"),
        features.includes("replay") && h("a.button", { href: route("replay", room.id, { seat }) }, "Watch the replay"),
        features.includes("series") && seat !== undefined && again(room, info, seat),
      ),
  );
}

/** @param {Room} room @param {RoomInfo} info @param {number} seat */
function again(room, info, seat) {
  const { players } = info;
  const { over = true, agreed = [], declined = [], next } = room.features.series ?? {};
  const people = (/** @type {number[]} */ seats) =>
    listed(seats.filter((each) => !players[each].bot).map((each) => (each === seat ? "You" : players[each].name)));
  if (next)
    return h(
      "a.button.primary",
      { href: route("table", next.room, { code: next.code ?? undefined }) },
      "Go to the next game",
    );
  if (over && Object.values(room.features).some(({ rematch }) => rematch === false)) return null;
  if (declined.length) return h("span.hint", {}, `${people(declined)} declined to play on.`);
  // Keys and a steady order stop a click meant for "Next game" from declining, as another player's word arrives.
  const decline = () => room.call("series.decline");
  const leave = () =>
    confirmThen("Leave the series?", "It ends here for both players, and cannot be resumed.", "Leave it", decline);
  const leaving = !over && button("Leave the series…", leave, { key: "leave" });
  if (agreed.includes(seat)) {
    const awaited = people([...players.keys()].filter((each) => !agreed.includes(each)));
    return [
      leaving,
      button("Not yet", () => room.call("series.withdraw"), { key: "withdraw" }),
      h("span.hint", {}, `Waiting for ${awaited}…`),
    ];
  }
  const verb = !over ? "Next game" : people(agreed) ? `Accept a rematch with ${people(agreed)}` : "Rematch";
  const entryName = loaded.get(info.game)?.module.entryName;
  return [
    leaving || (people(agreed) && button("Decline", decline, { key: "decline" })),
    over && entryName && button(`Change ${entryName}…`, () => openRematch(room, info), { key: "change" }),
    button(verb, () => room.call("series.again"), { look: "primary", key: "again" }),
  ];
}

/** @param {Room} room @param {RoomInfo} info */
async function openRematch(room, { game, options }) {
  const setup = await setupFor(game, { options, bots: false });
  const onsubmit = () => room.call("series.again", { entry: setup.value()?.entry }).then(closeDialog);
  const submit = () => h("button.button.primary", { disabled: !setup.value() }, "Rematch");
  openDialog(
    "Rematch",
    () => h("form.stack", { onsubmit }, setup.draw(), h("div.actions.pinned", {}, submit())),
    "wide",
  );
}
