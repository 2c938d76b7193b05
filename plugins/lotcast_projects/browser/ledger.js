// Entries, as the live feed and as pages of history.
import { RemoteList, button, h, linkTo, when } from "/web/kit.js";
import { openSheet } from "./forms.js";
import { openReversal } from "./reversal.js";
/** @import { Chronicle } from "./chronicle.js" */
/** @import { Entry, Question } from "./types.js" */

/** @param {string | null} replay */
export const replayLink = (replay) => replay && h("a.button.quiet", { href: linkTo("replay", replay) }, "Replay");

/** @param {Question[]} questions */
export function interview(questions) {
  const pair = (/** @type {Question} */ { question, answer }) => [h("dt", {}, question), h("dd", { class: { hint: !answer } }, answer || "Not answered yet")];
  return questions.length > 0 && h("dl.chr-interview", {}, questions.map(pair));
}

/** What follows a list: why it is missing, or a way to read on. @param {RemoteList<any>} pages @param {string} label */
export const listEnd = (pages, label) => pages.status() || pages.moreButton(label);

/** @param {Entry} entry */
const effects = ({ effects }) => effects.map((line) => h("p.chr-effect", {}, line));

/** @param {Chronicle} chronicle @param {Entry} entry */
function fullEntry(chronicle, entry) {
  const { number, by, acting_for, claimed_by, reversed_by } = entry;
  const who = `${by}${acting_for ? ` for ${acting_for}` : ""}${claimed_by ? `, claimed by ${claimed_by}` : ""}`;
  return h(
    "li",
    { key: number, class: { reversed: reversed_by } },
    h("p.chr-said", {}, entry.text),
    entry.why && h("p.chr-quote", {}, entry.why),
    entry.miracle && h("p.chr-quote", {}, entry.miracle.wording),
    interview(entry.questions),
    effects(entry),
    h(
      "div.chr-row",
      {},
      h("small.grow", {}, [`No. ${number}`, entry.rule, who, `Story ${entry.story}`, when(entry.at), reversed_by && `reversed by no. ${reversed_by}`].filter(Boolean).join(" · ")),
      replayLink(entry.replay),
      chronicle.isHg && entry.reversible && button("Reverse", () => openReversal(chronicle, entry), { look: "quiet", "aria-label": `Reverse entry ${number}` }),
    ),
  );
}

/** Gives a function that draws the ledger, or its part about one subject. @param {Chronicle} chronicle @param {string} [about] */
export function ledger(chronicle, about) {
  /** @type {RemoteList<Entry>} */
  const pages = new RemoteList((cursor) => chronicle.read("ledger", { about, cursor }));
  return () => [
    h("ol.chr-entries", {}, pages.get(chronicle.view.entries)?.map((entry) => fullEntry(chronicle, entry))),
    listEnd(pages, "Earlier entries"),
  ];
}

/** @param {Chronicle} chronicle @param {string} title @param {string} about */
export const openHistory = (chronicle, title, about) => openSheet(title, ledger(chronicle, about));

/** @param {Chronicle} chronicle */
export function feed({ view }) {
  const brief = (/** @type {Entry} */ entry) =>
    h("li", { key: entry.number, class: { reversed: entry.reversed_by } }, h("p.chr-said", {}, entry.text), entry.kind !== "character" && effects(entry));
  const entries = h("ol.chr-entries", { "aria-live": "polite" }, Object.values(view.feed).reverse().map(brief));
  return h("section.chr-feed", {}, h("h2.caption", {}, "Latest"), entries);
}
