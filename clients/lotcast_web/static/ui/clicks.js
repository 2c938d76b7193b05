// One click is one act: a control takes no click that was meant for whatever was there before it.
import { h } from "../core/dom.js";

const CONTROLS = "button, a, summary, input, select, textarea, dialog";
const ROWS = ":is(li, tr):has(button, a)";
/** About as long as it takes to see a change and hold back a finger. */
const REACTION_MS = 350;
const SHIELD_PX = { mouse: 16, touch: 56 };

/** @type {{x: number, y: number, touch: boolean, down: boolean} | null} */
let pointer = null;
/** The latest click that counted. @type {{control: Element | null, label: string, at: number} | null} */
let clicked = null;
/** Whether the pointer still rests where it clicked, on what it clicked. */
let resting = false;
/** The latest press, if it was a finger's: the dialog that it began in, and when it ended. @type {{dialog: Element | null, until: number} | null} */
let finger = null;
/** @type {HTMLElement | undefined} */
let shield;
let timer = 0;

/** Covers the pointer for a moment. It is an element, so that tools that drive a browser see it and wait. */
export const SHIELD = h("div.click-shield", {
  mount: (/** @type {HTMLElement} */ element) => (shield = element),
  onmousedown: (/** @type {Event} */ event) => event.preventDefault(), // The focus stays where it is.
});

/** Draws the page, and raises the shield if that brings another control under the pointer. @param {() => void} draw */
export function shielding(draw) {
  const justClicked = resting && clicked && performance.now() - clicked.at < REACTION_MS ? clicked : null;
  if (finger && !justClicked) return guardingRows(draw);
  if (!pointer || pointer.down) return draw();
  const before = justClicked ? justClicked.control : controlAt(pointer);
  draw();
  const after = controlAt(pointer);
  const reworded = justClicked && after && !repeats(after) && justClicked.label !== labelOf(after);
  if (after && (after !== before || reworded)) raise(pointer);
}

/** Nothing says where a finger is about to land, so every row that takes another's place waits. @param {() => void} draw */
function guardingRows(draw) {
  const before = rowsInSight();
  draw();
  for (const { row, box } of before.length ? rowsInSight() : []) {
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const there = before.filter(({ box }) => box.left < x && x < box.right && box.top < y && y < box.bottom);
    if (!there.length || there.some((each) => each.row === row)) continue;
    row.setAttribute("data-moved", "");
    setTimeout(() => row.removeAttribute("data-moved"), REACTION_MS);
  }
}

function rowsInSight() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  return [...(dialog ?? document).querySelectorAll(ROWS)]
    .map((row) => ({ row, box: row.getBoundingClientRect() }))
    .filter(({ box }) => box.bottom > 0 && box.top < innerHeight);
}

/** @param {{x: number, y: number}} point */
function controlAt({ x, y }) {
  const top = document.elementFromPoint(x, y);
  return controlOf(top === shield ? document.elementsFromPoint(x, y)[1] : top);
}

/** @param {EventTarget | null | undefined} target */
function controlOf(target) {
  return target instanceof Element ? (target.closest("label") ?? target.closest(CONTROLS)) : null;
}

/** @param {EventTarget | null} target */
function dialogOf(target) {
  return target instanceof Element ? target.closest("dialog") : null;
}

/** @param {Element | null} control */
function labelOf(control) {
  return control?.matches("button, a") ? `${control.textContent} ${control.getAttribute("href")}` : "";
}

/** @param {Element} control */
function repeats(control) {
  return control.hasAttribute("data-repeats");
}

/** @param {{x: number, y: number, touch: boolean}} pointer */
function raise({ x, y, touch }) {
  const size = touch ? SHIELD_PX.touch : SHIELD_PX.mouse;
  if (shield) shield.style.cssText = `display: block; left: ${x}px; top: ${y}px; width: ${size}px; height: ${size}px`;
  resting = false;
  clearTimeout(timer);
  timer = setTimeout(lower, REACTION_MS);
}

function lower() {
  if (shield?.style.display) shield.style.display = "";
}

/** @param {PointerEvent} event */
function follow({ type, target, clientX, clientY, pointerType, buttons }) {
  const touch = pointerType !== "mouse";
  pointer = type === "pointercancel" ? null : { x: clientX, y: clientY, touch, down: buttons > 0 };
  if (!touch) finger = null;
  else if (type === "pointerdown") finger = { dialog: dialogOf(target), until: Infinity };
  else if (finger && type !== "pointermove") finger.until = performance.now() + REACTION_MS;
  if (target === shield) return;
  if (type === "pointerdown" || controlOf(target) !== clicked?.control) resting = false;
  lower();
}

/** The second click of a double click counts only on a control that stayed, and is made for that. @param {MouseEvent} event */
function judge(event) {
  if (!event.detail || event.target === shield) return;
  const control = controlOf(event.target);
  const same = control === clicked?.control;
  const at = performance.now();
  // Not every browser counts taps.
  const again = event.detail > 1 || (pointer?.touch && same && clicked && at - clicked.at < REACTION_MS);
  if (again && control && (!same || (control.matches("button, a") && !repeats(control)))) return stop(event);
  clicked = { control, label: labelOf(control), at };
  resting = true;
}

/** A long press opens a dialog under the finger, to which a browser then gives the rest of that press. @param {Event} event */
function judgePress(event) {
  const dialog = dialogOf(event.target instanceof Text ? event.target.parentElement : event.target);
  if (dialog && finger && dialog !== finger.dialog && performance.now() < finger.until) stop(event);
}

/** A key that is held down must not answer one prompt after another. @param {KeyboardEvent} event */
function judgeKey(event) {
  finger = null;
  const control = /** @type {Element} */ (event.target);
  if (event.repeat && event.key === "Enter" && control.matches("button, a, input") && !repeats(control)) stop(event);
}

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const FIRST = { capture: true };
for (const type of /** @type {const} */ (["pointermove", "pointerdown", "pointerup", "pointercancel"]))
  addEventListener(type, follow, FIRST);
for (const type of ["mousedown", "click", "contextmenu", "selectstart"]) addEventListener(type, judgePress, FIRST);
addEventListener("click", judge, FIRST);
addEventListener("keydown", judgeKey, FIRST);
