// The card browser: alone, or beside a deck.
import { Memo, Remote, button, checkbox, field, h, plural, recall, remember, select, titled } from "/web/kit.js";
import { cardFront } from "../card.js";
import { readable } from "../inspect.js";
import { printedSwitch, showsPrinted } from "../printed-cards.js";
import { codesIn } from "./contents.js";
import { Filters } from "./filters.js";
import { formatOf, playableFormats, pricesOf } from "./formats.js";
import { cardRow } from "./rows.js";
import { CardIndex, onePrinting } from "./search.js";
/** @import { Child } from "/web/types.js" */
/** @import { Deck, Printed, Server } from "../types.js" */
/** @import { Fit } from "./types.js" */
/** @import { Filter } from "./search.js" */

/**
 * @typedef {object} Beside The deck that cards are being chosen for.
 * @property {Deck} deck
 * @property {string} format
 * @property {boolean} outside Whether they go outside it.
 * @property {string} rules Changes whenever the deck's cards may have changed what fits.
 * @property {(card: Printed) => Child} controls
 * @property {Child} switches
 */

const PAGE = 36;
const PHONE = 600;

export class CardBrowser {
  #catalogue;
  #index;
  /** @type {Remote<Fit>} */
  #fit;
  #memo = new Memo();
  #only = { team: true, format: true, playable: true };
  /** When there is no deck to give one. */
  #format = "";
  #listed = recall("duel.listed", innerWidth < PHONE);
  #shown = PAGE;
  /** What `#shown` was counted for. @type {Filter | undefined} */
  #paged;
  /** @type {Beside | undefined} */
  #beside;

  /** @param {Server} server */
  constructor(server) {
    this.#catalogue = server.catalogue;
    this.#index = new CardIndex(server.catalogue);
    this.#fit = new Remote((format) => server.query("fit", { format, deck: this.#beside?.deck }));
    this.filters = new Filters(this.#index, server.catalogue);
  }

  /** @param {Beside} [beside] */
  draw(beside) {
    this.#beside = beside;
    const format = beside?.format ?? this.#format;
    const team = JSON.stringify([beside?.deck.characters, beside?.deck.plots]);
    const fit = format ? this.#fit.get(format, team, beside?.rules) : undefined;
    const filter = this.filters.value;
    if (filter !== this.#paged) [this.#paged, this.#shown] = [filter, PAGE];
    const inputs = [filter, format, fit, this.#only, this.#listed, this.#shown, beside?.deck, beside?.outside];
    return h(
      "section.browser",
      { "aria-label": "Cards", "aria-busy": !!format && !this.#fit.current },
      this.filters.draw(this.#switches(format)),
      format && (!fit || this.#fit.refusal) && this.#fit.status(),
      (fit || !format) && this.#memo.draw("found", [...inputs, showsPrinted()], () => this.#found(format, fit)),
    );
  }

  /** @param {string} format */
  #switches(format) {
    const catalogue = this.#catalogue;
    const only = (/** @type {string} */ label, /** @type {"team" | "format" | "playable"} */ name) =>
      checkbox(label, this.#only[name], (on) => (this.#only = { ...this.#only, [name]: on }));
    const formats = playableFormats(catalogue).filter(([code]) => code !== "open");
    return [
      this.#beside
        ? [only("Fits my team", "team"), only(`Legal in ${formatOf(format, catalogue).name}`, "format")]
        : field(
            "Format",
            select(format, [["", "Any"], ...formats], (code) => (this.#format = code)),
          ),
      only("Only cards that can be played", "playable"),
      this.#beside?.switches,
      printedSwitch(),
    ];
  }

  /** @param {string} format @param {Fit | undefined} fit */
  #found(format, fit) {
    const { deck, outside } = this.#beside ?? {};
    const held = new Set(deck && codesIn(deck));
    const legal = new Set(fit?.format);
    const fitting = new Set(outside ? fit?.outside : fit?.team);
    const sets = formatOf(format, this.#catalogue).sets;
    const single = (/** @type {Printed[]} */ cards) =>
      onePrinting(cards, (card) => 2 * Number(held.has(card.code)) + Number(!!sets?.includes(card.set)));
    const only = this.#only;
    // A card stays once it is taken, though the team may now have no room for another.
    const fits = (/** @type {Printed} */ { code }) =>
      !fit || (!outside && held.has(code)) || (legal.has(code) ? !only.team || fitting.has(code) : !only.format);
    const matches = this.#index.find(this.filters.value, format).filter((card) => card.playable || !only.playable);
    const found = single(matches.filter(fits));
    const hidden = deck && this.filters.value.words ? single(matches).length - found.length : 0;
    const showAll = () => (this.#only = { ...only, team: false, format: false });
    const layout = (/** @type {string} */ label, /** @type {boolean} */ listed) =>
      button(label, () => remember("duel.listed", (this.#listed = listed)), {
        look: "filter",
        "aria-pressed": listed === this.#listed,
      });
    const cards = found.slice(0, this.#shown).map((card) => this.#card(card, format));
    return h(
      "div.found",
      {},
      h(
        "div.found-head",
        {},
        h("span.tally", { role: "status" }, plural(found.length, "card"), outside && " to put outside the deck"),
        this.filters.clearButton(),
        h("div.choices", { role: "group", "aria-label": "Layout" }, layout("Pictures", false), layout("List", true)),
      ),
      h(this.#listed ? "ul.rows" : "ul.spread", {}, cards),
      hidden > 0 && button(`Show ${hidden} that ${hidden > 1 ? "do" : "does"} not fit`, showAll, { key: "hidden" }),
      found.length > this.#shown && button("Show more", () => (this.#shown += 2 * PAGE)),
    );
  }

  /** @param {Printed} card @param {string} format */
  #card(card, format) {
    const catalogue = this.#catalogue;
    const prices = pricesOf(card, format, catalogue).join("/");
    const adjusted = prices !== (card.points ?? []).join("/");
    const facts = [
      h("span", { title: catalogue.sets[card.set] }, `${card.set} ${card.position ?? 0}`),
      prices &&
        h("b", { class: { adjusted }, title: adjusted && `Printed: ${card.points?.join("/")}` }, `${prices} points`),
    ];
    const controls = this.#beside?.controls(card);
    if (this.#listed) return cardRow(card, catalogue, controls, [h("span", {}, titled(card.type)), facts]);
    return h(
      "li",
      { key: card.code },
      h(
        "button.held",
        readable(() => ({ card, catalogue })),
        cardFront(card, catalogue),
        !card.playable && h("span.badge.plain", {}, "No script"),
      ),
      h("small.tile-facts", {}, facts),
      controls,
    );
  }
}
