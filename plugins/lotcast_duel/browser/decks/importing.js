// Brings in a deck from pasted text, a link or a file. The server reads it.
import { button, closeDialog, field, h, input, notice, openDialog, select } from "/web/kit.js";
import { NO_FAN_SETS, judge, playableFormats, saveDeck, verdictNotice } from "./server.js";
import { deckFace } from "./tile.js";
/** @import { Catalogue, Server } from "../types.js" */
/** @import { Saved, Verdict } from "./server.js" */

const LARGEST_FILE = 200_000;
const EXAMPLE =
  "Paste a deck site's link or export, or type a list:\n\nName: My deck\nelite Character's name\nBattlefield's name\n2 Card's name";

/** Says how to get the real cards, if the server has none of them. @param {Catalogue} catalogue */
export function missingData({ sets }) {
  const how = [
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

/** @param {Server} server @param {string} format @param {(saved: Saved) => unknown} then */
export function openImport(server, format, then) {
  const { catalogue } = server;
  let source = "";
  /** @type {Verdict | undefined} */
  let verdict;
  let asked = 0;

  async function check() {
    const mine = ++asked;
    const answer = source.trim() ? await judge(server, source.trim(), format, () => mine === asked) : undefined;
    if (mine === asked) verdict = answer;
  }

  /** @param {string} text */
  function type(text) {
    source = text;
    verdict = undefined;
    asked += 1;
  }

  async function readFile(/** @type {{target: HTMLInputElement}} */ { target }) {
    const file = target.files?.[0];
    if (!file) return;
    if (file.size > LARGEST_FILE)
      return (verdict = { legal: false, problems: ["That file is too large to be a deck."], unscripted: [] });
    type(await textOf(file));
    await check();
  }

  async function save() {
    if (!verdict?.deck) return;
    const deck = { ...verdict.deck, name: verdict.deck.name || "Imported deck" };
    const id = await saveDeck(server, deck, format);
    closeDialog();
    return then({ id, deck, format });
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
      field(
        "Format",
        select(format, playableFormats(catalogue), (code) => ((format = code), check())),
      ),
    ),
    verdict?.deck &&
      h("div.deck-tile", {}, deckFace({ ...verdict.deck, name: verdict.deck.name || "Imported deck" }, catalogue)),
    verdict ? verdictNotice(verdict) : h("p.hint", {}, NO_FAN_SETS),
    h(
      "div.actions.pinned",
      {},
      button("Check", check, { look: verdict?.deck ? "quiet" : "primary", disabled: !source.trim() }),
      verdict?.deck && button("Save deck", save, { look: "primary" }),
    ),
  ]);
}
