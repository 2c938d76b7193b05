// The result, and what follows it: the next game, a rematch or the replay.
import { h } from "../core/dom.js";
import { gameInfo, loaded } from "../core/games.js";
import { route } from "../core/routes.js";
import { listed, titled } from "../core/words.js";
import { setupFor } from "../lobby/setup.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlays.js";
/** @import { Result, RoomInfo } from "../types.js" */
/** @import { Room } from "./room.js" */

const REASONS = new Map([
  ["conceded", "By concession."],
  ["time", "A clock ran out."],
  ["closed", "The server's host ended it."],
  ["abandoned", "Nobody moved for too long."],
]);

/** @param {Room} room */
export function seriesScore({ features: { series } }) {
  return series?.best_of > 1 ? `Game ${series.game} of ${series.best_of} · ${series.wins.join("–")}` : "";
}

/** @param {Room} room @param {RoomInfo} info @param {Result} result @param {boolean} clean With no buttons, for a stream. */
export function ending(room, info, { winners, reason }, clean) {
  const names = listed(winners.map((seat) => info.players[seat].name));
  const won = room.seat !== undefined && winners.includes(room.seat);
  const title = !winners.length ? "No result" : won ? "You win" : `${names} ${winners.length > 1 ? "win" : "wins"}`;
  const why = REASONS.get(reason) ?? loaded.get(info.game)?.module.endings?.get(reason) ?? `${titled(reason)}.`;
  const features = gameInfo(info.game)?.features ?? [];
  return h(
    "section.ending",
    { class: { won }, "aria-label": "Result" },
    h("div.grow", { role: "status" }, h("h2", {}, title), h("p", {}, why, " ", seriesScore(room))),
    !clean &&
      h(
        "div.actions",
        {},
        h("a.button.quiet", { href: route("") }, "Lobby"),
        features.includes("replay") &&
          h("a.button", { href: route("replay", room.id, { seat: room.seat }) }, "Watch the replay"),
        features.includes("series") && room.seat !== undefined && again(room, info, room.seat),
      ),
  );
}

/** @param {Room} room @param {RoomInfo} info @param {number} seat */
function again(room, info, seat) {
  const { players } = info;
  const { over = true, agreed = [], declined = [], next } = room.features.series ?? {};
  const people = (/** @type {number[]} */ seats) =>
    listed(seats.filter((each) => !players[each].bot).map((each) => players[each].name));
  if (next)
    return h(
      "a.button.primary",
      { href: route("table", next.room, { code: next.code ?? undefined }) },
      "Go to the next game",
    );
  if (declined.length) return h("span.hint", {}, `${people(declined)} declined to play on.`);
  // Keys and a steady order stop a click meant for "Next game" from declining, as another player's word arrives.
  const decline = button(agreed.includes(seat) ? "Withdraw" : "Decline", () => room.call("series.decline"), {
    key: "decline",
  });
  if (agreed.includes(seat)) return [decline, h("span.hint", {}, "Waiting for the others…")];
  const verb = !over ? "Next game" : people(agreed) ? `Accept a rematch with ${people(agreed)}` : "Rematch";
  const entryName = loaded.get(info.game)?.module.entryName;
  return [
    (!over || people(agreed)) && decline,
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
