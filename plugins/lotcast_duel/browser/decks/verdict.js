// What the server made of a deck: its problems, its guesses, its questions and the formats that take it.
import { button, h, icon, notice, plural } from "/web/kit.js";
import { playableFormats } from "./formats.js";
/** @import { Catalogue, Question, Verdict } from "../types.js" */

const NO_SCRIPT = "A card can be played only if it has a script. A set that is newer than this server has none.";

/**
 * @param {Verdict} verdict @param {string} format The one that it was judged by. @param {Catalogue} catalogue
 * @param {(format: string) => unknown} [switchTo] Left out where the format cannot be changed.
 */
export function verdictNotice(
  { legal, problems, unscripted, legal_in = [], questions = [] },
  format,
  catalogue,
  switchTo,
) {
  const formats = playableFormats(catalogue);
  const name = formats.find(([code]) => code === format)?.[1] ?? format;
  const others = formats.filter(([code]) => code !== format && legal_in.includes(code));
  const names = others.map(([, each]) => each).join(", ");
  if (legal) return notice("good", `This deck is legal in ${name}.`, names && h("p", {}, `Also in: ${names}.`));
  // A question is shown with its options, in place of the sentence that lists them.
  const left = problems.filter((problem) => !questions.some(({ text }) => problem.startsWith(text)));
  return (
    left.length > 0 &&
    notice(
      "bad",
      h("b", {}, plural(left.length, "problem"), legal_in.length > 0 && ` in ${name}`),
      names && !switchTo && h("p", {}, `It is legal in: ${names}.`),
      names &&
        switchTo &&
        h(
          "p.formats",
          {},
          "It is legal in:",
          others.map(([code, each]) => button(each, () => switchTo(code), { key: code })),
        ),
      h(
        "ul",
        {},
        left.map((problem) => h("li", {}, problem)),
      ),
      unscripted.length > 0 && h("p", {}, NO_SCRIPT),
    )
  );
}

/** @param {Verdict} verdict @param {(question: Question, option: string) => unknown} answer */
export function guesses({ notes = [], questions = [] }, answer) {
  const asked = (/** @type {Question} */ question) =>
    h(
      "fieldset.question",
      { key: question.id },
      h("legend", {}, question.text, " ", !question.taken && h("b", {}, "Which did you mean?")),
      question.options.map(({ id, label }) =>
        button([id === question.taken && icon("check"), label], () => answer(question, id), {
          look: "option",
          key: id,
          "aria-pressed": id === question.taken,
        }),
      ),
    );
  const said =
    notes.length > 0 &&
    notice(
      "plain",
      h("b", {}, "How it was read"),
      h(
        "ul",
        {},
        notes.map((note) => h("li", {}, note)),
      ),
    );
  return questions.every(({ taken }) => taken) ? [said, questions.map(asked)] : [questions.map(asked), said];
}
