// Screens are described with `h`, and `render` changes only what differs, so focus and typing survive.
// Strings always become text nodes: nothing here parses HTML.

/** @typedef {Record<string, any>} Props */
/** @typedef {{tag: string, identity: string, props: Props, children: (VNode | string)[]}} VNode */
/** @typedef {VNode | string | number | false | null | undefined | readonly any[]} Child */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */
/** @typedef {{drawn(field: Field, isNew: boolean): void, submitted(form: Element): void}} FormObserver */

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["value", "checked"]);
const FIELDS = new Set(["input", "textarea", "select"]);

/** @type {WeakMap<Node, VNode>} */
const drawn = new WeakMap();
/** The buttons and forms whose handler has yet to finish. @type {WeakMap<Element, {edited: boolean, again: boolean}>} */
const pending = new WeakMap();
/** @type {FormObserver | undefined} */
let observer;
let paint = () => {};
let scheduled = false;

/**
 * @param {string} selector A tag and its classes, such as `button.primary`.
 * @param {Props | null} [props] Attributes, and `class`, `style`, `key`, `mount` and `onEVENT`.
 * @param {...Child} children
 * @returns {VNode}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const own = { ...props };
  for (const name in own.class) if (own.class[name]) classes.push(name);
  own.class = classes.join(" ") || null;
  // An element is reused only for the same tag, and the same key or else first class.
  return { tag, identity: `${tag} ${own.key ?? classes[0] ?? ""}`, props: own, children: flatten(children, []) };
}

/** @param {Element} root @param {Child} content */
export function render(root, content) {
  updateChildren(root, flatten([content], []));
}

/** Sets the function that draws the page. @param {() => void} draw */
export function drawWith(draw) {
  paint = draw;
  redraw();
}

/** Draws the page before the next frame. Event handlers given to `h` do this by themselves. */
export function redraw() {
  if (scheduled) return;
  scheduled = true;
  requestAnimationFrame(() => {
    scheduled = false;
    paint();
  });
}

/** Draws the page at once, even in a hidden tab, which gets no frames. */
export function paintNow() {
  paint();
}

/** @param {FormObserver} given Told of each field that is drawn, and each form whose handler succeeds. */
export function observeForms(given) {
  observer = given;
}

/** The properties that an element was last drawn with. @param {Element} element */
export function propsOf(element) {
  return drawn.get(element)?.props ?? {};
}

/** @param {readonly Child[]} children @param {(VNode | string)[]} into */
function flatten(children, into) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, into);
    else if (typeof child === "number") into.push(String(child));
    else if (child) into.push(/** @type {VNode | string} */ (child));
  }
  return into;
}

/** @param {VNode | string | undefined} node */
function identity(node) {
  return typeof node === "object" ? node.identity : "";
}

/** @param {Element} parent @param {(VNode | string)[]} children */
function updateChildren(parent, children) {
  let node = parent.firstChild;
  let at = 0;
  for (
    ;
    node && at < children.length && identity(drawn.get(node)) === identity(children[at]);
    node = node.nextSibling
  ) {
    updateNode(node, children[at++]);
  }
  if (node || at < children.length) rearrange(parent, node, children.slice(at));
}

/** @param {Element} parent @param {ChildNode | null} first @param {(VNode | string)[]} children What goes from there on. */
function rearrange(parent, first, children) {
  const settled = first ? first.previousSibling : parent.lastChild;
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (let node = first; node; node = node.nextSibling) {
    const name = identity(drawn.get(node));
    if (!spare.get(name)?.push(node)) spare.set(name, [node]);
  }
  const reused = children.map((child) => spare.get(identity(child))?.shift());
  // Removing first means that a node which stays is not moved, which would take its focus.
  for (const nodes of spare.values()) for (const node of nodes) node.remove();
  let next = settled ? settled.nextSibling : parent.firstChild;
  children.forEach((child, at) => {
    const node = reused[at] ?? create(child, parent);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    updateNode(node, child);
  });
}

/** @param {Node} node @param {VNode | string} child */
function updateNode(node, child) {
  if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
  else if (node.nodeValue !== child) node.nodeValue = child;
}

/** @param {VNode | string} child @param {Element} parent */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode(child);
  const inSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @param {HTMLElement} element @param {VNode} node */
function update(element, node) {
  const old = drawn.get(element);
  if (old === node) return;
  drawn.set(element, node);
  const before = old?.props ?? {};
  updateChildren(element, node.children);
  for (const name in before) if (!(name in node.props)) assign(element, name, null, before[name]);
  for (const name in node.props) assign(element, name, node.props[name], before[name]);
  if (!old) node.props.mount?.(element);
  if (FIELDS.has(node.tag)) observer?.drawn(/** @type {Field} */ (element), !old);
}

/** @param {HTMLElement} element @param {string} name @param {any} value @param {any} old */
function assign(element, name, value, old) {
  if (LIVE_PROPERTIES.has(name)) {
    if (String(Reflect.get(element, name)) !== String(value ?? "")) Reflect.set(element, name, value ?? "");
  } else if (value === old || name === "key" || name === "mount") {
    return;
  } else if (name.startsWith("on")) {
    if (!old) element.addEventListener(name.slice(2), dispatch);
  } else if (name === "style") {
    for (const each in { ...old, ...value }) {
      if (value?.[each] !== old?.[each]) element.style.setProperty(each, value?.[each] ?? null);
    }
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

/** @param {Event} event */
function dispatch(event) {
  const element = /** @type {Element} */ (event.currentTarget);
  const { type } = event;
  const handler = propsOf(element)[`on${type}`];
  if (!handler) return;
  if (type === "submit") event.preventDefault();
  const once = type === "submit" || (type === "click" && element.matches("button:not([data-repeats])"));
  const earlier = once && pending.get(element);
  if (earlier) return void (earlier.again = earlier.edited);
  const outcome = handler(event);
  const succeeded = (/** @type {unknown} */ value) => type === "submit" && value !== false && observer?.submitted(element);
  if (outcome instanceof Promise) {
    const finished = outcome.then(succeeded).finally(redraw);
    if (once) hold(element, finished);
  } else {
    succeeded(outcome);
  }
  redraw();
}

/**
 * Keeps a button or form from acting again until its handler has finished and the result has been drawn. A form that
 * was changed and submitted meanwhile, as a chat's may be, is then submitted if it is still there.
 * @param {Element} element @param {Promise<unknown>} finished
 */
function hold(element, finished) {
  const state = { edited: false, again: false };
  const edit = () => (state.edited = true);
  const release = () => {
    pending.delete(element);
    element.removeAttribute("data-pending");
    element.removeEventListener("input", edit);
    if (state.again && element.isConnected) /** @type {HTMLFormElement} */ (element).requestSubmit();
  };
  pending.set(element, state);
  element.setAttribute("data-pending", "");
  element.addEventListener("input", edit);
  finished.finally(() => requestAnimationFrame(release));
}
