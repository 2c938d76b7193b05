import { h, redraw } from "../core/dom.js";
import { loadGame } from "../core/games.js";
import { Refusal, listen } from "../core/link.js";
import { backToLobby, message } from "../ui/page.js";
import { Reel } from "./reel.js";
import { Viewer } from "./viewer.js";
/** @import { Screen } from "../types.js" */

/** @param {string} room @param {{at?: string, seat?: string}} fields @returns {Screen} */
export function replayScreen(room, { at, seat }) {
  /** @type {Viewer | undefined} */
  let viewer;
  let problem = "";
  let closed = false;

  async function load() {
    problem = "";
    try {
      const reel = await Reel.fetch(room, seat ? Number(seat) : undefined);
      const game = await loadGame(reel.replay.info.game);
      if (!closed) viewer = new Viewer(reel, game, Math.trunc(Number(at)) || 1);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== "offline") problem = error.message; // The next connection tries again.
    }
    redraw();
  }

  const stop = listen(({ type }) => type === "welcome" && !viewer && load());
  return {
    close() {
      stop();
      closed = true;
      viewer?.close();
    },
    draw: () =>
      viewer?.draw() ??
      (problem
        ? message("This replay cannot be opened", h("p", {}, problem), backToLobby())
        : message("Loading the replay…")),
  };
}
