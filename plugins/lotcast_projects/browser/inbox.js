// Claims, drafted Miracles and stakes: all that waits on somebody.
import { button, confirmThen, field, h, input, listed, notice, when } from "/web/kit.js";
import { openAward, worth } from "./awards.js";
import { ADVANCEMENT } from "./chronicle.js";
import { askReason, openForm, textField } from "./forms.js";
import { interview, replayLink } from "./ledger.js";
import { miracleFields, openDraft } from "./projects.js";
/** @import { Chronicle } from "./chronicle.js" */
/** @import { Claim, Draft, Project, Stake } from "./types.js" */

const USUAL_QUESTIONS = "What has changed, and what caused it?\nWhat has it cost?";

/** @param {Claim} claim */
const unanswered = ({ terms }) => terms.questions.some(({ answer }) => !answer.trim());

/** How many things wait on this person. @param {Chronicle} chronicle */
export function waitingOnMe(chronicle) {
  const { claims, projects } = chronicle.view;
  const myClaims = Object.values(claims).filter((claim) => (unanswered(claim) ? chronicle.owns(claim.terms.character) : chronicle.isHg));
  const myDrafts = Object.values(projects).filter(({ draft, owner, waiting }) => draft && waiting && (draft.reply ? chronicle.owns(owner) : chronicle.isHg));
  return myClaims.length + myDrafts.length;
}

/** @param {Chronicle} chronicle */
export function inboxTab(chronicle) {
  const { claims, projects, stakes } = chronicle.view;
  const cards = [
    ...Object.values(claims).map((claim) => claimCard(chronicle, claim)),
    ...Object.values(projects).flatMap((project) => (project.draft ? [draftCard(chronicle, project, project.draft)] : [])),
    ...Object.values(stakes).flatMap((stake) => (stake.status === "placed" ? [stakeCard(chronicle, stake)] : [])),
  ];
  return cards.length ? h("div.chr-cards", {}, cards) : h("p.chr-empty", {}, "Nothing is waiting. Claims, drafted Miracles and staked matches show here.");
}

/** @param {Chronicle} chronicle @param {Claim} claim */
function claimCard(chronicle, claim) {
  const { id, terms } = claim;
  const { kinds, troubles, you } = chronicle.view;
  const kind = kinds[terms.kind];
  const scope = terms.project ? "project" : terms.trouble ? "trouble" : "character";
  const ready = !kind?.questions || (terms.questions.length > 0 && !unanswered(claim));
  const people = Object.entries(terms.mp).map(([character, mp]) => `${chronicle.nameOf(character)}${kind?.max_mp && (mp || chronicle.isHg) ? ` (${mp} MP)` : ""}`);
  const decline = () => askReason("Decline this claim?", "Decline", "The table sees your reason.", (why) => chronicle.send("decline", { claim: id, why }));
  const withdraw = () => confirmThen("Withdraw this claim?", "It leaves the inbox, with what you wrote.", "Withdraw it", () => chronicle.send("withdraw", { claim: id }));
  const decisions = () => [
    button("Decline", decline, { look: "quiet" }),
    kind?.questions && button(ready ? "Ask more" : "Ask questions", () => openQuestions(chronicle, claim), { look: terms.questions.length ? "" : "primary" }),
    ready && button("Amend", () => openAward(chronicle, scope, terms, claim)),
    ready && button("Approve", () => chronicle.send("approve", { claim: id }), { look: "primary" }),
  ];
  const answers = terms.questions.length > 0 && chronicle.plays(terms.character);
  return h(
    "article.panel.chr-card",
    { key: id },
    h("header", {}, h("h3", {}, kind?.title ?? terms.kind), h("small", {}, [kind && worth(kind), claim.acting_for ? `${claim.by} for ${claim.acting_for}` : claim.by, when(claim.at)].filter(Boolean).join(" · "))),
    h("p", {}, terms.project && h("b", {}, chronicle.titleOf(terms.project)), terms.project && people.length > 0 && ", with ", listed(people)),
    terms.trouble && h("p.chr-trouble", {}, troubles[terms.trouble].text),
    terms.why && h("p.chr-quote", {}, terms.why),
    interview(terms.questions),
    h(
      "div.actions",
      {},
      replayLink(claim.replay),
      !chronicle.isHg && you.member && claim.member === you.member && button("Withdraw", withdraw, { look: "quiet" }),
      answers && (unanswered(claim) || !chronicle.isHg) && button("Answer", () => openAnswers(chronicle, claim), { look: unanswered(claim) && chronicle.owns(terms.character) ? "primary" : "" }),
      chronicle.isHg && decisions(),
    ),
  );
}

