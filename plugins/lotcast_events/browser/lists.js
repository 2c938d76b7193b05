import { button, download, h, openDialog } from "/web/kit.js";
/** @import { FollowedEvent } from "./following.js" */

/** What a player registered. @param {FollowedEvent} event @param {string} player */
export async function openList(event, player) {
  /** @type {{name?: string, lines: string[]}} */
  const { name, lines } = await event.room.call("entry.read", { player });
  const [owner, text] = [event.name(player), lines.join("\n")];
  openDialog(`${owner}'s ${event.entryName ?? "entry"}`, () => [
    name && h("h3", {}, name),
    h("pre.ev-list", {}, text),
    h(
      "div.actions",
      {},
      button("Download", () => download(`${owner}.txt`, `${text}\n`)),
    ),
  ]);
}
