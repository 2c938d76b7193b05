// The moderators' page.
import {
  Remote,
  RemoteList,
  backToLobby,
  badge,
  button,
  field,
  h,
  link,
  message,
  page,
  route,
  select,
  titled,
  toast,
  when,
} from "/web/kit.js";
import { Form, row, rows, section } from "./form.js";
import { followLobby, lobby } from "./lobby.js";
import { openSanction } from "./people.js";
import { ROLES, has } from "./profile.js";
/** @import { Child } from "/web/core/dom.js" */
/** @import { Screen } from "/web/types.js" */
/** @import { Act, Report, Sanction, Staff } from "./types.js" */

const REFRESH = { everyMs: 10_000 };

/** @type {Record<string, {title: string, role: string, open(): () => Child}>} */
const PARTS = {
  reports: { title: "Reports", role: "moderator", open: () => reports(false) },
  closed: { title: "Closed", role: "moderator", open: () => reports(true) },
  sanctions: { title: "Mutes and bans", role: "moderator", open: sanctions },
  log: { title: "Log", role: "moderator", open: log },
  staff: { title: "Staff", role: "moderator", open: staff },
  notice: { title: "Notice", role: "administrator", open: lobbyNotice },
};

/** @param {string} subject @returns {Screen} */
export function moderationPage(subject) {
  const current = Object.hasOwn(PARTS, subject) ? subject : "reports";
  const content = PARTS[current].open();
  const tabs = () =>
    Object.entries(PARTS).map(([name, { title, role }]) => {
      const props = { key: name, href: route("moderation", name), "aria-current": name === current ? "page" : null };
      return has(role) && h("a.button", props, title);
    });
  return {
    draw: () =>
      has(PARTS[current].role)
        ? page(
            "moderation",
            h("h1", {}, "Moderation"),
            h("nav.moderation-parts", { "aria-label": "Moderation" }, tabs()),
            content(),
          )
        : message(`That page is for ${PARTS[current].role}s`, h("div.actions", {}, backToLobby())),
  };
}

/** @param {boolean} closed */
function reports(closed) {
  /** @type {RemoteList<Report>} */
  const list = new RemoteList((before) => link.call("moderation.reports", { closed, before }), REFRESH);
  const report = (/** @type {Report} */ { id, at, by, about, reason, room, chat }) => {
    const close = () => link.call("moderation.close_report", { id }).finally(() => list.reload());
    const lines = chat.map((line) =>
      h(
        "p",
        { class: { accused: line.user === about.user }, title: when(line.at) },
        h("span", {}, h("b", {}, h("bdi", {}, line.name), badge(line.badge)), " ", line.text),
      ),
    );
    return h(
      "section.panel.stack.report",
      { key: id },
      h("h2", {}, h("bdi", {}, by.name), " reports ", h("bdi", {}, about.name)),
      h("p.hint", {}, `${when(at)}, ${room ? `at table ${room}` : "in the lobby"}`),
      h("blockquote.account-quote", {}, reason),
      lines.length
        ? h("div.lines", { tabindex: 0, role: "group", "aria-label": "The chat" }, h("div", {}, lines))
        : h("p.hint", {}, "Nobody had said anything."),
      h(
        "div.actions",
        {},
        button("Mute or ban…", () => openSanction(about.user, about.name)),
        !closed && button("Close the report", close, { look: "primary" }),
      ),
    );
  };
  const none = h("p.panel.hint", {}, closed ? "No report has been closed." : "There are no open reports.");
  return () => list.draw((items) => (items.length ? items.map(report) : none));
}

