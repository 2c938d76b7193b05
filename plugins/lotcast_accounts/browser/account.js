// The page of the player's own account.
import {
  Remote,
  badge,
  button,
  closeDialog,
  download,
  go,
  h,
  link,
  openDialog,
  page,
  route,
  toast,
  when,
} from "/web/kit.js";
import { device } from "./device.js";
import { recoveryCode, showCode, unsavedCode, wayIn } from "./entering.js";
import { Form, row, rows, section } from "./form.js";
import { formerGuests, signOut } from "./guests.js";
import { blockedList } from "./people.js";
import { ROLES, blockedPeople, has } from "./profile.js";
/** @import { Child } from "/web/core/dom.js" */
/** @import { Screen } from "/web/types.js" */
/** @import { SessionInfo } from "./types.js" */

const REFRESH_MS = 10_000;

/** At the top of the dialog that the player's name opens. */
export function identity() {
  const fields = { then: location.hash.startsWith("#/account") ? undefined : location.hash.slice(2) || undefined };
  const to = (/** @type {string} */ way, /** @type {string} */ label, look = "") =>
    h(`a.button${look}`, { href: route("account", way, way ? fields : {}), onclick: closeDialog }, label);
  return [
    has("account")
      ? h("div.actions", {}, button("Sign out", leave), to("", "Your account"))
      : [
          h("p.hint", {}, "You are a guest, known only to this browser. An account keeps your name, decks and seats."),
          h("div.actions", {}, to("sign-in", "Sign in"), to("claim", "Claim a name", ".primary")),
        ],
    formerGuests(),
  ];
}

async function leave() {
  await signOut();
  go(route(""));
}

/** `then` is where a guest goes once they are in. @param {string} way @param {Record<string, string>} fields @returns {Screen} */
export function accountPage(way, fields) {
  const onward = () => location.replace(`#/${fields.then ?? ""}`);
  const entering = !has("account") && wayIn(way, fields);
  const own = settings();
  const panel = (/** @type {Child} */ content) => h("div.panel.message.account-entry", {}, content);
  if (!entering && way && !unsavedCode()) onward();
  const content = () => {
    const unsaved = unsavedCode();
    if (unsaved) return panel(recoveryCode(unsaved, () => way && onward()));
    if (!entering) return !way && own();
    return [panel(entering()), blockedPeople().length > 0 && panel([h("h2", {}, "Blocked"), blockedList()])];
  };
  return { draw: () => page("account", content()) };
}

function settings() {
  /** @type {Remote<SessionInfo[]>} */
  const sessions = new Remote(() => link.call("accounts.sessions"), { everyMs: REFRESH_MS });
  const session = (/** @type {SessionInfo} */ { id, label, seen, current }) => {
    const end = () => link.call("accounts.end_session", { id }).then(() => sessions.reload());
    const name = label || "A paired device";
    if (current) return row(id, name, "This device", button("Sign out", leave));
    return row(id, name, `Last used around ${when(seen)}`, button("End", end, { "aria-label": `End: ${name}` }));
  };
  const password = () => changePassword(() => sessions.reload());
  return () => [
    h(
      "h1",
      {},
      h("bdi", {}, link.name),
      ROLES.filter(has)
        .slice(has("administrator") ? -1 : 0)
        .map(badge),
    ),
    h(
      "div.account-panels",
      {},
      section(
        "Signing in",
        h(
          "ul.account-rows",
          {},
          row("name", "Name", "Anyone may claim the one that you give up.", button("Rename…", rename)),
          row("password", "Password", "Changing it ends your other sessions.", button("Change…", password)),
          row("code", "Recovery code", "The way back in without your password.", button("Replace…", replaceCode)),
        ),
      ),
      section(
        "Sessions",
        sessions.draw((all) => rows(all.map(session), "")),
      ),
      section("Blocked", blockedList()),
      section(
        "Your data",
        h(
          "ul.account-rows",
          {},
          row("export", "Export", "Your account, decks and matches, as JSON.", button("Download", exportData)),
          row("delete", "Delete", "Until then, nothing expires.", button("Delete…", remove, { look: "danger" })),
        ),
      ),
    ),
  ];
}

function rename() {
  const send = async (/** @type {{name: string}} */ { name }) => {
    await link.request("rename", { name });
    closeDialog();
  };
  const form = new Form("Rename", send, { name: link.name });
  openDialog("Change your name", () => form.draw(form.name("New name", "You then sign in with it.")));
}

/** @param {() => unknown} changed */
function changePassword(changed) {
  const form = new Form("Change the password", async (values) => {
    await link.call("accounts.change_password", { ...values, device: device() });
    closeDialog();
    toast("Your password is changed, and your other sessions have ended.");
    changed();
  });
  openDialog("Change your password", () => form.draw([form.password(), form.newPassword("New password", "new")]));
}

function replaceCode() {
  const form = new Form("Make a new code", async (values) => {
    showCode(link.name, await link.call("accounts.new_code", values));
    closeDialog();
  });
  openDialog("Replace your recovery code", () => [
    h("p", {}, "The old one stops working."),
    form.draw(form.password()),
  ]);
}

async function exportData() {
  /** @type {Record<string, unknown[]>} */
  const parts = {};
  for (let wanted = {}; wanted;) {
    const { part, items, next } = await link.call("accounts.export", wanted);
    (parts[part] ??= []).push(...items);
    wanted = next;
  }
  download("lotcast-account.json", JSON.stringify(parts, null, 2));
}

function remove() {
  const form = new Form("Delete for good", async (values) => {
    await link.call("accounts.delete", values);
    link.connect();
    go(route(""));
  });
  openDialog("Delete your account?", () => [
    h("p", {}, "Your decks and history are erased, your unfinished games are conceded, and anyone may take your name."),
    h("p.hint", {}, "This cannot be undone. Finished matches keep your name, since they are your opponents' too."),
    form.draw(form.password(), { beside: button("Go back", closeDialog), look: "danger" }),
  ]);
}
