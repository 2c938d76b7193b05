// Brings in a deck from pasted text, a link or a file. The server reads it.
import { button, closeDialog, field, h, input, notice, openDialog, redraw, select } from "/web/kit.js";
import { playableFormats, startingFormat, usualFormat } from "./formats.js";
import { judge, newDeckId, saveDeck } from "./server.js";
import { deckFace } from "./tile.js";
import { guesses, verdictNotice } from "./verdict.js";
/** @import { Catalogue, Question, Server, Verdict } from "../types.js" */
/** @import { Saved } from "./server.js" */

const LARGEST_FILE = 200_000;
const EXAMPLE =
  "Paste a deck site's link or export, or type a list:\n\nName: My deck\nelite Character's name\nBattlefield's name\n2 Card's name";

/** Says how to get the real cards, if the server has none of them. @param {Catalogue} catalogue */
export function missingData({ sets }) {
  const how = [
    "Lotcast also plays the real Star Wars: Destiny cards, with A Renewed Hope's sets. ",
    "This server has no Star Wars: Destiny card data. To add it, its host runs ",
    h("code", {}, "lotcast cards fetch"),
    " and starts it again.",
  ];
  return !("AW" in sets) && notice("plain", how);
}

/** Unlike `file.text()`, a FileReader reads the UTF-16 that Windows saves. @param {File} file @returns {Promise<string>} */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** @param {Server} server @param {string} format Empty for whichever takes the deck. @param {(saved: Saved) => unknown} then */
export function openImport(server, format, then) {
  const { catalogue } = server;
  const formats = playableFormats(catalogue);
  const id = newDeckId();
  let source = "";
  /** @type {Record<string, string>} */
  let answers = {};
  /** @type {Verdict | undefined} */
  let verdict;
  /** The format that the verdict speaks of. */
  let judgedBy = format;
  let asked = 0;
  let busy = false;

  async function check() {
    if (!source.trim()) return;
    const mine = ++asked;
    const current = () => mine === asked;
    busy = true;
    redraw();
    const found = await judgement(current).finally(() => current() && (busy = false));
    if (found && current()) [judgedBy, verdict] = found;
  }

  /** @param {() => boolean} current @returns {Promise<[format: string, Verdict] | undefined>} */
  async function judgement(current) {
    const report = await judge(server, { source, format: format || undefined, answers }, current);
    if (!report || format) return report && [format, report];
    const takers = formats.map(([code]) => code).filter((code) => code !== "open" && report.legal_in?.includes(code));
    if (takers.length > 0) return [usualFormat(takers, catalogue), { ...report, legal: true, problems: [] }];
    // With no format the server gives the problems of `all`, and the host's own matter more.
    const usual = startingFormat(catalogue);
    if (!report.deck || usual === "all") return [usual, report];
    const again = await judge(server, { source: report.deck, format: usual }, current);
    return again && [usual, { ...report, legal: again.legal, problems: again.problems }];
  }

  /** @param {string} text */
  function type(text) {
    [source, answers, verdict, busy] = [text, {}, undefined, false];
    asked += 1;
  }

  /** Which cards can go outside the deck depends on all that is asked before. @param {Question} [changed] */
  function forgetOutside(changed) {
    const questions = verdict?.questions ?? [];
    const later = questions.slice(questions.findIndex((each) => each.id === changed?.id) + 1);
    for (const each of later) if (each.id.startsWith("outside")) delete answers[each.id];
  }

  /** @param {Question} question @param {string} option */
  function answer(question, option) {
    forgetOutside(question);
    answers[question.id] = option;
    return check();
  }

  /** @param {string} code */
  function switchTo(code) {
    forgetOutside();
    format = code;
    return check();
  }

  async function readFile(/** @type {{target: HTMLInputElement}} */ { target }) {
    const file = target.files?.[0];
    if (!file) return;
    type(file.size > LARGEST_FILE ? "" : await textOf(file));
    const why = file.size > LARGEST_FILE ? "That file is too large to be a deck." : "That file is empty.";
    if (!source.trim()) verdict = { legal: false, problems: [why], unscripted: [] };
    await check();
  }

  const named = () => verdict?.deck && { ...verdict.deck, name: verdict.deck.name || "Imported deck" };

  async function save() {
    const deck = named();
    if (!deck) return;
    const saved = { id, deck, format: judgedBy };
    busy = true;
    await saveDeck(server, saved).finally(() => (busy = false));
    closeDialog();
    return then(saved);
  }

  /** @param {Verdict} verdict */
  function result(verdict) {
    const deck = named();
    return h(
      "div.stack.imported",
      { mount: (/** @type {HTMLElement} */ element) => element.scrollIntoView({ block: "nearest" }) },
      deck && h("div.deck-tile", {}, deckFace(deck, catalogue)),
      verdictNotice(verdict, judgedBy, catalogue, switchTo),
      guesses(verdict, answer),
    );
  }

  openDialog("Import a deck", () => [
    missingData(catalogue),
    field(
      "Deck list or link",
      input(source, type, {
        tag: "textarea",
        rows: 6,
        maxlength: LARGEST_FILE,
        placeholder: EXAMPLE,
        spellcheck: "false",
      }),
    ),
    h(
      "div.stack",
      {},
      field("Or a file", h("input", { type: "file", accept: ".txt,.json,text/plain", onchange: readFile })),
      field("Format", select(format, [["", "Whichever it is legal in"], ...formats], switchTo)),
    ),
    verdict && result(verdict),
    h(
      "div.actions.pinned",
      {},
      h("span.hint", { role: "status" }, busy && "Waiting for the server…"),
      button("Check", check, { look: verdict?.deck ? "quiet" : "primary", disabled: !source.trim() }),
      verdict?.deck && button("Save deck", save, { look: "primary", disabled: busy }),
    ),
  ]);
}
