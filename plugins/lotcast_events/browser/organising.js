// What the organiser and the judges have on an event's page.
import {
  button,
  checkbox,
  closeDialog,
  confirmThen,
  copyField,
  h,
  listed,
  openDialog,
  plural,
  route,
  setupFor,
} from "/web/kit.js";
import { openGame } from "./following.js";
import { openMessage } from "./message.js";
import { openRuling } from "./pairings.js";
/** @import { FollowedEvent } from "./following.js" */
/** @import { Match } from "./types.js" */

/** @param {FollowedEvent} event */
export function staffPanel(event) {
  const { state, room, organising } = event;
  if (!event.judging || event.ended) return null;
  const registering = state.phase === "registration";
  const announce = () => openMessage("Announce", "Message", (text) => room.call("staff.announce", { text }));
  const cancel = () =>
    confirmThen("Cancel the event?", "Its tables close, and it cannot be resumed.", "Cancel the event", () =>
      room.call("staff.cancel"),
    );
  const own = () => [
    button("Judges…", () => openJudges(event), { key: "judges" }),
    registering && button("Settings…", () => openSettings(event), { key: "settings" }),
    button("Cancel…", cancel, { key: "cancel", look: "danger" }),
    registering && button("Start…", () => confirmStart(event), { key: "start", look: "primary" }),
    !registering &&
      !event.playing &&
      button("End the break", () => room.call("staff.go_on"), { key: "on", look: "primary" }),
  ];
  const hold = () =>
    checkbox("Wait for me after each round", room.features.rounds.held, (held) => room.call("staff.hold", { held }));
  return h(
    "section.panel.ev-staff",
    { "aria-label": "Staff" },
    h("h2", {}, organising ? "You organise" : "You judge"),
    organising && !registering && hold(),
    h("div.actions.grow", {}, button("Announce…", announce, { key: "announce" }), organising && own()),
    h(
      "ul.ev-calls",
      { "aria-label": "Calls for a judge" },
      event.matches.map((match, at) => match.call && call(event, match, at + 1)),
    ),
  );
}

/** @param {FollowedEvent} event @param {Match} match @param {number} table */
function call(event, match, table) {
  const game = openGame(match);
  return h(
    "li",
    { key: table },
    h("span.grow", { role: "alert" }, h("b", {}, `Table ${table}. `), match.call),
    game
      ? h("a.button.primary", { href: route("watch", game.room, { code: game.code }) }, `Go to table ${table}`)
      : button("Decide…", () => openRuling(event, match, event.rounds.length, table), { look: "primary" }),
  );
}

/** @param {FollowedEvent} event */
function confirmStart({ state, room }) {
  const entrants = Object.values(state.entrants);
  const absent = entrants.filter(({ checked_in }) => !checked_in).map(({ name }) => name);
  const leftOut = absent.length ? ` Not checked in, and so left out: ${listed(absent)}.` : "";
  const text = `It starts with ${plural(entrants.length - absent.length, "player")}, and nobody can join later.`;
  confirmThen("Start the event?", text + leftOut, "Start", () => room.call("staff.start"));
}

/** @param {FollowedEvent} event */
async function openSettings({ state, room }) {
  const setup = await setupFor("tournament", { options: state.settings, bots: false });
  const onsubmit = () => room.call("staff.configure", { settings: setup.value()?.options }).then(closeDialog);
  const save = () => h("div.actions.pinned", {}, h("button.button.primary", { disabled: !setup.value() }, "Save"));
  openDialog("Settings", () => h("form.stack", { onsubmit }, setup.draw(), save()), "wide");
}

/** @param {FollowedEvent} event */
async function openJudges(event) {
  const { room } = event;
  let code = await room.call("staff.invitation");
  const dismiss = async (/** @type {string} */ judge) => {
    await room.call("staff.dismiss", { judge });
    code = await room.call("staff.invitation");
  };
  const row = (/** @type {[string, string]} */ [user, name]) =>
    h(
      "li",
      { key: user },
      h("span.grow", {}, name),
      user !== event.state.organiser && button("Dismiss", () => dismiss(user), { "aria-label": `Dismiss ${name}` }),
    );
  openDialog("Judges", () => [
    h("ul.rows", {}, Object.entries(event.state.judges).map(row)),
    copyField("Link that makes a judge", event.link("events", { judge: code })),
    h("p.hint", {}, "Give it only to those whom you trust. Dismissing a judge replaces it."),
  ]);
}
