// The decks page: saved and ready decks, the card browser, and the editor for one deck.
import { go, h, icon, notice, patiently, route } from "/web/kit.js";
import { preview } from "../inspect.js";
import { CardBrowser } from "./browser.js";
import { EMPTY_DECK } from "./contents.js";
import { Editor } from "./editor.js";
import { startingFormat, usualFormat } from "./formats.js";
import { missingData, openImport } from "./importing.js";
import { isDeckId, newDeckId, returns, savedDecks, storedDecks } from "./saved.js";
import { deckFace, formatMarks } from "./tile.js";
import { Work, unsavedDecks } from "./work.js";
/** @import { Child, GamePage } from "/web/types.js" */
/** @import { Catalogue, Deck, Server, Verdict } from "../types.js" */

/**
 * The subject is a deck's id; `new`, where the field `from` may name a ready deck; or `shared`, with a link's fields.
 * @type {GamePage<Catalogue>["open"]}
 */
export async function openDecksPage(context) {
  const found = await workFor(context);
  const content = found instanceof Work ? new Editor(context, found) : overview(context, found);
  return { draw: () => [content.draw(), preview(false)] };
}

/** @param {Parameters<typeof openDecksPage>[0]} server @returns {Promise<Work | string>} Or else why there is none. */
async function workFor(server) {
  const { catalogue, subject, fields } = server;
  const blank = { deck: EMPTY_DECK, format: startingFormat(catalogue) };
  const address = location.hash;
  const wanted = () => location.hash === address;
  const begin = (/** @type {Deck} */ deck, /** @type {string} */ format) =>
    new Work(server, newDeckId(), null, { deck, format: startingFormat(catalogue, format) });
  if (subject === "new") {
    const { formats, ...deck } = catalogue.decks.find(({ name }) => name === fields.from) ?? {
      ...EMPTY_DECK,
      formats: [],
    };
    return begin(deck, usualFormat(formats, catalogue));
  }
  if (subject === "shared") {
    /** @type {Verdict | undefined} */
    const report = await patiently(() => server.query("deck", { source: address }), wanted);
    if (!report?.deck) return report?.problems.join(" ") ?? "";
    return begin(report.deck, fields.format ?? usualFormat(report.legal_in ?? [], catalogue));
  }
  if (!isDeckId(subject)) return "";
  const stored = await patiently(() => storedDecks(server, subject), wanted);
  const work = stored && new Work(server, subject, stored[subject] ?? null, blank);
  return work && (work.isStored || work.changed)
    ? work
    : "You have no deck at this address. To pass a deck on, its owner uses Share or export.";
}

/** @param {Server} server @param {string} problem */
function overview(server, problem) {
  const { catalogue } = server;
  const browser = new CardBrowser(server);
  const saved = savedDecks(server);
  const startImport = () => openImport(server, "", (id) => go(route("decks", id)));
  const tile = (/** @type {string} */ href, /** @type {Deck} */ deck, /** @type {Child} */ marks) =>
    h("a.deck-tile", { key: href, href }, deckFace(deck, catalogue), marks);

  function own() {
    const decks = saved.get(returns);
    const unsaved = unsavedDecks();
    const flag = h("span.unsaved", {}, "Unsaved changes");
    const fresh = Object.entries(unsaved).filter(([id]) => decks?.every((each) => each.id !== id));
    return [
      fresh.map(([id, deck]) => tile(route("decks", id), deck, flag)),
      decks?.map(({ id, deck, formats }) =>
        tile(route("decks", id), deck, [formatMarks(formats, catalogue), id in unsaved && flag]),
      ),
    ];
  }

  return {
    draw: () => [
      h(
        "div.decks-head",
        {},
        h("h1.grow", {}, "Your decks"),
        h("button.button", { type: "button", onclick: startImport }, icon("link"), "Import a deck"),
        h("a.button.primary", { href: route("decks", "new") }, icon("plus"), "Build a deck"),
      ),
      problem && notice("bad", problem),
      missingData(catalogue),
      h("div.deck-tiles", { key: "own" }, own()),
      saved.status(),
      saved.value?.length === 0 &&
        h("p.hint", {}, "You have saved none yet. Import one, build one, or start from a ready deck."),
      h("h2", {}, "Ready decks"),
      h(
        "div.deck-tiles",
        { key: "ready" },
        catalogue.decks.map((deck) =>
          tile(route("decks", "new", { from: deck.name }), deck, formatMarks(deck.formats, catalogue)),
        ),
      ),
      h("h2", {}, "Cards"),
      browser.draw(),
    ],
  };
}
