import { accountPage, identity } from "./account.js";
import { mergeChoice } from "./guests.js";
import { lobbyNotice, lobbyPanel } from "./lobby.js";
import { moderationPage } from "./moderation.js";
import { speaker, tableMenu } from "./people.js";
import { has } from "./profile.js";
/** @import { Extension } from "/web/types.js" */

export const stylesheets = [import.meta.resolve("./accounts.css")];

/** @type {Extension["pages"]} */
export const pages = [
  { name: "moderation", order: 90, title: () => has("moderator") && "Moderation", open: moderationPage },
  { name: "account", order: 95, title: () => (has("account") ? "Account" : "Sign in"), open: accountPage },
];

/** @type {Extension["slots"]} */
export const slots = {
  banner: lobbyNotice,
  lobby: lobbyPanel,
  identity,
  pairing: mergeChoice,
  menu: tableMenu,
  speaker: (room, line) => speaker(line, room.id),
};
