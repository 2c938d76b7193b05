// The one form for an award: given by the HG, claimed by a player, or amended.
import { button, checkbox, h, stepper } from "/web/kit.js";
import { choiceField, openForm, projectChoices, shareRows, textField } from "./forms.js";
/** @import { Chronicle } from "./chronicle.js" */
/** @import { Amounts, Character, Claim, Kind, Terms } from "./types.js" */

/** @param {Kind} kind */
export function worth({ destiny, min_mp, max_mp }) {
  return `${destiny} Destiny${max_mp ? `, ${min_mp} to ${max_mp} MP` : ""}`;
}

/** @param {Chronicle} chronicle @param {Amounts} split @param {number} total */
export function splitRows(chronicle, split, total) {
  return shareRows(split, total, chronicle.earning.map(({ id, title, standing }) => [id, title, standing]));
}

/** @param {Chronicle} chronicle @param {Kind["scope"]} scope @param {Partial<Terms>} given @param {Claim} [claim] */
export function openAward(chronicle, scope, given, claim) {
  const { isHg } = chronicle;
  const kinds = Object.values(chronicle.view.kinds).filter((each) => each.scope === scope);
  /** @type {Terms} */
  const terms = { kind: "", project: null, character: null, trouble: null, mp: {}, why: "", questions: [], split: {}, ...structuredClone(given) };
  if (scope === "project") terms.project ??= chronicle.likelyProject;
  if (terms.character) terms.mp[terms.character] ??= 0;
  else if (!isHg && chronicle.playable.length === 1) terms.mp[chronicle.playable[0].id] = 0;
  const chosen = () => kinds.find(({ id }) => id === terms.kind);
  // Questions have to be answered first, so even the HG's award of that kind starts as a claim.
  const paysNow = () => isHg && !chosen()?.questions;

  /** @param {Kind} kind */
  function choose(kind) {
    terms.kind = kind.id;
    if (!claim) terms.split = {};
    for (const id in terms.mp) terms.mp[id] = Math.max(kind.min_mp, Math.min(terms.mp[id], kind.max_mp));
  }
  if (kinds.length === 1) choose(kinds[0]);

  /** @param {Character} character */
  function participant({ id, name }) {
    const { min_mp = 0, max_mp = 0 } = chosen() ?? {};
    const mp = terms.mp[id];
    const join = (/** @type {boolean} */ on) => (on ? (terms.mp[id] = min_mp) : delete terms.mp[id]);
    const amount = () => [h("span.hint", {}, "MP"), stepper(`MP for ${name}`, mp, mp > min_mp, mp < max_mp, (by) => (terms.mp[id] += by))];
    return h("li", { key: id }, h("span.grow", {}, terms.character ? name : checkbox(name, id in terms.mp, join)), isHg && id in terms.mp && max_mp > 0 && amount());
  }

  function draw() {
    const kind = chosen();
    const option = (/** @type {Kind} */ each) =>
      button([h("b", {}, each.title), h("small", {}, worth(each))], () => choose(each), { key: each.id, "aria-pressed": each === kind });
    const people = Object.values(chronicle.view.characters).filter(({ id, retired }) => id in terms.mp || !(retired || terms.character));
    const allocatesNow = !claim && scope !== "project" && !chronicle.view.settings.hold_destiny && !!kind?.destiny;
    return [
      terms.trouble && h("p.chr-quote", {}, chronicle.view.troubles[terms.trouble]?.text),
      scope === "project" && choiceField("Project", terms, "project", projectChoices(terms.project, chronicle.earning)),
      h("fieldset.what", {}, h("legend.label", {}, "What happened"), h("div.chr-kinds", {}, kinds.map(option))),
      (scope === "project" || (isHg && !!kind?.max_mp)) &&
        h("fieldset.who", {}, h("legend.label", {}, scope === "project" ? "Who took part" : "Miracle points"), h("ul.rows", {}, people.map(participant))),
      allocatesNow && h("fieldset.where", {}, h("legend.label", {}, "Where the Destiny goes"), splitRows(chronicle, terms.split, kind.destiny)),
      textField("In a few words", terms, "why", "text", { optional: true }),
      kind?.questions && !claim && h("p.hint", {}, "This goes to the inbox, where the HG asks questions about it first."),
    ];
  }

  /** @param {string} once */
  function submit(once) {
    const { kind, project, character, trouble, mp, why, split } = terms;
    if (claim) return chronicle.send("approve", { once, claim: claim.id, kind, project, mp, why });
    return chronicle.send(paysNow() ? "award" : "claim", { once, kind, project, character, trouble, mp, why, split });
  }
  const titles = { project: isHg ? "Give an award" : "Claim an award", character: `A change in ${chronicle.nameOf(terms.character)}`, trouble: "Settle a trouble" };
  const verb = claim ? "Approve" : !isHg ? "Send to the HG" : kinds.some(({ questions }) => questions) ? "Record" : "Award";
  openForm(claim ? "Decide a claim" : titles[scope], verb, draw, submit, () => chosen() && (scope !== "project" || terms.project));
}
