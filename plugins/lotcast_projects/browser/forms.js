// Dialogs that send one command, and the fields that they are made of.
import { button, closeDialog, field, h, input, openDialog, select, stepper } from "/web/kit.js";
/** @import { Child } from "/web/core/dom.js" */
/** @import { Amounts } from "./types.js" */

/** The limits of fields.py. */
const LENGTH = { name: 120, line: 300, text: 2000 };

/**
 * `submit` gets the same `once` however often it is tried, so a repeat after a lost reply does nothing.
 * @param {string} title @param {string} verb @param {() => Child} draw
 * @param {(once: string) => Promise<boolean>} submit @param {() => unknown} [complete]
 */
export function openForm(title, verb, draw, submit, complete = () => true) {
  const once = crypto.getRandomValues(new Uint32Array(3)).join("-");
  /** @param {{currentTarget: HTMLElement}} event */
  async function onsubmit({ currentTarget: form }) {
    const done = await submit(once);
    if (done && form.isConnected) closeDialog();
    return done;
  }
  const send = () => h("button.button.primary", { disabled: !complete() }, verb);
  openDialog(title, () => h("form.stack.chronicle-sheet", { onsubmit }, draw(), h("div.actions.pinned", {}, send())));
}

/** @param {string} title @param {() => Child} draw */
export function openSheet(title, draw) {
  openDialog(title, () => h("div.stack.chronicle-sheet", {}, draw()));
}

/** @param {string} title @param {([label: string, act: () => unknown] | false)[]} items */
export function openMenu(title, items) {
  const choices = items.map((item) => item && button(item[0], () => (closeDialog(), item[1]())));
  openSheet(title, () => h("div.chr-menu", {}, choices));
}

/**
 * @template {string} K
 * @param {string} label @param {Record<K, string>} values @param {K} name @param {keyof typeof LENGTH} size
 * @param {{optional?: boolean, placeholder?: string, hint?: string}} [options]
 */
export function textField(label, values, name, size, { optional, placeholder, hint } = {}) {
  const shape = size === "text" ? { tag: "textarea", rows: optional ? 2 : 4 } : { pattern: ".*\\S.*" };
  const props = { ...shape, required: !optional, maxlength: LENGTH[size], placeholder };
  // The server refuses control and direction-changing characters, which pasted text may bring.
  const tidy = (/** @type {string} */ text) => text.replace(/(?!\n)\p{Cc}/gu, " ").replace(/\p{Bidi_Control}/gu, "");
  return field(label, input(values[name], (text) => (values[name] = tidy(text)), props), hint);
}

/** @template {string} K @param {string} label @param {Record<K, string>} values @param {K} name @param {number} [min] */
export function numberField(label, values, name, min = 0) {
  const props = { type: "number", inputmode: "numeric", min, max: 100_000, required: true };
  return field(label, input(values[name], (text) => (values[name] = text), props));
}

/**
 * @template {string} K
 * @param {string} label @param {Record<K, string | null>} values @param {K} name
 * @param {({id: string | null} & ({name: string} | {title: string}))[]} among
 */
export function choiceField(label, values, name, among) {
  const choices = among.map((each) => /** @type {const} */ ([each.id, "name" in each ? each.name : each.title]));
  return field(label, select(values[name], choices, (id) => (values[name] = id)));
}

/**
 * The fields that differ from what the form began with. Sending only these cannot undo what changed meanwhile.
 * @template {object} T @param {T} shown @param {T} values @returns {Partial<T>}
 */
export function edited(shown, values) {
  return /** @type {Partial<T>} */ (Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== Reflect.get(shown, name))));
}

/** The Projects to choose among, with a blank choice while none is chosen. @param {string | null} chosen @param {{id: string, title: string}[]} projects */
export const projectChoices = (chosen, projects) => (chosen ? projects : [{ id: null, title: "Choose a Project" }, ...projects]);

/** @param {Amounts} amounts */
export function sum(amounts) {
  return Object.values(amounts).reduce((total, each) => total + each, 0);
}

/** Shares out `total`. @param {Amounts} shares @param {number} total @param {[id: string, label: string, hint: string][]} rows */
export function shareRows(shares, total, rows) {
  const left = total - sum(shares);
  const row = (/** @type {[string, string, string]} */ [id, label, hint]) => {
    const share = shares[id] ?? 0;
    const add = (/** @type {number} */ amount) => (shares[id] = share + amount);
    const rest = button("All", () => add(left), { look: "quiet", "aria-label": `All: ${label}`, "aria-disabled": !left });
    return h("li", { key: id }, h("span.grow", {}, label, h("small", {}, hint)), stepper(label, share, share > 0, left > 0, add), rest);
  };
  return [h("ul.rows", {}, rows.map(row)), h("p.hint", { role: "status" }, `${left} of ${total} left`)];
}

/** @param {string} title @param {string} verb @param {string} text @param {(why: string, once: string) => Promise<boolean>} submit */
export function askReason(title, verb, text, submit, optional = true) {
  const values = { why: "" };
  const draw = () => [h("p", {}, text), textField("Why", values, "why", "text", { optional })];
  openForm(title, verb, draw, (once) => submit(values.why, once), () => optional || values.why.trim());
}
