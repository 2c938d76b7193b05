// How the set stands. When the server has started again with changed files, the page loads again too.
import { Remote, h, link, notice } from "/web/kit.js";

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

/** A traceback, or what pytest says. @param {string} text */
export function output(text) {
  return text && h("pre.preview-output", { tabindex: 0 }, text);
}