/** @param {Chronicle} chronicle @param {Claim} claim */
function openQuestions(chronicle, { id, terms }) {
  const values = { lines: terms.questions.map(({ question }) => question).join("\n") || USUAL_QUESTIONS };
  const questions = () => values.lines.split("\n").map((line) => line.trim()).filter(Boolean);
  const draw = () => textField("Questions", values, "lines", "text", { hint: "One a line, and up to 8." });
  openForm(`Ask ${chronicle.nameOf(terms.character)}`, "Ask", draw, () => chronicle.send("ask_questions", { claim: id, questions: questions() }), () => questions().length);
}

/** @param {Chronicle} chronicle @param {Claim} claim */
function openAnswers(chronicle, { id, terms }) {
  const answers = new Map(terms.questions.map(({ question, answer }) => [question, answer]));
  const box = { tag: "textarea", rows: 3, maxlength: 2000 };
  const draw = () => h("div.stack.chr-answers", {}, [...answers].map(([question, answer]) => field(question, input(answer, (text) => answers.set(question, text), box))));
  openForm("The HG asks", "Send answers", draw, () => chronicle.send("answer_questions", { claim: id, answers: Object.fromEntries(answers) }));
}

/** @param {Chronicle} chronicle @param {Project} project @param {Draft} draft */
function draftCard(chronicle, project, { id, miracle, reply }) {
  const reword = () => {
    const words = { ...miracle };
    openForm("Agree the wording", "Agree", () => miracleFields(words), () => chronicle.send("agree_miracle", { draft: id, ...words }));
  };
  const sendBack = () =>
    askReason("Ask for another wording", "Send back", "Say what should change.", (why) => chronicle.send("return_miracle", { draft: id, reply: why }), false);
  const withdraw = () => confirmThen("Withdraw this Miracle?", "It leaves the inbox, and its wording is lost.", "Withdraw it", () => chronicle.send("withdraw_miracle", { draft: id }));
  const rewording = () => chronicle.owns(project.owner) && button("Reword", () => openDraft(chronicle, project), { look: reply ? "primary" : "" });
  const decisions = () => [
    button("Send back", sendBack, { look: "quiet" }),
    button("Amend", reword),
    button("Agree", () => chronicle.send("agree_miracle", { draft: id }), { look: "primary" }),
  ];
  return h(
    "article.panel.chr-card",
    { key: id },
    h("header", {}, h("h3", {}, "An Imperial Miracle"), h("small", {}, `${chronicle.nameOf(project.owner)} · ${project.title}`)),
    h("p.chr-quote", {}, miracle.wording),
    h("p", {}, h("b", {}, "In short: "), miracle.summary),
    reply && h("p", {}, h("b", {}, "Sent back: "), reply),
    !project.waiting && notice("plain", `It can be agreed once the Project has ${ADVANCEMENT - project.unspoken} more Destiny.`),
    h("div.actions", {}, chronicle.plays(project.owner) && button("Withdraw", withdraw, { look: "quiet" }), project.waiting > 0 && (chronicle.isHg ? decisions() : rewording())),
  );
}

/** @param {Chronicle} chronicle @param {Stake} stake */
function stakeCard(chronicle, { id, character, project }) {
  const drop = () => confirmThen("Drop this stake?", "The match's result will never come to the inbox. This cannot be undone.", "Drop it", () => chronicle.send("drop_stake", { stake: id }));
  return h(
    "article.panel.chr-card",
    { key: id },
    h("header", {}, h("h3", {}, "A staked match"), h("small", {}, "Waiting for its result")),
    h("p", {}, `${chronicle.nameOf(character)} plays for `, h("b", {}, chronicle.titleOf(project))),
    h("div.actions", {}, chronicle.isHg && button("Drop the stake", drop, { look: "quiet" })),
  );
}
