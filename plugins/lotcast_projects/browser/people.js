// Who is at the table, and the links that bring them.
import { button, confirmThen, copyField, h, iconButton, linkTo } from "/web/kit.js";
import { openForm, openMenu, openSheet, textField } from "./forms.js";
/** @import { Chronicle } from "./chronicle.js" */
/** @import { Member } from "./types.js" */

/** @param {Chronicle} chronicle */
export function peoplePanel(chronicle) {
  const { members, hg, you } = chronicle.view;
  const row = (/** @type {Member} */ member) => {
    const facts = [member.id === hg ? "HG" : "Player", member.id === you.member && "you", !member.seated && "no device"];
    const more = (chronicle.isHg || member.id === you.member) && iconButton("menu", `More: ${member.name}`, () => openActions(chronicle, member));
    return h("li", { key: member.id }, h("span.grow", {}, member.name, h("small", {}, facts.filter(Boolean).join(" · "))), more);
  };
  return h(
    "section.panel.chr-card",
    { key: "people" },
    h("h3", {}, "People"),
    h("ul.rows", {}, Object.values(members).map(row)),
    chronicle.isHg && h("div.actions", {}, button("Add a player with no device", () => openName(chronicle))),
  );
}

/** @param {Chronicle} chronicle */
export function invitationsPanel(chronicle) {
  const { codes } = chronicle.view.you;
  const listed = !chronicle.table.info.private;
  const [question, effect] = listed
    ? ["Replace the players' link?", "The old one stops working. Spectators stay, since anyone may watch a listed chronicle."]
    : ["Replace both links?", "The old links stop working, and spectators are put out."];
  const renew = () => confirmThen(question, effect, "Replace", () => chronicle.send("renew_invitations"));
  const relist = () =>
    listed
      ? confirmThen("Unlist this chronicle?", "It leaves the lobby. Spectators are put out, and need the new link.", "Make it private", () => chronicle.send("set_listed", { listed: false }))
      : confirmThen("List this chronicle?", "Anyone can then find it, and read everything but your notes.", "Make it public", () => chronicle.send("set_listed", { listed: true }));
  const tools = () => [
    button(listed ? "Unlist" : "List it", relist, { look: "quiet" }),
    button(listed ? "Replace the link" : "Replace the links", renew, { look: "quiet" }),
    button("Recovery code", () => openRecovery(chronicle)),
  ];
  return h(
    "section.panel.chr-card",
    { key: "invitations" },
    h("h3", {}, "Invitations"),
    codes && copyField("For players", chronicle.linkWith(codes.invitation)),
    copyField("For spectators", linkTo("watch", chronicle.table.info.room)),
    h("p.hint", {}, listed ? "This chronicle is listed in the lobby, and anyone may watch." : "This chronicle is private. Only a link lets someone in."),
    codes && h("div.actions", {}, tools()),
  );
}

/** @param {Chronicle} chronicle */
export function openRecovery(chronicle) {
  const renew = () => confirmThen("Replace the recovery link?", "The one that you have kept stops working.", "Replace", () => chronicle.send("renew_recovery_code"));
  openSheet("Your recovery code", () => [
    h("p", {}, "Keep this link somewhere other than this device. Whoever opens it becomes the HG, with your notes. It works once, and then you get a new one."),
    chronicle.view.you.codes && copyField("Recovery link", chronicle.linkWith(chronicle.view.you.codes.recovery)),
    h("div.actions", {}, button("Replace it", renew)),
  ]);
}

/** @param {Chronicle} chronicle @param {Member} member */
function openActions(chronicle, member) {
  const { id, name, seated } = member;
  const manages = chronicle.isHg && id !== chronicle.view.hg;
  /** @param {string} verb @param {string} command @param {string} text */
  const confirmed = (verb, command, text) => () => confirmThen(`${verb}?`, text, verb, () => chronicle.send(command, { member: id }));
  const relinked = chronicle.table.info.private ? "The invitation links change, and spectators are put out." : "The players' link changes. Anyone can still watch, unless you unlist the chronicle.";
  const giveBack = () => confirmThen(`Give ${name}'s seat back?`, `Their present device is put out at once. ${relinked}`, "Make the link", () => offerSeat(chronicle, member));
  openMenu(name, [
    ["Rename", () => openName(chronicle, member)],
    manages && (seated ? ["Give their seat back", giveBack] : ["Give them a seat", () => offerSeat(chronicle, member)]),
    manages && seated && ["Make them the HG", confirmed("Hand over", "hand_over", `${name} becomes the HG, and you a player. Your private notes do not pass to them, and the players' link changes.`)],
    manages && ["Remove", confirmed("Remove", "remove_player", `${name}'s characters pass to you.${seated ? ` ${relinked}` : ""}`)],
  ]);
}

/** @param {Chronicle} chronicle @param {Member} member */
async function offerSeat(chronicle, { id, name }) {
  if (!(await chronicle.send("offer_seat", { member: id, lost: true }))) return;
  openSheet(`A seat for ${name}`, () => {
    const code = chronicle.view.you.codes?.seats[id];
    if (!code) return h("p", {}, `${name} has taken their seat.`);
    return [h("p", {}, `Send this to ${name} alone. It works once, in a browser that has no seat here.`), copyField("Seat link", chronicle.linkWith(code))];
  });
}

/** @param {Chronicle} chronicle @param {Member} [member] */
function openName(chronicle, member) {
  const values = { name: member?.name ?? "" };
  const draw = () => textField("Name", values, "name", "name");
  if (member) openForm("Rename", "Save", draw, () => chronicle.send("rename_player", { member: member.id, ...values }));
  else openForm("Add a player", "Add", draw, (once) => chronicle.send("add_player", { ...values, once }));
}
