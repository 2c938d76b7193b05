import { h } from "../core/dom.js";
/** @import { Child } from "../core/dom.js" */

/** A notice above the table. @param {string} key @param {Child} text @param {...Child} actions */
export function strip(key, text, ...actions) {
  return h(`div.strip.${key}`, { key, role: "status" }, h("span.grow", {}, text), actions);
}
