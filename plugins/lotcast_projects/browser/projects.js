// Projects, their progress and their stories.
import { RemoteList, button, h, iconButton, notice, plural, titled, when } from "/web/kit.js";
import { openAward } from "./awards.js";
import { openAdjustment, openProjectOpening } from "./books.js";
import { ADVANCEMENT } from "./chronicle.js";
import { askReason, choiceField, edited, openForm, openMenu, openSheet, textField } from "./forms.js";
import { listEnd, openHistory } from "./ledger.js";
/** @import { Chronicle } from "./chronicle.js" */
/** @import { Entry, Miracle, Project } from "./types.js" */

const TITLE_START = "How I ";
const TITLE_HINT = "A seemingly impossible goal, titled as a story already told.";

/** @param {Chronicle} chronicle */
export function projectsTab(chronicle) {
  const open = Object.values(chronicle.view.projects);
  const closed = chronicle.closedProjects;
  const cards = (/** @type {Project[]} */ projects) => h("div.chr-cards", {}, projects.map((each) => card(chronicle, each)));
  const advice = chronicle.playable.length || !chronicle.view.you.member ? "" : " Add a character first, then declare one.";
  return [
    open.length ? cards(open) : h("p.chr-empty", {}, `No Project is open.${advice}`),
    chronicle.playable.length > 0 && h("div.chr-row", {}, button("Declare a Project", () => openDeclaration(chronicle))),
    closed.length > 0 && [h("h2.caption", {}, "Closed Projects"), cards(closed), listEnd(chronicle.closed, "Earlier Projects")],
  ];
}

/** @param {Project} project */
function progressBar({ title, progress, owed, waiting }) {
  const pips = Array.from({ length: ADVANCEMENT }, (_, at) => h("i", { class: { full: at < progress } }));
  const range = { role: "progressbar", "aria-label": title, "aria-valuemin": 0, "aria-valuemax": ADVANCEMENT, "aria-valuenow": progress };
  const words = owed ? `Owes ${owed} Destiny after a correction` : `${progress} of ${ADVANCEMENT} Destiny`;
  const ready = waiting > 0 && h("b.chr-ready", {}, `${plural(waiting, "advancement")} waiting`);
  return [h("div.chr-progress", range, pips), h("p.chr-row", {}, h("span.grow", {}, words), ready)];
}

/** @param {Chronicle} chronicle @param {Project} project */
function card(chronicle, project) {
  const { id, title, owner, status, draft, waiting } = project;
  const open = status === "open";
  const speaks = open && waiting > 0 && chronicle.plays(owner);
  const facts = [!open && titled(status), chronicle.nameOf(owner), plural(project.advancements, "advancement"), `${project.destiny} Destiny in all`];
  return h(
    "article.panel.chr-card",
    { key: id },
    h("header.chr-row", {}, h("div.grow", {}, h("h3", {}, title), h("small", {}, facts.filter(Boolean).join(" · "))), iconButton("menu", `More: ${title}`, () => openActions(chronicle, project))),
    open && progressBar(project),
    project.summary && h("p.chr-quote", {}, project.summary),
    draft && notice("plain", draft.reply ? `The HG asks for another wording: ${draft.reply}` : waiting ? "An Imperial Miracle waits for the HG." : "An Imperial Miracle waits in the inbox for more Destiny."),
    h(
      "div.actions",
      {},
      project.advancements > 0 && button("Its story", () => openStory(chronicle, project), { look: "quiet" }),
      open && chronicle.playable.length > 0 && button(chronicle.isHg ? "Award" : "Claim", () => openAward(chronicle, "project", { project: id })),
      speaks && button(draft ? "Reword the Miracle" : "Speak a Miracle", () => openDraft(chronicle, project), { look: chronicle.owns(owner) && (!draft || draft.reply) ? "primary" : "" }),
    ),
  );
}

