// Before the game: the page that an invitation opens, and the wait for other players.
import { h, redraw } from "../core/dom.js";
import { gameInfo, loadGame } from "../core/games.js";
import { Refusal, link } from "../core/link.js";
import { codeOf, go, linkTo, route } from "../core/routes.js";
import { nameField } from "../lobby/identity.js";
import { describeRoom } from "../lobby/listing.js";
import { setupFor } from "../lobby/setup.js";
import { button, copyField } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { backToLobby, message, page } from "../ui/page.js";
/** @import { Child } from "../core/dom.js" */
/** @import { RoomInfo } from "../types.js" */
/** @import { Room } from "./room.js" */

/** @param {RoomInfo} info */
function seats({ seats: count, players }) {
  const chair = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h(
      "li",
      { class: { free: !players[at] } },
      icon(players[at]?.bot ? "bot" : "person"),
      players[at]?.name ?? "Free seat",
      players[at]?.ready && h("small.hint", {}, "ready"),
    );
  return h("ul.seats", {}, Array.from({ length: count }, chair));
}

/** What the player's lasting rooms offer before a match, such as a stake. @param {Room} room @returns {Promise<{draw(): Child}[]>} */
export async function preludes(room) {
  const games = link.games.filter(({ drop_in, view }) => drop_in && view);
  const offers = games.map(async ({ name }) => {
    const { rooms } = await link.request("list", { game: name, mine: true, status: "playing" });
    if (!rooms.length) return [];
    const { module } = await loadGame(name);
    return (await module.beforeMatch?.({ room: room.id, rooms, request: link.request.bind(link) })) ?? [];
  });
  return (await Promise.all(offers)).flat();
}

/** @param {Room} room @param {RoomInfo} info @param {{draw(): Child}[]} offers */
export function waitingRoom(room, info, offers) {
  const seated = room.seat !== undefined;
  const leave = async () => {
    await room.request("leave");
    go(route(""));
  };
  return message(
    "Waiting for players",
    h("p.hint", {}, describeRoom(info)),
    seats(info),
    seated && info.players.length < info.seats && copyField("Invitation link", linkTo("table", room.id)),
    offers.map((offer) => offer.draw()),
    h("p.hint", {}, "The match begins as soon as every seat is taken and everyone is ready."),
    h(
      "div.actions",
      {},
      seated ? button("Leave the table", leave) : backToLobby(),
      room.unready && offers.length > 0 && button("Ready", () => room.ready(), { look: "primary" }),
    ),
  );
}

/** For someone with no seat in the room. Gives a function that draws the page. @param {Room} room @returns {Promise<() => Child>} */
export async function invitation(room) {
  const code = codeOf(room.id);
  /** @type {RoomInfo} */
  let info;
  try {
    info = await link.value("look", { room: room.id, code });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return () => message("This table cannot be opened", h("p", {}, error.message), backToLobby());
  }
  const dropIn = gameInfo(info.game)?.drop_in;
  const free = info.players.filter(({ gone }) => !gone).length < info.seats;
  const watch = info.table?.spectators !== false && h("a.button", { href: route("watch", room.id) }, "Watch");
  if (!free || info.status !== (dropIn ? "playing" : "waiting")) {
    if (watch) location.replace(route("watch", room.id));
    return () => message("No seat is free", h("p", {}, "This table does not allow spectators."), backToLobby());
  }
  const setup = await setupFor(info.game, { options: info.options, bots: false });
  const name = nameField();
  const onsubmit = async () => {
    await room.request("join", { code, entry: setup.value()?.entry });
    room.refusal = undefined;
  };
  redraw();
  return () =>
    page(
      "none",
      h(
        "form.panel.stack.joining",
        { onsubmit },
        h("h1", {}, `Join ${info.players[0]?.name ?? "the"}${info.players.length ? "'s" : ""} table`),
        h("p.hint", {}, describeRoom(info)),
        !dropIn && seats(info),
        name(),
        setup.draw(),
        h("div.actions.pinned", {}, watch, h("button.button.primary", { disabled: !setup.value() }, "Take a seat")),
      ),
    );
}
