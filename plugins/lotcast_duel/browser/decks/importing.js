// Brings in a deck from pasted text, a link or a file. The server reads it.
import { Remote, button, closeDialog, field, h, input, notice, openDialog, select } from "/web/kit.js";
import { playableFormats, startingFormat, usualFormat } from "./formats.js";
import { newDeckId, store } from "./saved.js";
import { deckFace } from "./tile.js";
import { guesses, verdictNotice } from "./verdict.js";
/** @import { Catalogue, Deck, Question, Server, Verdict } from "../types.js" */
/** @import { Report } from "./types.js" */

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

/** @typedef {{source: string, format: string, answers: Record<string, string>}} Asked */

/** @param {Server} server @param {Asked} asked @returns {Promise<Report>} */
async function judgement({ catalogue, query }, { source, format, answers }) {
  /** @type {Verdict} */
  const report = await query("deck", { source, format: format || undefined, answers });
  if (format) return { ...report, format };
  const codes = playableFormats(catalogue).map(([code]) => code);
  const takers = codes.filter((code) => code !== "open" && report.legal_in?.includes(code));
  if (takers.length > 0) return { ...report, legal: true, problems: [], format: usualFormat(takers, catalogue) };
  // With no format the server gives the problems of `all`, and the host's own matter more.
  const usual = startingFormat(catalogue);
  if (!report.deck || usual === "all") return { ...report, format: usual };
  const { legal, problems } = await query("deck", { source: report.deck, format: usual });
  return { ...report, legal, problems, format: usual };
}

/** @param {Server} server @param {string} format Empty for whichever takes the deck. @param {(id: string) => unknown} then */
export function openImport(server, format, then) {
  const { catalogue } = server;
  const formats = playableFormats(catalogue);
  const id = newDeckId();
  let source = "";
  /** @type {Record<string, string>} */
  let answers = {};
  /** The reading of the text as it now stands. @type {Remote<Report> | undefined} */
  let reading;
  /** @type {Asked | undefined} */
  let asked;
  let fileProblem = "";

  function check() {
    if (!source.trim()) return;
    asked = { source, format, answers };
    reading ??= new Remote((asked) => judgement(server, asked));
  }

  /** @param {string} text */
  function type(text) {
    [source, answers, reading, fileProblem] = [text, {}, undefined, ""];
  }

  /** Which cards can go outside the deck depends on all that is asked before. @param {Question} [changed] */
  function forgetOutside(changed) {
    const questions = reading?.value?.questions ?? [];
    const later = questions.slice(questions.findIndex((each) => each.id === changed?.id) + 1);
    for (const each of later) if (each.id.startsWith("outside")) delete answers[each.id];
  }

  /** @param {Question} question @param {string} option */
  function answer(question, option) {
    forgetOutside(question);
    answers[question.id] = option;
    check();
  }

  /** @param {string} code */
  function switchTo(code) {
    forgetOutside();
    format = code;
    check();
  }

  async function readFile(/** @type {{target: HTMLInputElement}} */ { target }) {
    const file = target.files?.[0];
    if (!file) return;
    type(file.size > LARGEST_FILE ? "" : await textOf(file));
    const why = file.size > LARGEST_FILE ? "That file is too large to be a deck." : "That file is empty.";
    if (!source.trim()) fileProblem = why;
    check();
  }

  /** @param {Deck} deck */
  const named = (deck) => ({ ...deck, name: deck.name || "Imported deck" });

  /** @param {Deck} deck @param {string} format */
  async function save(deck, format) {
    await store(server, id, { deck: named(deck), format });
    closeDialog();
    return then(id);
  }

  function result() {
    const verdict = reading?.get(asked);
    const deck = verdict?.deck;
    return [
      fileProblem && notice("bad", fileProblem),
      reading?.status(),
      verdict &&
        h(
          "div.stack.imported",
          { mount: (/** @type {HTMLElement} */ element) => element.scrollIntoView({ block: "nearest" }) },
          deck && h("div.deck-tile", {}, deckFace(named(deck), catalogue)),
          verdictNotice(verdict, verdict.format, catalogue, switchTo),
          guesses(verdict, answer),
        ),
      h(
        "div.actions.pinned",
        {},
        button("Check", check, { look: deck ? "quiet" : "primary", disabled: !source.trim() }),
        deck && button("Save deck", () => save(deck, verdict.format), { look: "primary", disabled: !reading?.current }),
      ),
    ];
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
    result(),
  ]);
}
