// A control for every kind of prompt.
import { h } from "../core/dom.js";
import { folded } from "../core/words.js";
import { button, iconButton, input, stepper } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
/** @import { Child } from "../core/dom.js" */
/** @import { Table } from "../types.js" */
/** @import { Choice } from "./choice.js" */

/**
 * @typedef {object} Looks
 * @property {(at: number) => Child} [option] Draws an option of a pick; nothing if the view shows it elsewhere.
 * @property {(at: number) => boolean} [elsewhere] Whether the view itself takes and shows an option's share.
 * @property {string} [confirm] The wording of the button that sends the answer.
 * @property {Child} [extra] Goes beside that button.
 */

const SUGGESTIONS = 6;

/** @param {Table} table @param {Looks} [looks] */
export function promptForm(table, looks = {}) {
  const { choice } = table;
  if (!choice) return null;
  const { kind, id, cancellable } = choice.prompt;
  const body = { pick, distribute, order, number, text }[kind](choice, looks, table);
  const sends = !choice.instant || choice.least === 0;
  const wording = looks.confirm ?? (kind !== "pick" || choice.numbers.length || choice.least ? "Confirm" : "None");
  return h(
    "form.prompt-form",
    { key: `prompt-${id}`, "data-prompt": id, onsubmit: () => choice.submit() },
    body,
    h(
      "div.actions",
      {},
      looks.extra,
      cancellable && button("Cancel", () => table.cancel(), { "aria-keyshortcuts": "Escape" }),
      sends && h("button.button.primary", { disabled: !choice.complete }, wording),
    ),
  );
}

/** @param {Choice} choice @param {number} at @param {Child} [label] */
export function optionButton(choice, at, label = choice.options[at].label) {
  return button([choice.picked(at) && icon("check"), label], () => choice.touch(at), {
    look: "option",
    key: at,
    class: { hinted: choice.hinted.includes(at) },
    disabled: !choice.open(at),
    "aria-pressed": choice.instant ? null : choice.picked(at),
  });
}

/** @param {Choice} choice @param {Looks} looks */
function pick(choice, { option = (at) => optionButton(choice, at) }) {
  const { least, most, prompt } = choice;
  const limits = [
    `${choice.numbers.length} of ${least === most ? "" : least ? `${least} to ` : "up to "}${most} chosen`,
    prompt.min_weight != null && `total ${choice.weight}, at least ${prompt.min_weight}`,
    prompt.max_weight != null && choice.weight > 0 && `total ${choice.weight}, at most ${prompt.max_weight}`,
  ];
  return [
    h(
      "div.options",
      {},
      choice.options.map((_, at) => option(at)),
    ),
    most > 1 && h("p.tally", {}, limits.filter(Boolean).join(" · ")),
  ];
}

/** @param {Choice} choice @param {Looks} looks */
function distribute(choice, { elsewhere = () => false }) {
  const rows = choice.options.map(({ label, min = 0 }, at) => {
    if (elsewhere(at)) return null;
    const share = choice.numbers[at];
    const change = (/** @type {number} */ by) => (choice.numbers[at] += by);
    return h("li", {}, h("span.grow", {}, label), stepper(label, share, share > min, choice.open(at), change));
  });
  const clear = () => (choice.numbers = choice.options.map(({ min = 0 }) => min));
  return [
    rows.some(Boolean) && h("ul.rows", {}, rows),
    h(
      "p.tally.sharing",
      {},
      `${choice.left} of ${choice.prompt.total} left to place`,
      rows.includes(null) && button("Start again", clear, { look: "quiet" }),
    ),
  ];
}

/** @param {Choice} choice */
function order(choice) {
  const rows = choice.numbers.map((at, place) => {
    const { label } = choice.options[at];
    const move = (/** @type {number} */ by) => {
      choice.move(place, by);
      // Moving a row in the document drops its focus.
      const focused = /** @type {HTMLElement} */ (document.activeElement);
      requestAnimationFrame(() => requestAnimationFrame(() => focused.focus()));
    };
    return h(
      "li",
      { key: at },
      h("b.place", {}, place + 1),
      h("span.grow", {}, label),
      iconButton("up", `Earlier: ${label}`, () => move(-1), { "aria-disabled": place === 0 }),
      iconButton("down", `Later: ${label}`, () => move(1), { "aria-disabled": place === choice.numbers.length - 1 }),
    );
  });
  return h("ol.rows", {}, rows);
}

/** @param {Choice} choice */
function number(choice) {
  const { least, most, prompt } = choice;
  const step = (/** @type {number} */ by) =>
    (choice.typed = String(Math.min(most, Math.max(least, +choice.typed + by))));
  const props = { type: "number", min: least, max: most, required: true, "aria-label": prompt.text };
  return h(
    "div.stepper",
    {},
    iconButton("minus", "Less", () => step(-1)),
    input(choice.typed, (value) => (choice.typed = value), props),
    iconButton("plus", "More", () => step(1)),
    h("span.tally", {}, `${least} to ${most}`),
  );
}

/** @param {Choice} choice @param {Looks} _looks @param {Table} table */
function text(choice, _looks, table) {
  const { suggest, max_length, text: question } = choice.prompt;
  /** @type {string[]} */
  const known = (suggest && table.catalogue[suggest]) || [];
  const key = (/** @type {string} */ text) => folded(text).replaceAll(" ", "");
  const typed = key(choice.typed);
  // Buttons, since a browser filters a datalist again by its own rule, to which punctuation matters.
  const matches = typed ? known.filter((each) => key(each).includes(typed)) : [];
  const likeliest = matches.sort((a, b) => a.length - b.length).slice(0, SUGGESTIONS);
  const props = {
    maxlength: max_length,
    placeholder: known.length ? "Type to search" : null,
    autocomplete: "off",
    "aria-label": question,
  };
  return [
    input(choice.typed, (value) => (choice.typed = value), props),
    h(
      "div.options",
      {},
      likeliest.map((value) =>
        button(value, () => (choice.typed = value), {
          look: "option",
          key: value,
          "aria-pressed": value === choice.typed,
        }),
      ),
    ),
  ];
}
