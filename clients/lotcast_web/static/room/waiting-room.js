// Before the game: the page that an invitation opens, and the wait for other players.
import { h, redraw } from "../core/dom.js";
import { gameInfo, loadGame } from "../core/games.js";
import { Refusal, link } from "../core/link.js";
import { codeOf, go, linkTo, route } from "../core/routes.js";
import { listed } from "../core/words.js";
import { nameField } from "../lobby/identity.js";
import { describeRoom } from "../lobby/listing.js";
import { setupFor } from "../lobby/setup.js";
import { keptFor, withdrawRandomness } from "../replay/commitments.js";
import { button, copyField, notice } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { openDialog } from "../ui/overlays.js";
import { backToLobby, message, page } from "../ui/page.js";
import { stakeNews } from "./staked.js";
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

/** @param {string} room @param {RoomInfo} info */
export function commitment(room, info) {
  const kept = keptFor(room);
  return [
    copyField("Dice commitment", (kept ?? info).commitments[0]),
    h(
      "p.hint",
      {},
      "With this, the server has fixed its part of every roll. ",
      (kept || info.status === "waiting") && "This browser keeps it, and checks the replay against it.",
    ),
  ];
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
  const news = stakeNews(info, room.seat);
  const leave = async () => {
    await room.request("leave");
    withdrawRandomness(room.id);
    go(route(""));
  };
  return message(
    "Waiting for players",
    h("p.hint", {}, describeRoom(info)),
    seats(info),
    seated && info.players.length < info.seats && copyField("Invitation link", linkTo("table", room.id)),
    news && notice("plain", news),
    offers.map((offer) => offer.draw()),
    seated && commitment(room.id, info),
    h("p.hint", {}, "The match begins as soon as every seat is taken and everyone is ready."),
    h(
      "div.actions",
      {},
      seated ? button("Leave the table", leave) : backToLobby(),
      room.unready && offers.length > 0 && button("Ready", () => room.ready(), { look: "primary" }),
    ),
  );
}

/** Says why a link that gives someone their seat back did nothing here. @param {Room} room @param {string} code */
export async function explainSeatLink(room, code) {
  const { seat_for } = await link.value("look", { room: room.id, code });
  const own = room.info?.players[room.seat ?? -1]?.name;
  if (!seat_for) return;
  openDialog("That link has not been used", () => [
    h("p", {}, `It gives ${seat_for}'s seat, and this browser already has ${own}'s.`),
    h("p", {}, "It still works in a browser that has no seat at this table."),
  ]);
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
  const { seat_for } = info;
  const present = info.players.filter(({ gone }) => !gone).map(({ name }) => name);
  const free = seat_for || present.length < info.seats;
  const watch =
    !seat_for && info.table?.spectators !== false && h("a.button", { href: route("watch", room.id) }, "Watch");
  if (!free || info.status !== (dropIn ? "playing" : "waiting")) {
    if (watch) location.replace(route("watch", room.id));
    return () => message("No seat is free", h("p", {}, "This table does not allow spectators."), backToLobby());
  }
  const setup = await setupFor(info.game, { options: info.options, bots: false });
  const name = nameField();
  const news = stakeNews(info, undefined);
  const host = dropIn || !present.length ? "the" : `${present[0]}'s`;
  const title = seat_for ? `Take ${seat_for}'s seat` : `Join ${host} table`;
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
        h("h1", {}, title),
        h("p.hint", {}, describeRoom(info)),
        dropIn ? !seat_for && h("p", {}, `At the table: ${listed(present)}.`) : seats(info),
        news && notice("plain", news),
        seat_for ? h("p", {}, `This link is for ${seat_for} alone. It works once, and moves the seat here.`) : name(),
        setup.draw(),
        h("div.actions.pinned", {}, watch, h("button.button.primary", { disabled: !setup.value() }, "Take a seat")),
      ),
    );
}
