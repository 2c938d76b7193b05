// The screen for one room, from its invitation to its result.
import { h, redraw } from "../core/dom.js";
import { loadGame, loaded } from "../core/games.js";
import { unlessOffline } from "../core/link.js";
import { codeOf, go, keepCode, route } from "../core/routes.js";
import { backToLobby, message } from "../ui/page.js";
import { explainSeatLink, invitation, preludes, waitingRoom } from "./waiting-room.js";
import { Room } from "./room.js";
import { alertTurn } from "./turn-alert.js";
import { Match } from "./match.js";
/** @import { Child } from "../core/dom.js" */
/** @import { Game } from "../core/games.js" */
/** @import { Narration, RoomInfo, Screen } from "../types.js" */

const CLOCK_TICK_MS = 500;

/** @param {string} id @param {"table" | "watch" | "stream"} mode @returns {Screen} */
export function roomScreen(id, mode) {
  const room = new Room(id, mode !== "table");
  const ticking = setInterval(() => room.features.clock?.running.length && redraw(), CLOCK_TICK_MS);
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

  /** Agrees to start at once, unless there is something to decide first. */
  async function getReady() {
    if (preparing) return;
    preparing = true;
    offers ??=
      (await preludes(room)
        .catch(unlessOffline)
        .finally(() => (preparing = false))) ?? undefined;
    preparing = false;
    if (offers?.length === 0 && room.unready) room.ready();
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
    },
    draw() {
      const { info, refusal } = room;
      if (refusal && !info && invitationPage) return invitationPage();
      if (info?.status === "closed") return message("This table has closed", backToLobby());
      if (refusal) return message("This table cannot be opened", h("p", {}, refusal.message), backToLobby());
      if (info?.parked) return message("This match is on hold", h("p", {}, info.parked), backToLobby());
      if (info?.status === "waiting") return waitingRoom(room, info, offers ?? []);
      return match?.draw() ?? opening();
    },
  };
}
