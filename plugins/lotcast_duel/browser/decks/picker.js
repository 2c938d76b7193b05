// The duel's part of a table's form: the format, the deck and the bot's deck.
import { Remote, button, field, h, icon, recall, remember, select } from "/web/kit.js";
import { printed } from "../card.js";
import { formatOf, playableFormats, startingFormat } from "./formats.js";
import { openImport } from "./importing.js";
import { returns, savedDecks } from "./saved.js";
import { deckFace, formatMarks } from "./tile.js";
import { verdictNotice } from "./verdict.js";
/** @import { Setup, SetupContext } from "/web/types.js" */
/** @import { Catalogue, Deck, Verdict } from "../types.js" */

/** @typedef {{id: string, deck: Deck, formats: string[], ready?: boolean}} Offer */

const SUGGESTED = 3;
const MOST_BOTS = 3;

const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/** @param {SetupContext<Catalogue>} context @returns {Setup} */
export function createSetup(context) {
  return new Picker(context);
}

class Picker {
  #context;
  #saved;
  /** @type {Offer[]} */
  #ready;
  /** @type {Remote<Offer[]>} */
  #suggested;
  /** @type {Remote<Deck[]>} */
  #surprises;
  /** @type {Remote<Verdict>} */
  #problems;
  /** @type {string} */
  #format;
  /** The id of the deck that was clicked. Until then, one that fits is chosen. */
  #picked = "";
  #botDeck = "";
  /** Kept, so that a reload offers the same decks. */
  #seed = recall("duel.seed", newSeed());

