// What is typed into a form or a dialog comes back after a reload or Back, until it has been sent or given up.
import { observeForms, propsOf } from "../core/dom.js";
import { link } from "../core/link.js";
import { tabStore } from "../core/storage.js";
/** @import { Field } from "../core/dom.js" */

const FIELDS_KEPT = 100;
const NEVER_KEPT = "[type=password], [type=file], [type=radio], [autocomplete*=password], [autocomplete=one-time-code]";

/** By the field's place and what it began with, so that it goes back only where it was typed. @type {Map<string, string>} */
const kept = new Map(tabStore.get("typing", []));
/** @type {WeakMap<Element, {key: string, began: string}>} */
const edited = new WeakMap();

/** @param {Element} within A form or a dialog. */
export function forgetTyping(within) {
  for (const field of within.querySelectorAll("input, textarea, select")) forget(field);
}

/** @param {Element} field */
function forget(field) {
  if (kept.delete(edited.get(field)?.key ?? "")) tabStore.set("typing", [...kept]);
  edited.delete(field);
}

/** @param {Field} field @returns {field is HTMLInputElement} */
const isCheckbox = (field) => field.type === "checkbox";

/** Outside a form, a list or a checkbox acts at once, and must not be made to act again. @param {Field} field */
function isKept(field) {
  const typedInto = !isCheckbox(field) && !(field instanceof HTMLSelectElement);
  return !field.matches(NEVER_KEPT) && !!field.closest(typedInto ? "form, dialog" : "form");
}

/** @param {Field} field @param {{value?: unknown, checked?: unknown}} state The field's own, or as it was drawn. */
function textOf(field, { value, checked } = field) {
  if (field instanceof HTMLSelectElement) return [...field.options].find((it) => it.value === `${value}`)?.text ?? "";
  return String(isCheckbox(field) ? !!checked : (value ?? ""));
}

/** @param {Field} field */
function describe(field) {
  const began = textOf(field, propsOf(field));
  const form = field.closest("form");
  const place = [field.closest("dialog")?.ariaLabel, form && (propsOf(form).key ?? form.className)];
  const label = field.ariaLabel ?? field.closest("label")?.querySelector("span")?.textContent ?? field.name;
  return { key: JSON.stringify([link.user, location.hash.split("?")[0], place, label, began]), began };
}

/** @param {Event} event */
function keep({ target }) {
  const field = /** @type {Field} */ (target);
  if (!isKept(field)) return;
  const entry = edited.get(field) ?? describe(field);
  edited.set(field, entry);
  kept.set(entry.key, textOf(field));
  tabStore.set("typing", [...kept].slice(-FIELDS_KEPT));
}

/** Types it in again, so that the screen's own handler takes it. @param {Field} field */
function restore(field) {
  const text = field.isConnected && isKept(field) ? kept.get(describe(field).key) : undefined;
  if (text === undefined) return;
  if (field instanceof HTMLSelectElement) {
    const option = [...field.options].find((it) => it.text === text);
    if (!option) return;
    option.selected = true;
  } else if (isCheckbox(field)) {
    field.checked = text === "true";
  } else {
    field.value = text;
  }
  field.toggleAttribute("data-restored", true);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  if (!propsOf(field).oninput) field.dispatchEvent(new Event("change", { bubbles: true }));
}

addEventListener("input", keep, { capture: true });
observeForms({
  drawn(field, isNew) {
    if (isNew && kept.size) queueMicrotask(() => restore(field));
    else if (edited.has(field) && edited.get(field)?.began === textOf(field)) forget(field);
  },
  submitted: forgetTyping,
});
