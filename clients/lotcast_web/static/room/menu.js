// What a player or spectator can do at a table, other than play.
import { h } from "../core/dom.js";
import { slot } from "../core/extensions.js";
import { gameInfo } from "../core/games.js";
import { linkTo } from "../core/routes.js";
import { button, checkbox, copyField } from "../ui/controls.js";
import { closeDialog, confirmThen, openDialog } from "../ui/overlays.js";
import { paces, setPaces } from "./pacer.js";
import { chimes, setChimes } from "./turn-alert.js";
import { commitment } from "./waiting-room.js";
/** @import { GameView, RoomInfo } from "../types.js" */
/** @import { CasterFeed } from "./caster.js" */
/** @import { Chat } from "./chat.js" */
/** @import { Room } from "./room.js" */

/** @param {Room} room @param {RoomInfo} info @param {GameView} view @param {Chat} chat @param {CasterFeed} feed */
export function openMenu(room, info, view, chat, feed) {
  const { drop_in, features = [] } = gameInfo(info.game) ?? {};
  const { seat } = room;
  const playing = seat !== undefined && !room.result && !info.players[seat].gone;
  const joinable = !!drop_in && !view.ownInvitation;
  const verb = drop_in ? "Leave for good" : "Concede";
  const item = (/** @type {string} */ label, /** @type {() => unknown} */ act, look = "option") =>
    button(label, () => (closeDialog(), act()), { look });
  const revocable = feed.casters.filter(({ approvals }) => seat !== undefined && approvals.includes(seat));
  openDialog("Table menu", () =>
    h(
      "div.stack.menu",
      {},
      [...(view.menu ?? []), ...slot("menu", room).flat()].map(({ label, act }) => item(label, act)),
      (drop_in || info.table?.spectators !== false) &&
        item(joinable ? "Invite or share…" : "Share or stream…", () => openSharing(room.id, joinable)),
      !drop_in && item("Dice commitment…", () => openDialog("Fair dice", () => commitment(room.id, info))),
      seat === undefined &&
        info.table?.caster &&
        !feed.mine &&
        item("Ask to cast this match", () => room.call("caster.ask")),
      revocable.map(({ user, name }) =>
        item(`Stop ${name} casting`, () => room.call("caster.approve", { user, approved: false })),
      ),
      seat !== undefined && features.includes("chat") && item("Mute someone…", () => chat.openMuting()),
      seat !== undefined && checkbox("Chime when it is my turn", chimes(), setChimes),
      info.players.some(({ bot }) => bot) && checkbox("Pause between a bot's moves", paces(), setPaces),
      playing &&
        item(
          verb,
          () =>
            confirmThen(`${verb}?`, "You give up your seat, and cannot take it back.", verb, () =>
              room.request("concede"),
            ),
          "option.danger",
        ),
    ),
  );
}

/** @param {string} room @param {boolean} joinable */
function openSharing(room, joinable) {
  openDialog("Share this table", () => [
    joinable && copyField("Invitation link", linkTo("table", room)),
    copyField("Link for spectators", linkTo("watch", room)),
    copyField("Clean view for streaming", linkTo("stream", room)),
    h("p.hint", {}, "The clean view shows the table and its log, with no menu, chat or invitation code."),
  ]);
}
