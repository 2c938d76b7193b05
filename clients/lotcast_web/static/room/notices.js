// Strips above the table: a lost connection, and requests that need this player's word.
import { h } from "../core/dom.js";
import { link } from "../core/link.js";
import { button } from "../ui/controls.js";
import { needsConsent, stakeNews } from "./staked.js";
/** @import { Child } from "../core/dom.js" */
/** @import { CasterFeed } from "./caster.js" */
/** @import { Room } from "./room.js" */

/** @param {string} key @param {string} text @param {...Child} actions */
export function strip(key, text, ...actions) {
  return h(`div.strip.${key}`, { key, role: "status" }, h("span.grow", {}, text), actions);
}

/** @param {Room} room @param {CasterFeed} feed @param {Set<string>} ignored The casters whom this player turned down, and `stake` once that is read. */
export function notices(room, feed, ignored) {
  return [
    !link.online && strip("lost", "The connection is lost. Trying again; nothing that you have seen is lost with it."),
    stake(room, ignored),
    undo(room),
    room.seat === undefined ? casting(feed) : casterRequest(room, room.seat, feed, ignored),
  ];
}

/** @param {Room} room @param {Set<string>} ignored */
function stake(room, ignored) {
  const { info, seat } = room;
  if (!info || seat === undefined || ignored.has("stake") || room.features.replay?.shared.includes(seat)) return null;
  const [news, dismiss] = [stakeNews(info, seat), () => ignored.add("stake")];
  if (!news) return null;
  if (!needsConsent(info)) return strip("stake", news, button("OK", dismiss));
  const answer = (/** @type {boolean} */ shared) => () => room.call("replay.share", { shared }).then(dismiss);
  return strip("stake", `${news} May it see the replay?`, button("No", answer(false)), button("Yes", answer(true)));
}

/** @param {Room} room */
function undo(room) {
  const { request } = room.features.undo ?? {};
  if (!request || room.seat === undefined) return null;
  const answer = (/** @type {boolean} */ agree) => () => room.call("undo.answer", { agree });
  if (request.seat === room.seat)
    return strip("undo", "You have asked to undo your last action.", button("Withdraw", answer(false)));
  if (request.agreed.includes(room.seat)) return strip("undo", "You have agreed to the undo. Waiting for the others.");
  const text = [
    `${room.info?.players[request.seat].name} asks to undo their last action.`,
    request.roll && "Dice were rolled since, and would be rolled afresh.",
    request.reveal && "Hidden cards were seen since.",
  ];
  return strip(
    "undo",
    text.filter(Boolean).join(" "),
    button("Refuse", answer(false)),
    button("Allow", answer(true), { look: "primary" }),
  );
}

/** @param {CasterFeed} feed */
function casting({ mine, showing }) {
  if (!mine) return null;
  if (showing) return strip("casting", "Caster's feed: every hand, on a delay.");
  return strip(
    "casting",
    mine.approved ? "You may cast. The feed begins after its delay." : "Waiting for the players to let you cast.",
  );
}

/** @param {Room} room @param {number} seat @param {CasterFeed} feed @param {Set<string>} ignored */
function casterRequest(room, seat, feed, ignored) {
  const asker = feed.casters.find(({ user, approvals }) => !approvals.includes(seat) && !ignored.has(user));
  if (!asker || room.result) return null;
  return strip(
    "casting",
    `${asker.name} asks to cast this match, and would see every hand after a delay.`,
    button("Refuse", () => ignored.add(asker.user)),
    button("Allow", () => room.call("caster.approve", { user: asker.user }), { look: "primary" }),
  );
}
