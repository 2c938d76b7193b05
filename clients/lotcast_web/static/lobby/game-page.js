// A page that a game adds beside the lobby.
import { redraw } from "../core/dom.js";
import { loadGame } from "../core/games.js";
import { listen, unlessOffline } from "../core/link.js";
import { message, page } from "../ui/page.js";
/** @import { GamePage, Screen } from "../types.js" */

/** @param {GamePage & {game: string}} added @param {string} subject @param {Record<string, string>} fields @returns {Screen} */
export function gamePageScreen({ game, name, open }, subject, fields) {
  /** @type {Awaited<ReturnType<GamePage["open"]>> | undefined} */
  let content;

  async function load() {
    content = await open({ ...(await loadGame(game)).reference, subject, fields });
    redraw();
  }

  return {
    close: listen(({ type }) => type === "welcome" && !content && load().catch(unlessOffline)),
    draw: () => (content ? page(name, content.draw()) : message("Loading…")),
  };
}
