// The open dialog and the passing messages.
import { h, redraw } from "../core/dom.js";
import { plainly } from "../core/refusals.js";
import { SHIELD } from "./clicks.js";
import { button, iconButton } from "./controls.js";
import { forgetTyping } from "./typing.js";
/** @import { Child } from "../core/dom.js" */

const TOAST_MS = 4000;
/** For each character. */
const READING_MS = 50;

/** @type {{key: number, title: string, draw: () => Child, look: string, edited?: boolean}[]} */
let dialogs = [];
/** @type {{key: number, text: string}[]} */
let toasts = [];
let opened = 0;

/** @param {string} title @param {() => Child} draw @param {"narrow" | "wide"} [look] */
export function openDialog(title, draw, look = "narrow") {
  const top = dialogs.at(-1);
  // Asked for twice before it could be drawn.
  if (top?.title === title && !document.getElementById(`dialog-${top.key}`)) return;
  dialogs.push({ key: ++opened, title, draw, look });
  redraw();
}

/** Closes the topmost dialog, which is done with. The browser then returns the focus to where it was. */
export function closeDialog() {
  closeTop(true);
}

/** @param {boolean} done If not, what was typed is there when one is opened again. */
export function closeDialogs(done) {
  while (dialogs.length) closeTop(done);
}

/** @param {boolean} done */
function closeTop(done) {
  const dialog = /** @type {HTMLDialogElement | null} */ (document.getElementById(`dialog-${dialogs.pop()?.key}`));
  if (dialog && done) forgetTyping(dialog);
  dialog?.close();
  redraw();
}

/** @param {string} title @param {string} text @param {string} verb @param {() => unknown} act */
export function confirmThen(title, text, verb, act) {
  const agree = () => {
    closeDialog();
    return act();
  };
  openDialog(title, () => [
    h("p", {}, text),
    h("div.actions", {}, button("Go back", closeDialog), button(verb, agree, { look: "primary" })),
  ]);
}

/** @param {string} message */
export function toast(message) {
  const text = plainly(message);
  const key = ++opened;
  toasts = [...toasts.filter((each) => each.text !== text), { key, text }];
  setTimeout(() => {
    toasts = toasts.filter((each) => each.key !== key);
    redraw();
  }, TOAST_MS + text.length * READING_MS);
  redraw();
}

/** Typing goes into the first field, if the dialog begins with one, and never presses a button. @param {HTMLDialogElement} dialog */
function show(dialog) {
  dialog.showModal();
  const first = dialog.querySelector(".sheet > header ~ * :is(input, textarea, select, button, a), .sheet > button");
  const typedInto = "textarea, input:not([readonly], [type=checkbox], [type=radio], [type=file])";
  /** @type {HTMLElement} */ (first?.matches(typedInto) ? first : dialog.querySelector(".sheet")).focus();
}

/** A stray click must not throw away what has been filled in. @param {MouseEvent} event @param {boolean} [edited] */
function closeIfBeside(event, edited) {
  const { target, currentTarget, detail } = event;
  const dialog = /** @type {HTMLElement} */ (currentTarget);
  if (target !== dialog) return;
  event.preventDefault(); // The focus stays in the field.
  if (detail < 2 && !edited && !dialog.querySelector("form")) closeDialog();
}

export function overlays() {
  const messages = h(
    "div.toasts",
    { role: "alert" },
    toasts.map(({ key, text }) => h("p", { key }, text)),
  );
  const boxes = dialogs.map((dialog) => {
    const { key, title, draw, look } = dialog;
    return h(
      `dialog.${look}`,
      {
        key,
        id: `dialog-${key}`,
        "aria-label": title,
        mount: show,
        onclose: () => (dialogs = dialogs.filter((each) => each.key !== key)),
        oninput: () => (dialog.edited = true),
        onmousedown: (/** @type {MouseEvent} */ event) => closeIfBeside(event, dialog.edited),
      },
      h(
        "div.sheet",
        { tabindex: -1 },
        h("header", {}, h("h2", {}, title), iconButton("close", "Close", closeDialog)),
        draw(),
      ),
      // A modal dialog covers the page, so these go inside it.
      key === dialogs.at(-1)?.key && [messages, SHIELD],
    );
  });
  return boxes.length ? boxes : [messages, SHIELD];
}
