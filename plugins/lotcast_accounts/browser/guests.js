// What becomes of the guest that this browser was, when it signs in or takes another device's code.
import { Refusal, Remote, button, checkbox, h, link, listen, plural, toast, unlessOffline } from "/web/kit.js";
import { row } from "./form.js";
import { has } from "./profile.js";
/** @import { FormerGuest } from "/web/core/link.js" */
/** @import { Holdings } from "./types.js" */

const REFRESH_MS = 3000;

/** @type {Remote<Holdings>} */
const own = new Remote(() => link.call("accounts.holdings"), { everyMs: REFRESH_MS });
/** By user. @type {Map<string, Holdings>} */
const left = new Map();

/** Asks a guest who is about to become someone else. */
export function mergeChoice() {
  if (!link.user) return null;
  if (has("account")) return h("p.hint", {}, "Your account keeps all that it has.");
  const unfinished = own.get(link.user)?.unfinished;
  return [
    checkbox("Bring along this browser's decks and history", link.merging, (on) => (link.merging = on)),
    !!unfinished &&
      h(
        "p.hint",
        {},
        `${link.name} keeps ${plural(unfinished, "unfinished game")}. Click your name afterwards to switch back.`,
      ),
  ];
}

/** Those who still have something. */
export function formerGuests() {
  const drawn = link.formerGuests.flatMap((guest) => {
    const { name = "", documents = 0, unfinished = 0, played = false } = left.get(guest.user) ?? {};
    const unmerged = !guest.merged && (documents > 0 || played);
    if (!unmerged && !unfinished) return [];
    const kept = [unmerged && "Decks or history", unfinished && plural(unfinished, "unfinished game")];
    return row(
      guest.user,
      h("bdi", {}, name),
      kept.filter(Boolean).join(", "),
      unmerged && button("Bring along", () => settle({ ...guest, merge: true })),
      button("Switch back", () => switchTo(guest)),
    );
  });
  return drawn.length > 0 && [h("h3", {}, "Guests in this browser"), h("ul.account-rows", {}, drawn)];
}

export async function signOut() {
  await link.call("accounts.sign_out");
  link.connect();
}

/** @param {FormerGuest} guest */
function switchTo(guest) {
  link.formerGuests = [...link.formerGuests.filter(({ user }) => user !== guest.user), guest];
  if (has("account")) return signOut();
  link.merging = false;
  link.adopt(guest.token);
}

/** @param {FormerGuest} guest @param {Partial<FormerGuest> | null} changes Null forgets them. */
function amend(guest, changes) {
  link.formerGuests = link.formerGuests.flatMap((each) =>
    each.user !== guest.user ? each : changes ? { ...each, ...changes } : [],
  );
}

/** Merges if that was asked for. One that a reload cuts short is done at the next connection. @param {FormerGuest} guest */
async function settle(guest) {
  const { user, token } = guest;
  try {
    /** @type {Holdings} */
    const held = await link.call("accounts.holdings", { token });
    left.set(user, held);
    if (!guest.merge) return;
    await link.call("accounts.merge", { token });
    amend(guest, { merge: false, merged: true });
    if (!held.documents && !held.played) return;
    toast(`${held.name}'s decks and history are now yours.`);
    // The screen was read before they came.
    if (!document.querySelector("dialog[open]")) dispatchEvent(new Event("hashchange"));
  } catch (error) {
    if (error instanceof Refusal && error.code === "not_found") return amend(guest, null);
    if (!(error instanceof Refusal && error.code === "full")) throw error;
    amend(guest, { merge: false });
    toast(`${error.message} Then click your name, and bring them along.`);
  }
}

listen(({ type }) => type === "welcome" && link.formerGuests.forEach((guest) => settle(guest).catch(unlessOffline)));
