// Strips above the table: a lost connection, a pause, and requests that need this player's word.
import { link } from "../core/link.js";
import { listed } from "../core/words.js";
import { button } from "../ui/controls.js";
import { needsConsent, stakeNews } from "./staked.js";
import { strip } from "./strip.js";
import { undoStrip } from "./undo.js";
/** @import { CasterFeed } from "./caster.js" */
/** @import { Room } from "./room.js" */

/** @param {Room} room @param {CasterFeed} feed @param {Set<string>} read The notices that this viewer has dismissed. */
export function notices(room, feed, read) {
  return [
    !link.online && strip("lost", "The connection is lost. Trying again; nothing that you have seen is lost with it."),
    stake(room, read),
    undoStrip(room, read),
    room.seat === undefined ? casting(room, feed, read) : casterRequest(room, room.seat, feed),
  ];
}

/** A stream shows this too, since it explains why nobody moves. @param {Room} room */
export function pause({ info, result }) {
  return !!info?.paused && !result && strip("paused", info.paused);
}

/** @param {Room} room @param {Set<string>} read */
function stake(room, read) {
  const { info, seat } = room;
  if (!info || seat === undefined || read.has("stake") || room.features.replay?.shared.includes(seat)) return null;
  const [news, dismiss] = [stakeNews(info, seat), () => read.add("stake")];
  if (!news) return null;
  if (!needsConsent(info)) return strip("stake", news, button("OK", dismiss));
  const answer = (/** @type {boolean} */ shared) => () => room.call("replay.share", { shared }).then(dismiss);
  return strip("stake", `${news} May it see the replay?`, button("No", answer(false)), button("Yes", answer(true)));
}

/** @param {Room} room @param {CasterFeed} feed @param {Set<string>} read */
function casting({ info }, { mine, showing, refusal }, read) {
  if (!refusal) read.delete("refusal");
  else if (!read.has("refusal")) {
    const dismiss = button("OK", () => read.add("refusal"));
    return strip("denied", `${info?.players[refusal.by].name} does not want you to cast this match.`, dismiss);
  }
  if (!mine) return null;
  if (showing) return strip("casting", "Caster's feed: every hand, on a delay.");
  if (mine.approved) return strip("casting", "You may cast. The feed begins after its delay.");
  const undecided = info?.players.filter(({ bot }, seat) => !bot && !mine.approvals.includes(seat)) ?? [];
  return strip("casting", `Waiting for ${listed(undecided.map(({ name }) => name))} to let you cast.`);
}

/** @param {Room} room @param {number} seat @param {CasterFeed} feed */
function casterRequest(room, seat, feed) {
  const asker = feed.casters.find(({ approvals }) => !approvals.includes(seat));
  if (!asker || room.result) return null;
  const { user, name } = asker;
  const answer = (/** @type {boolean} */ approved) => () => room.call("caster.approve", { user, approved });
  return strip(
    "casting",
    `${name} asks to cast this match, and would see every hand after a delay.`,
    button("Refuse", answer(false), { key: `refuse ${user}` }),
    button("Allow", answer(true), { key: `allow ${user}`, look: "primary" }),
  );
}
