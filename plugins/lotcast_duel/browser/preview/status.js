// How the set stands. When the server has started again with changed files, the page loads again too.
import { Remote, h, link, notice, titled } from "/web/kit.js";

/** @typedef {{id: string, outcome: "passed" | "failed" | "skipped", message: string, steps: number}} Result */
/** @typedef {{results: Result[], done: boolean, problem: string}} Tests */
/** @typedef {{run: string, plugins: string[], cards: string[], decks: string[], mistakes: string[], tests: Tests}} Status */

const POLL_MS = 300;

let firstRun = "";

/** @type {Remote<Status>} */
export const status = new Remote(async () => {
  const latest = await link.call("preview.status");
  firstRun ||= latest.run;
  if (latest.run !== firstRun) location.reload();
  else if (!latest.tests.done) setTimeout(() => status.reload(), POLL_MS);
  return latest;
});

export function mistakes() {
  return status.get()?.mistakes.map((text) => notice("bad", h("span.preview-mistake", {}, text)));
}

/**
 * `tests/test_cards.py::test_staff_deals[2]` becomes "Staff deals [2]". A file that did not import keeps its path.
 * @param {string} id
 */
export function testTitle(id) {
  const [, name, parameters] = /::test_?(\w+)(\[.*)?$/s.exec(id) ?? [];
  return name ? [titled(name), parameters].filter(Boolean).join(" ") : id;
}

/** A traceback, or what pytest says. @param {string} text */
export function output(text) {
  return text && h("pre.preview-output", { tabindex: 0 }, text);
}