/** @param {Chronicle} chronicle @param {Project} project */
function openActions(chronicle, project) {
  const { id, title } = project;
  const runs = project.status === "open" && chronicle.isHg;
  const owns = project.status === "open" && chronicle.plays(project.owner);
  /** @param {string} verb @param {string} command @param {string} text */
  const closing = (verb, command, text) => () => askReason(`${verb} this Project?`, verb, text, (why, once) => chronicle.send(command, { project: id, why, once }));
  const unspoken = project.waiting ? ` It has ${plural(project.waiting, "advancement")} unspoken.` : "";
  openMenu(title, [
    ["History", () => openHistory(chronicle, title, id)],
    owns && ["Edit", () => openEdit(chronicle, project)],
    runs && ["Adjust Destiny", () => openAdjustment(chronicle, project)],
    runs && ["Opening balance", () => openProjectOpening(chronicle, project)],
    runs && ["Complete", closing("Complete", "complete_project", `The goal of “${title}” has been reached in play.${unspoken}`)],
    owns && ["Abandon", closing("Abandon", "abandon_project", `“${title}” closes, and keeps its history.${unspoken}`)],
  ]);
}

/** @param {Chronicle} chronicle */
function openDeclaration(chronicle) {
  const values = { character: chronicle.playable[0].id, title: TITLE_START };
  const draw = () => [textField("Title", values, "title", "name", { hint: TITLE_HINT }), choiceField("Owner", values, "character", chronicle.playable)];
  openForm("Declare a Project", "Declare", draw, (once) => chronicle.send("declare_project", { ...values, once }), () => values.title.trim() !== TITLE_START.trim());
}

/** @param {Chronicle} chronicle @param {Project} project */
function openEdit(chronicle, { id, title, owner, summary }) {
  const shown = { title, owner, summary };
  const values = { ...shown };
  const draw = () => [
    textField("Title", values, "title", "name"),
    chronicle.isHg && [choiceField("Owner", values, "owner", Object.values(chronicle.view.characters)), textField("The story so far", values, "summary", "text", { optional: true })],
  ];
  openForm("Edit a Project", "Save", draw, () => chronicle.send("edit_project", { project: id, ...edited(shown, values) }));
}

/** @param {Miracle} miracle */
export function miracleFields(miracle) {
  return [
    textField("The Miracle", miracle, "wording", "text", { hint: "The story so far, and its next step." }),
    textField("In short", miracle, "summary", "line", { hint: "This stays on the Project." }),
  ];
}

/** @param {Chronicle} chronicle @param {Project} project */
export function openDraft(chronicle, { id, summary, draft }) {
  const miracle = { wording: "", summary: "", ...draft?.miracle };
  const draw = () => [summary && h("p.chr-quote", {}, summary), draft?.reply && notice("plain", draft.reply), miracleFields(miracle)];
  const submit = (/** @type {string} */ once) => chronicle.send("draft_miracle", { project: id, ...miracle, once });
  openForm("An Imperial Miracle", chronicle.isHg ? "Put in the inbox" : "Send to the HG", draw, submit, () => miracle.wording.trim());
}

/** @param {Chronicle} chronicle @param {Project} project */
function openStory(chronicle, { id, title, summary }) {
  /** @type {RemoteList<Entry>} */
  const pages = new RemoteList((cursor) => chronicle.read("story", { project: id, cursor }));
  const chapter = (/** @type {Entry} */ { number, story, at, miracle }) =>
    h("li", { key: number }, h("h3", {}, miracle?.summary), h("p.chr-quote", {}, miracle?.wording), h("small", {}, `Story ${story} · ${when(at)}`));
  openSheet(title, () => {
    const miracles = pages.get(chronicle.view.entries);
    const untold = miracles?.length === 0 && h("p.chr-quote", {}, summary || "Its Miracles were spoken before this chronicle began.");
    return [untold, h("ol.chr-entries", {}, miracles?.map(chapter)), listEnd(pages, "Read on")];
  });
}
