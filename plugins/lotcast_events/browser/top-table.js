// One address that shows an event's top table, and moves on with each game and round.
import { keepCode, listen, roomScreen } from "/web/kit.js";
import { FollowedEvent } from "./following.js";
import { board } from "./projector.js";
/** @import { Screen } from "/web/types.js" */

/** Until a game has begun there, it shows the projector's board. @param {string} id @param {"watch" | "stream"} mode @returns {Screen} */
export function topTableScreen(id, mode) {
  const event = new FollowedEvent(id);
  /** @type {Screen | undefined} */
  let table;
  /** @type {string | undefined} */
  let shown;
  let begun = false;
  const stop = listen(({ type, info }) => {
    if (type === "room" && info.room === shown) begun = info.status === "playing" || info.status === "finished";
  });
  event.onChange = () => {
    const game = event.playing ? topGame(event) : undefined;
    if (game?.room === shown) return;
    table?.close?.();
    begun = false;
    if (game) keepCode(game.room, game.code);
    [shown, table] = [game?.room, game && roomScreen(game.room, mode)];
  };
  return {
    draw: () => (begun && table ? table.draw() : event.draw(() => board(event))),
    close() {
      stop();
      table?.close?.();
      event.close();
    },
  };
}

/** The latest game of the best-ranked player who has one. @param {FollowedEvent} event */
function topGame({ matches, state }) {
  const games = new Map(matches.flatMap(({ players, games }) => players.map((player) => [player, games?.at(-1)])));
  return state.standings.map(({ player }) => games.get(player)).find((game) => game && !game.unplayed);
}
