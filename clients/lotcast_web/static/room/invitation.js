// What a link to a table opens for someone with no seat there.
import { h, redraw } from "../core/dom.js";
import { extensionPages } from "../core/extensions.js";
import { gameInfo } from "../core/games.js";
import { Refusal, link } from "../core/link.js";
import { codeOf, route } from "../core/routes.js";
import { listed } from "../core/words.js";
import { nameField, openIdentity } from "../lobby/identity.js";
import { describeRoom } from "../lobby/listing.js";
import { setupFor } from "../lobby/setup.js";
import { button, notice } from "../ui/controls.js";
import { openDialog } from "../ui/overlays.js";
import { backToLobby, message, page } from "../ui/page.js";
import { seats } from "./seats.js";
import { stakeNews } from "./staked.js";
/** @import { Child } from "../core/dom.js" */
/** @import { RoomInfo } from "../types.js" */
/** @import { Room } from "./room.js" */

/** @param {string} room @param {string} question */
function lostSeat(room, question) {
  const signIn = route("account", "sign-in", { then: `table/${room}` });
  const way = (/** @type {string} */ text, /** @type {Child} */ act) => h("li", {}, h("span.grow", {}, text), act);
  return h(
    "section.lost-seat",
    {},
    h("h2", {}, question),
    h(
      "ul.rooms",
      {},
      extensionPages().some(({ name }) => name === "account") &&
        way("If you took it with an account, sign in to that.", h("a.button", { href: signIn }, "Sign in again")),
      way(
        "If you took it in another browser, click your name there and make a code.",
        button("Enter a code", openIdentity),
      ),
      way(
        "If that browser is lost or cleared, send this page's address to whoever runs the server. They can give you a code.",
        null,
      ),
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
    if (error.code === "offline") throw error;
    const help = () => error.code === "not_found" && lostSeat(room.id, "Did you have a seat at it?");
    return () => message("This table cannot be opened", h("p", {}, error.message), help(), backToLobby());
  }
  const dropIn = gameInfo(info.game)?.drop_in;
  const { seat_for } = info;
  const present = info.players.filter(({ gone }) => !gone).map(({ name }) => name);
  const free = seat_for || present.length < info.seats;
  const watch =
    !seat_for && info.table?.spectators !== false && h("a.button", { href: route("watch", room.id) }, "Watch");
  if (!free || info.status !== (dropIn ? "playing" : "waiting")) {
    const over = info.status === "finished";
    if (watch && over) location.replace(route("watch", room.id));
    return () =>
      message(
        over ? "This match is over" : "Every seat is taken",
        h("p.hint", {}, describeRoom(info)),
        !dropIn && seats(info),
        !watch && h("p", {}, "This table does not allow spectators."),
        lostSeat(room.id, "Is one of them yours?"),
        h("div.actions", {}, backToLobby(), watch),
      );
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
