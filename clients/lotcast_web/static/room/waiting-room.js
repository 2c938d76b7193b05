// The wait for other players.
import { h } from "../core/dom.js";
import { slot } from "../core/extensions.js";
import { gameInfo, loadGame, loaded } from "../core/games.js";
import { link } from "../core/link.js";
import { go, linkTo, route } from "../core/routes.js";
import { listed } from "../core/words.js";
import { describeRoom, roomRow } from "../lobby/listing.js";
import { findRooms } from "../lobby/lists.js";
import { keptFor, withdrawRandomness } from "../replay/commitments.js";
import { button, copyField, notice } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { backToLobby, page } from "../ui/page.js";
import { Remote } from "../ui/remote.js";
import { seatChoice, seatChoices } from "./seat-choice.js";
import { seats } from "./seats.js";
import { stakeNews } from "./staked.js";
/** @import { Child } from "../core/dom.js" */
/** @import { RoomInfo } from "../types.js" */
/** @import { Room } from "./room.js" */

const REFRESH_MS = 4000;
const OTHERS_SHOWN = 6;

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

/** Gives a function that draws the page. @param {Room} room @returns {(info: RoomInfo, offers: {draw(): Child}[]) => Child} */
export function waitingRoom(room) {
  /** @type {Remote<{name?: string, team?: string}>} */
  const entry = new Remote(() => link.call("presence.entry", { room: room.id }));
  const queuing = (/** @type {RoomInfo} */ info) =>
    info.table?.quick && info.room !== room.id && info.players.length < info.seats;
  const others = new Remote((game) => findRooms({ game, status: "waiting" }, OTHERS_SHOWN, queuing), {
    everyMs: REFRESH_MS,
  });
  const leave = async () => {
    await room.request("leave");
    withdrawRandomness(room.id);
    go(route(""));
  };
  return (info, offers) => {
    const seated = room.seat !== undefined;
    const hasPresence = gameInfo(info.game)?.features?.includes("presence");
    const quick = seated && info.table?.quick;
    const kept = room.features.event || room.features.rated;
    const short = info.players.length < info.seats;
    const news = stakeNews(info, room.seat);
    const undecided = room.unready && (offers.length > 0 || !!info.table?.seats);
    return page(
      "none",
      h(
        "div.panel.message",
        {},
        h("h1", {}, quick && short ? "Looking for an opponent" : "Waiting for players"),
        h("p.hint", {}, describeRoom(info)),
        slot("strips", room, false),
        seats(info, (seat) => standing(room, info, seat)),
        seatChoice(room),
        seated && hasPresence && brought(info, entry.get()),
        seated && short && !quick && copyField("Invitation link", linkTo("table", room.id)),
        news && notice("plain", news),
        offers.map((offer) => offer.draw()),
        seated && commitment(room.id, info),
        h(
          "p.hint",
          {},
          undecided ? "The match cannot begin until you press Ready." : whatItWaitsFor(room, info),
          quick && " Leaving this page stops the search.",
          seated && !quick && short && hasPresence && " You can go elsewhere on this site, and will be called.",
        ),
        h(
          "div.actions",
          { class: { undecided } },
          !quick && backToLobby(),
          seated && !kept && button(quick ? "Stop looking" : "Leave the table", leave, { key: "leave" }),
          undecided && button("Ready", () => room.ready(), { look: "primary", key: "ready" }),
        ),
      ),
      quick && short && alsoWaiting(others.get(info.game)),
    );
  };
}

/** @param {Room} room @param {RoomInfo} info */
function whatItWaitsFor(room, { players, seats: count }) {
  const away = players.filter((_, seat) => isAway(room, seat)).map(({ name }) => name);
  if (players.length < count || !away.length) return "The match begins once everyone is here and ready.";
  return `The match begins when ${listed(away)} ${away.length > 1 ? "come" : "comes"} to the table.`;
}

/** @param {Room} room @param {number} seat */
function isAway(room, seat) {
  return seat !== room.seat && !!room.features.presence?.away.includes(seat);
}

/** A player's state, and for the host a way to remove one who holds things up. @param {Room} room @param {RoomInfo} info @param {number} seat */
function standing(room, { game, players, table }, seat) {
  const { name, ready } = players[seat];
  const away = isAway(room, seat);
  const mayFree =
    gameInfo(game)?.features?.includes("presence") &&
    room.seat === players.findIndex(({ bot }) => !bot) &&
    table?.presence?.free_seats !== false &&
    !(room.features.series?.game > 1);
  const free = () => room.call("presence.free", { seat });
  const holdsUp = seat !== room.seat && (away || !ready);
  const state = [seatChoices(room)?.chosen[seat], away ? "Away" : ready ? "Ready" : "Not ready"];
  return {
    state: h("small.hint", { class: { away } }, state.filter(Boolean).join(" · ")),
    action: mayFree && holdsUp && button("Remove", free, { "aria-label": `Remove ${name}` }),
  };
}

/** @param {RoomInfo} info @param {{name?: string, team?: string}} [entry] */
function brought({ game }, { name, team } = {}) {
  if (!name && !team) return null;
  const caption = h("span.caption", {}, `Your ${loaded.get(game)?.module.entryName ?? "entry"}`);
  return h("div.brought", {}, icon("cards"), h("p.grow", {}, caption, h("b", {}, name), h("small.hint", {}, team)));
}

/** @param {RoomInfo[]} [rooms] */
function alsoWaiting(rooms) {
  const title = "Waiting in other formats";
  const rows = rooms?.slice(0, OTHERS_SHOWN).map((info) => roomRow(info, "table", "Join", ""));
  return h(
    "section.panel.also-waiting",
    { "aria-label": title },
    h("h2", {}, title),
    rows?.length ? h("ul.rooms", {}, rows) : h("p.hint", {}, rows ? "Nobody else is waiting." : "Loading…"),
  );
}