  /** @param {SetupContext<Catalogue>} context */
  constructor(context) {
    const { catalogue, options, query } = context;
    const luck = newSeed();
    this.#context = context;
    this.#format = options?.format ?? startingFormat(catalogue, recall("duel.format", ""));
    this.#saved = savedDecks(context);
    this.#ready = catalogue.decks.map((deck) => ({ id: deck.name, deck, formats: deck.formats, ready: true }));
    this.#suggested = new Remote(async (format, seed) => {
      remember("duel.seed", seed);
      /** @type {Deck[]} */
      const decks = await query("suggest", { format, seed, count: SUGGESTED });
      return decks.map((deck, at) => ({ id: `${format} ${seed} ${at}`, deck, formats: [format] }));
    });
    this.#surprises = new Remote((format, deck) =>
      query("suggest", { format, seed: luck, count: MOST_BOTS, against: JSON.parse(deck) }),
    );
    this.#problems = new Remote((format, source) => query("deck", { source, format }));
  }

  draw() {
    const { catalogue, options: fixed, bots } = this.#context;
    const { own, suggested, ready, chosen } = this.#offers();
    const format = this.#format;
    const tile = (/** @type {Offer} */ offer) =>
      h(
        "label.deck-tile",
        { key: offer.id, class: { misfit: !this.#fits(offer) } },
        h("input", { type: "radio", name: "deck", checked: offer === chosen, onchange: () => this.#pick(offer.id) }),
        deckFace(offer.deck, catalogue),
        formatMarks(offer.formats, catalogue, format),
      );
    const shelf = (/** @type {string} */ title, /** @type {Offer[]} */ offers) =>
      offers.length > 0 && [h("p.hint", { key: title }, title), h("div.deck-tiles", { key: title }, offers.map(tile))];
    const imported = (/** @type {string} */ id) => this.#saved.reload().then(() => this.#pick(id));
    const forBot = [...own, ...ready].filter((offer) => this.#fits(offer));
    return h(
      "div.stack.picker",
      {},
      !fixed &&
        h(
          "div.fields",
          {},
          field(
            "Format",
            select(format, playableFormats(catalogue), (code) => this.#switchTo(code)),
          ),
          bots &&
            field(
              "Bot's deck",
              select(
                this.#botOffer()?.id ?? "",
                [["", "Surprise me"], ...forBot.map(({ id, deck }) => /** @type {const} */ ([id, deck.name]))],
                (id) => (this.#botDeck = id),
              ),
              this.#surprises.refusal?.message,
            ),
        ),
      h(
        "div.part-head",
        {},
        h("span.label.grow", {}, "Your deck"),
        button([icon("plus"), "Import a deck"], () => openImport(this.#context, fixed?.format ?? "", imported), {
          look: "quiet",
        }),
      ),
      h(
        "div.offers",
        { role: "group", "aria-label": "Your deck" },
        this.#saved.status(),
        suggested && [
          shelf(`You have no deck for ${formatOf(format, catalogue).name}, so here are some to play`, suggested),
          this.#suggested.status(),
          h(
            "div.part-head",
            {},
            button("Suggest others", () => (this.#seed = newSeed()), { look: "quiet" }),
          ),
          chosen && suggested.includes(chosen) && cardsIn(chosen.deck, catalogue),
        ],
        shelf("Saved decks", own),
        this.#loaded() && shelf("Ready decks", ready),
        chosen && !this.#fits(chosen) && this.#whyNot(chosen),
      ),
    );
  }

  value() {
    const { chosen } = this.#offers();
    if (!chosen || !this.#fits(chosen)) return null;
    const botEntries = this.#context.bots ? this.#botEntries(chosen) : [];
    return botEntries && { options: { format: this.#format }, entry: entry(chosen), botEntries };
  }

  /** `suggested` is there only if no other deck fits. */
  #offers() {
    const fits = (/** @type {Offer} */ offer) => this.#fits(offer);
    const fitFirst = (/** @type {Offer[]} */ offers) => offers.toSorted((a, b) => Number(fits(b)) - Number(fits(a)));
    const own = fitFirst(this.#saved.get(returns) ?? []);
    const ready = this.#context.options ? this.#ready.filter(fits) : fitFirst(this.#ready);
    if (!this.#loaded()) return { own, ready };
    const needed = ![...own, ...ready].some(fits);
    const suggested = needed ? (this.#suggested.get(this.#format, this.#seed) ?? []).filter(fits) : undefined;
    const all = [...own, ...(suggested ?? []), ...ready];
    const last = recall("duel.deck", "");
    const chosen =
      all.find(({ id }) => id === this.#picked) ?? all.find((it) => it.id === last && fits(it)) ?? all.find(fits);
    return { own, suggested, ready, chosen };
  }

  /** Nothing is chosen before the player's own decks have come, or have been refused. */
  #loaded() {
    return !!(this.#saved.value || this.#saved.refusal);
  }

  /** @param {Offer} offer */
  #fits(offer) {
    return offer.formats.includes(this.#format);
  }

  /** @param {string} id */
  #pick(id) {
    remember("duel.deck", (this.#picked = id));
  }

  /** @param {string} code */
  #switchTo(code) {
    remember("duel.format", (this.#format = code));
  }

  #botOffer() {
    return [...(this.#saved.value ?? []), ...this.#ready].find((it) => it.id === this.#botDeck && this.#fits(it));
  }

  /** Null until they are known. @param {Offer} chosen */
  #botEntries(chosen) {
    const given = this.#botOffer();
    if (given) return [entry(given)];
    const decks = this.#surprises.get(this.#format, JSON.stringify(chosen.deck));
    if (!decks || !this.#surprises.current) return null;
    return decks.length ? decks : [entry(chosen)]; // The format has no other team.
  }

  /** @param {Offer} offer */
  #whyNot(offer) {
    const { catalogue, options: fixed } = this.#context;
    const verdict = this.#problems.get(this.#format, offer.deck);
    const switchTo = fixed ? undefined : (/** @type {string} */ code) => this.#switchTo(code);
    const known = verdict && this.#problems.current;
    return h(
      "div.judged",
      { tabindex: 0 },
      known ? verdictNotice(verdict, this.#format, catalogue, switchTo) : this.#problems.status(),
    );
  }
}

/** @param {Offer} offer */
function entry({ id, deck, ready }) {
  return ready ? id : deck;
}

/** @param {Deck} deck @param {Catalogue} catalogue */
function cardsIn({ name, cards }, catalogue) {
  const lines = Object.entries(cards).map(([code, copies]) => `${copies}\u00a0${printed(catalogue, code).name}`);
  return h("details.hint", {}, h("summary", {}, `The cards in ${name}`), lines.join(" · "));
}
