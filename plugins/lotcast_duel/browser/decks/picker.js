// The duel's part of a table's form: the deck, the format and the bot's deck.
import { field, h, icon, recall, redraw, remember, select } from "/web/kit.js";
import { playableFormats, startingFormat, usualFormat } from "./formats.js";
import { openImport } from "./importing.js";
import { judge, savedDecks } from "./server.js";
import { deckFace } from "./tile.js";
import { verdictNotice } from "./verdict.js";
/** @import { Setup, SetupContext } from "/web/types.js" */
/** @import { Catalogue, Deck, Verdict } from "../types.js" */
/** @import { Saved } from "./server.js" */

/** @typedef {{id: string, deck: Deck, formats: string[], ready?: boolean}} Offer */

/** @param {SetupContext<Catalogue>} context @returns {Setup} */
export function createSetup(context) {
  const { catalogue, options: fixed, bots } = context;
  const formats = playableFormats(catalogue);
  /** @type {Offer[]} */
  let offers = catalogue.decks
    .filter((deck) => !fixed || deck.formats.includes(fixed.format))
    .map((deck) => ({ id: deck.name, deck, formats: deck.formats, ready: true }));
  /** @type {string} */
  let format = fixed?.format ?? startingFormat(catalogue);
  /** @type {Offer | undefined} */
  let chosen;
  /** @type {Verdict | undefined} */
  let verdict;
  let botDeck = "";
  const luck = Math.random();
  const last = recall("duel.deck", "");

  async function check() {
    const [offer, asked] = [chosen, format];
    verdict =
      offer?.ready && offer.formats.includes(format) ? { legal: true, problems: [], unscripted: [] } : undefined;
    if (verdict || !offer) return;
    const current = () => offer === chosen && asked === format;
    const answer = await judge(context, { source: entry(offer), format: asked }, current);
    if (current()) verdict = answer;
    redraw();
  }

  /** @param {Offer} offer */
  function choose(offer) {
    chosen = offer;
    const takers = offer.formats.filter((code) => formats.some(([each]) => each === code));
    if (!fixed) format = usualFormat(takers, catalogue) ?? format;
    return check();
  }

  /** @param {string} code */
  function switchTo(code) {
    [format, botDeck] = [code, ""];
    return check();
  }

  /** @param {Offer} offer */
  function prefer(offer) {
    remember("duel.deck", offer.id);
    return choose(offer);
  }

  /** @param {Saved[]} saved */
  function add(saved) {
    const fresh = saved.filter(({ id }) => !offers.some((offer) => offer.id === id));
    offers = [...offers, ...fresh.map(({ id, deck, format }) => ({ id, deck, formats: [format] }))];
    const wanted = offers.find(({ id }) => id === recall("duel.deck", ""));
    if (wanted && wanted !== chosen) choose(wanted);
    redraw();
  }

  const first =
    offers.find(({ id }) => id === last) ?? offers.find((offer) => offer.formats.includes(format)) ?? offers[0];
  if (first) choose(first);
  savedDecks(context).then(add);

  const botDecks = () => catalogue.decks.filter((deck) => deck.formats.includes(format)).map(({ name }) => name);
  const imported = (/** @type {Saved} */ saved) => {
    remember("duel.deck", saved.id);
    add([saved]);
  };
  const tile = (/** @type {Offer} */ offer) =>
    h(
      "label.deck-tile",
      { key: offer.id },
      h("input", { type: "radio", name: "deck", checked: offer === chosen, onchange: () => prefer(offer) }),
      deckFace(offer.deck, catalogue),
    );
  return {
    draw: () => [
      h(
        "fieldset",
        {},
        h("legend.label", {}, "Your deck"),
        h(
          "div.deck-tiles",
          {},
          offers.map(tile),
          h(
            "button.deck-tile.new",
            { type: "button", onclick: () => openImport(context, fixed?.format ?? "", imported) },
            icon("plus"),
            h("b", {}, "Import a deck"),
          ),
        ),
      ),
      verdict && !verdict.legal && verdictNotice(verdict, format, catalogue, fixed ? undefined : switchTo),
      !fixed &&
        h(
          "div.fields",
          { key: "format" },
          field("Format", select(format, formats, switchTo)),
          bots &&
            field(
              "Bot's deck",
              select(
                botDecks().includes(botDeck) ? botDeck : "",
                [["", "Surprise me"], ...botDecks().map((name) => /** @type {const} */ ([name, name]))],
                (name) => (botDeck = name),
              ),
            ),
        ),
    ],
    value() {
      if (!chosen || !verdict?.legal) return null;
      const others = botDecks().filter((name) => name !== chosen?.id);
      const start = Math.floor(luck * others.length);
      const botEntries = botDecks().includes(botDeck)
        ? [botDeck]
        : [...others.slice(start), ...others.slice(0, start), entry(chosen)];
      return { options: { format }, entry: entry(chosen), botEntries };
    },
  };
}

/** @param {Offer} offer */
function entry({ id, deck, ready }) {
  return ready ? id : deck;
}
