// Who the player is, as the server keeps saying.
import { link, listen, patiently, toast, unlessOffline, when } from "/web/kit.js";
/** @import { Mute, Profile } from "./types.js" */

/** Those that can be granted. */
export const ROLES = ["organiser", "moderator", "administrator"];

/** @type {Profile | undefined} */
let profile;

export const currentMute = () => profile?.mute;

export const blockedPeople = () => profile?.blocked ?? [];

/** @param {string} role */
export const has = (role) => link.roles.includes(role);

/** @param {string | undefined} user */
export const isBlocked = (user) => blockedPeople().some((each) => each.user === user);

/** @param {Mute} mute */
export function muting({ until, reason }) {
  return `A moderator has muted you until ${when(until)}.${reason && ` The reason: ${reason}`}`;
}

listen(({ type, topic, value }) => {
  if (type === "welcome") {
    if (profile?.roles.includes("account") && !has("account")) toast("You are signed out.");
    if (profile?.user !== link.user) profile = undefined;
    patiently(
      () => link.call("accounts.follow"),
      () => link.online,
    ).catch(unlessOffline);
  } else if (type === "news" && topic === "account") {
    if (profile && value.mute && value.mute.until !== profile.mute?.until) toast(muting(value.mute));
    link.know((profile = value));
  }
});
