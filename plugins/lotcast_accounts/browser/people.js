// What a player can do about another: block them, report them or, as a moderator, mute or ban them.
import { button, checkbox, closeDialog, codeOf, field, h, link, openDialog, select, toast } from "/web/kit.js";
import { Form, row, rows } from "./form.js";
import { blockedPeople, has, isBlocked } from "./profile.js";
/** @import { Room } from "/web/room/room.js" */
/** @import { Person, Who } from "./types.js" */

/** @type {[number, string][]} */
const SPANS = [
  [10, "10 minutes"],
  [60, "An hour"],
  [1440, "A day"],
  [7 * 1440, "A week"],
  [30 * 1440, "30 days"],
  [365 * 1440, "A year"],
  [3650 * 1440, "Ten years"],
];

/** The name on a line of chat, or null if the line is to be hidden. @param {Person} line @param {string} [room] */
export function speaker({ user, name }, room) {
  if (isBlocked(user)) return null;
  const shown = h("bdi", {}, name);
  if (user === link.user) return shown;
  const onclick = () => openPerson(user, name, room);
  return h("button.speaker", { type: "button", title: "Report or block", onclick }, shown);
}

/** @param {Room} room */
export function tableMenu({ id, info, seat: own }) {
  return (info?.players ?? []).flatMap(({ name, bot, gone }, seat) => {
    const act = () => openPerson({ room: id, seat, code: codeOf(id) }, name, id);
    return bot || gone || seat === own ? [] : { label: `Report or block ${name}…`, act };
  });
}

export function blockedList() {
  const blocked = blockedPeople().map(({ user, name }) => {
    const unblock = () => link.call("accounts.block", { who: user, blocked: false });
    return row(user, h("bdi", {}, name), "", button("Unblock", unblock, { "aria-label": `Unblock ${name}` }));
  });
  return rows(blocked, "Nobody. To block someone, click their name in a chat, or use the table's menu.");
}

/** @param {Who} who @param {string} name @param {string} [room] */
function openPerson(who, name, room) {
  const report = new Form("Send the report", async ({ reason }) => {
    await link.call("moderation.report", { who, reason, room, code: room && codeOf(room) });
    closeDialog();
    toast("The moderators have your report.");
  });
  const block = async () => {
    await link.call("accounts.block", { who });
    closeDialog();
    toast(`${name} is blocked. To undo that, use the ${has("account") ? "Account" : "Sign in"} page.`);
  };
  const hint = `The moderators also get ${room ? "this table's" : "the lobby's"} chat.`;
  const moderate = () => (closeDialog(), openSanction(who, name));
  openDialog(name, () => [
    h(
      "ul.account-rows",
      {},
      row("block", "Block", "You will not see their chat, or share a table.", button("Block", block)),
      has("moderator") && row("moderate", "Moderate", "It is logged.", button("Mute or ban…", moderate)),
    ),
    h("h3", {}, "Report"),
    report.draw(report.field("What happened?", "reason", { tag: "textarea", rows: 3, maxlength: 500 }, hint)),
  ]);
}

/** With no `who`, it asks for an account's name. @param {Who | null} who @param {string} name @param {() => unknown} [done] */
export function openSanction(who, name, done) {
  const impose = async (/** @type {Record<string, any>} */ { penalty, ...values }) => {
    await link.call(`moderation.${penalty}`, values);
    closeDialog();
    toast(`${name || values.who} is ${penalty === "ban" ? "banned" : "muted"}.`);
    await done?.();
  };
  const form = new Form("Apply", impose, { who, penalty: "mute", minutes: 1440, address: false });
  const { values } = form;
  /** @type {[string, string][]} */
  const penalties = [
    ["mute", "Mute: no chat"],
    ["ban", "Ban: no entry"],
  ];
  openDialog(`Mute or ban ${name || "someone"}`, () =>
    form.draw([
      !who && form.field("Account's name or user's id", "who", { maxlength: 40, autocomplete: "off" }),
      h(
        "div.fields",
        {},
        field(
          "Penalty",
          select(values.penalty, penalties, (value) => (values.penalty = value)),
        ),
        field(
          "For",
          select(values.minutes, SPANS, (value) => (values.minutes = value)),
        ),
      ),
      form.field("Reason", "reason", { required: false, maxlength: 500, autocomplete: "off" }, "They are shown it."),
      checkbox("Also everyone at their address", values.address, (value) => (values.address = value)),
      h("p.hint", {}, "Without that, they can come back as a new guest. With it, a household or a club shares it."),
    ]),
  );
}
