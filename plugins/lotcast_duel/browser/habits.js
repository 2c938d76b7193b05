// Answers that a player has asked to give every time: optional abilities and trigger orders.
import { button, checkbox, h, openDialog, recall, remember, select } from "/web/kit.js";
/** @import { Choice } from "/web/types.js" */
/** @import { Prompt } from "/web/types.js" */

/** @typedef {{label: string, answer: "always" | "never" | "ask" | string[]}} Habit */

/** @type {["always" | "never" | "ask", string][]} */
const ANSWERS = [
  ["always", "Always"],
  ["never", "Never"],
  ["ask", "Ask"],
];

/** @returns {Record<string, Habit>} */
const habits = () => recall("duel.habits", {});

/** @param {string} key @param {Habit | undefined} habit */
const keep = (key, habit) => remember("duel.habits", { ...habits(), [key]: habit });

/** @param {Prompt} prompt */
const abilities = (prompt) => (prompt.options ?? []).map((option) => option.detail ?? option.label);

/** @param {Prompt} prompt */
function keyOf(prompt) {
  if (prompt.purpose === "triggers") return abilities(prompt).sort().join("|");
  const { purpose, source } = prompt;
  return purpose === "may" && source ? `${source.ability ?? source.code}|${question(prompt)}` : "";
}

/** Without a twin's letter, since a habit holds for every copy. @param {Prompt} prompt */
function question({ text, source }) {
  const start = `Use ${source?.name}`;
  return text.startsWith(start) ? start + text.slice(start.length).replace(/^ [A-Z]\b/, "") : text;
}

/** @param {Prompt} prompt @returns {number[] | undefined} */
export function habitualAnswer(prompt) {
  const answer = habits()[keyOf(prompt)]?.answer;
  if (!Array.isArray(answer)) return answer === "always" ? [0] : answer === "never" ? [1] : undefined;
  const ranks = abilities(prompt).map((each) => answer.indexOf(each));
  return [...ranks.keys()].sort((a, b) => ranks[a] - ranks[b]);
}

/** The controls, if any, that turn this answer into a habit. @param {Choice} choice */
export function habitControls(choice) {
  const { prompt, options } = choice;
  const key = keyOf(prompt);
  if (!key) return null;
  const adopt = (/** @type {Habit} */ habit) => {
    keep(key, habit);
    choice.send(habitualAnswer(prompt));
  };
  if (prompt.kind === "order") {
    const label = choice.numbers.map((at) => options[at].label).join(", then ");
    return button(
      "Always in this order",
      () => adopt({ label, answer: choice.numbers.map((at) => abilities(prompt)[at]) }),
      { look: "quiet" },
    );
  }
  const name = prompt.source?.name ?? "";
  const label = prompt.text.includes(name) ? question(prompt) : `${name}: ${prompt.text}`;
  return [
    h("span.hint", {}, "From now on:"),
    button("Always", () => adopt({ label, answer: "always" }), { look: "quiet" }),
    button("Never", () => adopt({ label, answer: "never" }), { look: "quiet" }),
  ];
}

export const warnsOfDice = () => recall("duel.warn", true);

export function openHabits() {
  const row = (/** @type {[string, Habit]} */ [key, { label, answer }]) =>
    h(
      "li",
      { key },
      h("span.grow", {}, label),
      Array.isArray(answer)
        ? button("Forget", () => keep(key, undefined))
        : select(answer, ANSWERS, (chosen) => keep(key, { label, answer: chosen }), { "aria-label": label }),
    );
  openDialog("Automatic answers", () => [
    checkbox("Ask before I pass or claim with dice left to resolve", warnsOfDice(), (on) => remember("duel.warn", on)),
    h(
      "p.hint",
      {},
      "When an ability is optional, or several trigger together, you can answer once and for all. Those answers are listed here.",
    ),
    h("ul.rows", {}, Object.entries(habits()).map(row)),
  ]);
}
