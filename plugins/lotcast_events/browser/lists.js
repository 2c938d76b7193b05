import { button, download, h, openDialog } from "/web/kit.js";
/** @import { FollowedEvent } from "./following.js" */

/** What a player registered. @param {FollowedEvent} event @param {string} player */
export async function openList(event, player) {
  /** @type {{lines: string[]}} */
  const { lines } = await event.room.call("entry.read", { player });
  const [owner, text] = [event.name(player), lines.join("\n")];
  openDialog(`${owner}'s ${event.entryName ?? "entry"}`, () => [
    h("pre.ev-list", {}, text),
    h(
      "div.actions",
      {},
      button("Download", () => download(`${owner}.txt`, `${text}\n`)),
    ),
  ]);
}
