// The decks page: saved and ready decks, the card browser, and the editor for one deck.
import { go, h, icon, route } from "/web/kit.js";
import { preview } from "../inspect.js";
import { CardBrowser } from "./browser.js";
import { EMPTY_DECK } from "./contents.js";
import { Editor } from "./editor.js";
import { startingFormat, usualFormat } from "./formats.js";
import { missingData, openImport } from "./importing.js";
import { savedDecks } from "./server.js";
import { deckFace } from "./tile.js";
/** @import { GamePage } from "/web/types.js" */
/** @import { Catalogue, Server } from "../types.js" */
/** @import { Saved } from "./server.js" */

/**
 * The subject is a saved deck's id, or `new`; the field `from` names a ready deck to start from.
 * @type {GamePage<Catalogue>["open"]}
 */
export async function openDecksPage(context) {
  const { catalogue, subject: id, fields } = context;
  const saved = await savedDecks(context);
  const usual = startingFormat(catalogue);
  const ready = catalogue.decks.find(({ name }) => name === fields.from);
  const { formats, ...deck } = ready ?? { ...EMPTY_DECK, formats: [usual] };
  const format = usualFormat(formats, catalogue) ?? usual;
  const start = id === "new" ? { deck, format } : saved.find((each) => each.id === id);
  const content = start ? new Editor(context, start) : overview(context, saved);
  return { draw: () => [content.draw(), preview(false)] };
}

/** @param {Server} server @param {Saved[]} saved */
function overview(server, saved) {
  const { catalogue } = server;
  const browser = new CardBrowser(catalogue);
  const startImport = () => openImport(server, "", ({ id }) => go(route("decks", id)));
  return {
    draw: () => [
      h("h1", {}, "Your decks"),
      missingData(catalogue),
      h(
        "div.deck-tiles",
        {},
        saved.map(({ id, deck }) => h("a.deck-tile", { href: route("decks", id) }, deckFace(deck, catalogue))),
        h("button.deck-tile.new", { type: "button", onclick: startImport }, icon("link"), h("b", {}, "Import a deck")),
        h("a.deck-tile.new", { href: route("decks", "new") }, icon("plus"), h("b", {}, "Build a deck")),
      ),
      h("h2", {}, "Ready decks"),
      h(
        "div.deck-tiles",
        {},
        catalogue.decks.map((deck) =>
          h("a.deck-tile", { href: route("decks", "new", { from: deck.name }) }, deckFace(deck, catalogue)),
        ),
      ),
      h("h2", {}, "Cards"),
      browser.draw(),
    ],
  };
}
