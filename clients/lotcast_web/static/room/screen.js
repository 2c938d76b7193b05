// The screen for one room, from its invitation to its result.
import { h, redraw } from "../core/dom.js";
import { gameInfo, loadGame, loaded } from "../core/games.js";
import { link, unlessOffline } from "../core/link.js";
import { codeOf, currentRoute, go, keepCode, route } from "../core/routes.js";
import { openNewTable } from "../lobby/new-table.js";
import { button } from "../ui/controls.js";
import { backToLobby, message } from "../ui/page.js";
import { explainSeatLink, invitation } from "./invitation.js";
import { preludes, waitingRoom } from "./waiting-room.js";
import { seatChoices } from "./seat-choice.js";
import { Room } from "./room.js";
import { alertTurn } from "./turn-alert.js";
import { Match } from "./match.js";
/** @import { Child } from "../core/dom.js" */
/** @import { Game } from "../core/games.js" */
/** @import { Refusal } from "../core/link.js" */
/** @import { Narration, RoomInfo, Screen } from "../types.js" */

const CLOCK_TICK_MS = 500;

/** @param {string} id @param {"table" | "watch" | "stream"} mode @returns {Screen} */
export function roomScreen(id, mode) {
  const room = new Room(id, mode !== "table");
  const { features } = room;
  const tick = () => (features.clock?.running.length || features.presence?.counting.length) && redraw();
  const ticking = setInterval(tick, CLOCK_TICK_MS);
  const drawWaiting = waitingRoom(room);
  const opening = () => message("Opening the table…");
  /** @type {Match | undefined} */
  let match;
  /** @type {(() => Child) | undefined} */
  let invitationPage;
  /** @type {{draw(): Child}[] | undefined} */
  let offers;
  let arrivedWith = codeOf(id);
  let preparing = false;
  let pinning = false;
  let sawItUndecided = false;
  let closed = false;

  /** @param {Narration[]} events */
  function changed(events) {
    const { info, refusal } = room;
    if (closed) return;
    if (refusal && !info && mode === "table" && !invitationPage) {
      invitationPage = opening;
      invitation(room)
        .then((draw) => (invitationPage = draw))
        .catch((error) => ((invitationPage = undefined), unlessOffline(error)))
        .finally(redraw);
    }
    if (!info || info.parked) return;
    if (arrivedWith && arrivedWith !== codeOf(id)) explainSeatLink(room, arrivedWith).catch(unlessOffline);
    arrivedWith = undefined;
    if (room.unready) getReady();
    const game = loaded.get(info.game);
    if (!game) return void loadGame(info.game).then(() => changed([]));
    if (room.seq && !match && !pinning) openMatch(info, game).catch(unlessOffline);
    match?.changed(events);
    followSeries();
  }

  /** @param {RoomInfo} info @param {Game} game */
  async function openMatch(info, { module, reference }) {
    pinning = true;
    const catalogue = await room.pinned(reference.catalogue).finally(() => (pinning = false));
    if (closed) return;
    match = new Match(room, info, { module, reference: { ...reference, catalogue } }, mode === "stream");
    changed([]);
    redraw();
  }

  /** The feature's state follows the room's, and says whether there is anything to choose. */
  const choosing = () => room.info?.table?.seats && (!room.features.seats || seatChoices(room));

  /** Agrees to start at once, unless there is something to decide first. */
  async function getReady() {
    if (preparing) return;
    preparing = true;
    offers ??=
      (await preludes(room)
        .catch(unlessOffline)
        .finally(() => (preparing = false))) ?? undefined;
    preparing = false;
    if (offers?.length === 0 && room.unready && !choosing()) room.ready();
    redraw();
  }

  /** Goes on to the next game when it opens, but not when coming back to a room that had already ended. */
  function followSeries() {
    const { series } = room.features;
    sawItUndecided ||= series ? !series.next : room.info?.status === "playing";
    if (!series?.next || !sawItUndecided) return;
    keepCode(series.next.room, series.next.code);
    go(route(mode, series.next.room));
  }

  room.onChange = changed;
  return {
    close() {
      closed = true;
      clearInterval(ticking);
      alertTurn(false);
      room.close();
      // Nobody is to be matched with a player who has gone to another page.
      const searching = room.info?.table?.quick && room.info.status === "waiting" && room.seat !== undefined;
      if (searching && currentRoute().subject !== id) link.request("leave", { room: id }).catch(() => {});
    },
    draw() {
      const { info, refusal } = room;
      if (refusal && !info && invitationPage) return invitationPage();
      if (info?.status === "closed" || (refusal && info?.status === "waiting")) return unseated(info, refusal, mode);
      if (refusal) return message("This table cannot be opened", h("p", {}, refusal.message), backToLobby());
      if (info?.parked) return message("This match is on hold", h("p", {}, info.parked), backToLobby());
      if (info?.status === "waiting") return drawWaiting(info, offers ?? []);
      return match?.draw() ?? opening();
    },
  };
}

/** For someone whose waiting table has gone, or who has lost their seat at it. @param {RoomInfo} info @param {Refusal | undefined} refusal @param {string} mode */
function unseated(info, refusal, mode) {
  const game = gameInfo(info.game);
  if (mode === "table" && info.table?.quick && game) {
    const again = button("Search again", () => openNewTable(game, "quick"), { look: "primary" });
    const why = h("p", {}, "A player left, lost their connection or asked again.");
    return message("The search has stopped", why, h("div.actions", {}, backToLobby(), again));
  }
  if (info.status === "closed" || refusal?.code === "not_found") return message("This table has closed", backToLobby());
  const why = h("p", {}, "The table's host freed it, or you left on another device.");
  const again = button("Join again", () => location.reload(), { look: "primary" });
  return message("You no longer have a seat here", why, h("div.actions", {}, backToLobby(), again));
}
