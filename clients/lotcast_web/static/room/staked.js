// What the others at a table are told when someone plays the match for a campaign.
import { listed } from "../core/words.js";
/** @import { RoomInfo } from "../types.js" */

/** Whether the replay is closed to someone who has only the room's id. @param {RoomInfo} info */
export function needsConsent(info) {
  return info.private || info.table?.spectators === false;
}

/** Empty if nobody else has staked the match. @param {RoomInfo} info @param {number | undefined} seat */
export function stakeNews({ players }, seat) {
  const names = players.filter(({ staked }, at) => staked && at !== seat).map(({ name }) => name);
  if (!names.length) return "";
  return `${listed(names)} ${names.length > 1 ? "have" : "has"} staked this match: its result goes to their campaign.`;
}
