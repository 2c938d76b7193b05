import { h } from "../core/dom.js";
import { plainly } from "../core/refusals.js";
import { icon } from "./icons.js";
/** @import { Child, Props } from "../core/dom.js" */
/** @import { IconName } from "./icons.js" */

/** @param {Child} label @param {() => unknown} onclick @param {Props & {look?: string}} [props] */
export function button(label, onclick, { look, ...props } = {}) {
  return h(look ? `button.button.${look}` : "button.button", { type: "button", onclick, ...props }, label);
}

/** @param {IconName} name @param {string} label @param {() => unknown} onclick @param {Props} [props] */
export function iconButton(name, label, onclick, props) {
  const own = { look: "square", "aria-label": label, title: label, "data-repeats": true };
  return button(icon(name), onclick, { ...own, ...props });
}

/** @param {string} label @param {Child} control @param {Child} [hint] */
export function field(label, control, hint) {
  return h("label.field", { key: label }, h("span.label", {}, label), control, hint && h("small", {}, hint));
}

/** @param {string} value @param {(value: string) => unknown} set @param {Props & {tag?: string}} [props] */
export function input(value, set, { tag = "input", ...props } = {}) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => set(event.target.value);
  return h(tag, { ...props, value, oninput });
}

/**
 * @template T
 * @param {T} value @param {(readonly [T, string])[]} choices @param {(value: T) => unknown} set @param {Props} [props]
 */
export function select(value, choices, set, props) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) => set(choices[event.target.selectedIndex][0]);
  const at = choices.findIndex(([each]) => each === value);
  const options = choices.map(([, label], position) => h("option", { value: position }, label));
  return h("select", { ...props, value: at, onchange }, options);
}

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => unknown} set */
export function checkbox(label, checked, set) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) => set(event.target.checked);
  return h("label.checkbox", {}, h("input", { type: "checkbox", checked, onchange }), h("span", {}, label));
}

/** @param {string} name @param {number} value @param {boolean} less @param {boolean} more @param {(by: number) => unknown} change */
export function stepper(name, value, less, more, change) {
  // A disabled button would drop the keyboard's focus at the end of the range.
  const step = (/** @type {number} */ by, /** @type {boolean} */ allowed) =>
    iconButton(by < 0 ? "minus" : "plus", `${by < 0 ? "Less" : "More"}: ${name}`, () => allowed && change(by), {
      "aria-disabled": !allowed,
    });
  return h("span.stepper", {}, step(-1, less), h("b", {}, value), step(1, more));
}

/** @param {"good" | "bad" | "plain"} tone @param {...Child} content */
export function notice(tone, ...content) {
  const mark = tone !== "plain" && icon(tone === "good" ? "check" : "warning");
  const worded = content.map((part) => (tone === "bad" && typeof part === "string" ? plainly(part) : part));
  return h(`div.notice.${tone}`, { role: "status" }, mark, h("div", {}, worded));
}

/** The word beside a name, such as "moderator". @param {string | null | undefined} word */
export function badge(word) {
  return word ? h("span.name-badge", {}, word) : null;
}

/** @param {string} label @param {string} text */
export function copyField(label, text) {
  const copy = (/** @type {{currentTarget: HTMLElement}} */ { currentTarget }) => {
    currentTarget.parentElement?.querySelector("input")?.select();
    // Unlike navigator.clipboard, this works over plain HTTP.
    currentTarget.dataset.copied = String(document.execCommand("copy"));
  };
  return h(
    "div.copy",
    { key: label },
    field(label, h("input", { readonly: true, value: text })),
    h("button.button", { type: "button", onclick: copy, "aria-label": `Copy: ${label}` }, icon("check"), "Copy"),
  );
}