function sanctions() {
  /** @type {Remote<Sanction[]>} */
  const list = new Remote(() => link.call("moderation.sanctions"), REFRESH);
  const sanction = (/** @type {Sanction} */ { id, penalty, person, address, until, reason }) => {
    const lift = () => link.call("moderation.lift", { id }).finally(() => list.reload());
    const title = [h("bdi", {}, person.name), address && " and their address", badge(penalty)];
    const detail = `Until ${when(until)}${reason && `: ${reason}`}`;
    return row(id, title, detail, button("Lift", lift, { "aria-label": `Lift the ${penalty} of ${person.name}` }));
  };
  const add = button("Mute or ban…", () => openSanction(null, "", () => list.reload()));
  return () =>
    section(
      "In force",
      list.draw((all) => rows(all.map(sanction), "Nobody is muted or banned.")),
      h("div.actions", {}, add),
    );
}

/** @type {Record<Act["act"], (name: Child, detail: string) => Child>} */
const DEEDS = {
  mute: (name, detail) => ["muted ", name, ` ${detail}`],
  ban: (name, detail) => ["banned ", name, ` ${detail}`],
  lift: (name, detail) => [`lifted the ${detail} of `, name],
  close: (name, detail) => ["closed a report about ", name, `. ${detail}`],
  grant: (name, detail) => ["made ", name, ` ${detail}`],
  revoke: (name, detail) => [`took the role of ${detail} from `, name],
  notice: (_, detail) => (detail ? `posted the notice: ${detail}` : "took the notice down"),
  recover: (name) => ["made a recovery code for ", name],
};

function log() {
  /** @type {RemoteList<Act>} */
  const list = new RemoteList((before) => link.call("moderation.log", { before }), REFRESH);
  const name = (/** @type {string | undefined} */ text) => h("b", {}, h("bdi", {}, text));
  const line = (/** @type {Act} */ { id, at, by, act, about, detail }) =>
    row(id, [name(by?.name ?? "The command line"), " ", DEEDS[act](name(about?.name), detail)], when(at));
  return () =>
    section(
      "Every act, newest first",
      list.draw((acts) => rows(acts.map(line), "Nothing has been done yet.")),
    );
}

function staff() {
  /** @type {Remote<Staff[]>} */
  const list = new Remote(() => link.call("moderation.staff"), REFRESH);
  const grant = (/** @type {object} */ values) => link.call("moderation.grant", values).then(() => list.reload());
  const form = new Form("Grant", (values) => grant(values).then(() => (form.values.name = "")), { role: "moderator" });
  const member = (/** @type {Staff} */ { person: { user, name }, roles }) =>
    roles.map((role) => {
      const revoke = () => grant({ name, role, granted: false });
      const may = has("administrator") && !(user === link.user && role === "administrator");
      const control = may && button("Revoke", revoke, { "aria-label": `Revoke: ${name}, ${role}` });
      return row(`${user} ${role}`, h("bdi", {}, name), titled(role), control);
    });
  const choices = ROLES.map((role) => /** @type {const} */ ([role, titled(role)]));
  const fields = () => [
    form.field("Account's name", "name", { maxlength: 40, autocomplete: "off" }),
    field(
      "Role",
      select(form.values.role, choices, (role) => (form.values.role = role)),
    ),
  ];
  return () =>
    h(
      "div.account-panels",
      {},
      section(
        "Who has a role",
        list.draw((all) => rows(all.flatMap(member), "Nobody.")),
      ),
      has("administrator") &&
        section(
          "Grant a role",
          h("p.hint", {}, "Organisers run events. Moderators mute and ban. Administrators do both, and grant roles."),
          form.draw(h("div.fields", {}, fields())),
        ),
    );
}

function lobbyNotice() {
  const post = async (/** @type {{text: string}} */ values) => {
    await link.call("lobby.notice", values);
    form.values.text = "";
    toast(values.text ? "The notice is posted." : "The notice is taken down.");
  };
  const form = new Form("Post", post);
  return () => {
    followLobby();
    return section(
      "The lobby's notice",
      lobby.notice ? h("blockquote.account-quote", {}, lobby.notice) : h("p.hint", {}, "There is none."),
      form.draw(form.field("New notice", "text", { tag: "textarea", rows: 3, maxlength: 500 }), {
        beside: lobby.notice && button("Take it down", () => post({ text: "" })),
      }),
    );
  };
}
