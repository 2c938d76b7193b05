// What a deck is like to play: its costs, its dice and a sample hand.
import { button, h, plural, titled } from "/web/kit.js";
import { cardFront, printed } from "../card.js";
import { readable } from "../inspect.js";
import { glyph, readSide } from "../symbols.js";
import { DEAREST, costBand } from "./search.js";
/** @import { Child } from "/web/types.js" */
/** @import { Catalogue, Deck, Printed } from "../types.js" */

const HAND = 5;
/** An imported deck may claim any number. */
const MOST_COPIES = 100;
const BANDS = [...Array.from({ length: DEAREST }, (_, cost) => String(cost)), `${DEAREST}+`];

export class DeckStats {
  #catalogue;
  /** The cards that were shuffled. @type {Deck["cards"] | undefined} */
  #dealtFrom;
  /** @type {Printed[]} */
  #pile = [];
  #drawn = HAND;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
  }

  /** @param {Deck} deck */
  draw(deck) {
    const catalogue = this.#catalogue;
    const each = (/** @type {string} */ code, /** @type {number} */ count) =>
      /** @type {Printed[]} */ (Array.from({ length: Math.min(count, MOST_COPIES) }, () => printed(catalogue, code)));
    const cards = Object.entries(deck.cards).flatMap(([code, copies]) => each(code, copies));
    const team = [...deck.characters, ...deck.plots].flatMap(({ code, dice }) => each(code, dice));
    const health = deck.characters.reduce((sum, { code }) => sum + (printed(catalogue, code).health ?? 0), 0);
    const dice = (/** @type {Printed[]} */ some) => plural(some.filter(({ sides }) => sides).length, "die", "dice");
    const average = cards.reduce((sum, { cost }) => sum + cost, 0) / (cards.length || 1);
    if (deck.cards !== this.#dealtFrom) this.#shuffle(cards);
    this.#dealtFrom = deck.cards;
    return [
      chart(
        "Cost curve",
        `${average.toFixed(1)} on average`,
        BANDS.map((band) => [band, `Cost ${band}`, cards.filter((card) => costBand(card) === band).length]),
      ),
      chart("The team's sides", `${dice(team)}, ${health} health`, this.#symbols(team)),
      chart("The deck's sides", dice(cards), this.#symbols(cards)),
      this.#hand(),
    ];
  }

  /** @param {Printed[]} dice @returns {Bar[]} */
  #symbols(dice) {
    const shown = dice.flatMap(({ sides = [] }) => sides.map((side) => readSide(side, this.#catalogue).symbol));
    return Object.entries(this.#catalogue.symbols)
      .filter(([code]) => shown.includes(code))
      .map(([code, name]) => [glyph(code, this.#catalogue), titled(name), shown.filter((each) => each === code).length]);
  }

  /** @param {Printed[]} cards */
  #shuffle(cards) {
    this.#pile = cards
      .map((card) => ({ card, place: Math.random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ card }) => card);
    this.#drawn = HAND;
  }

  #hand() {
    const catalogue = this.#catalogue;
    const held = (/** @type {Printed} */ card) =>
      h(
        "li",
        {},
        h(
          "button.held",
          readable(() => ({ card, catalogue })),
          cardFront(card, catalogue),
        ),
      );
    const quiet = { look: "quiet", "data-repeats": true };
    return h(
      "section.deck-part",
      { "aria-label": "Sample hand" },
      h(
        "div.part-head",
        {},
        h("h2.caption.grow", {}, "Sample hand"),
        button("Draw one", () => (this.#drawn += 1), { ...quiet, disabled: this.#drawn >= this.#pile.length }),
        button("New hand", () => this.#shuffle(this.#pile), { ...quiet, disabled: !this.#pile.length }),
      ),
      h("ul.sample-hand", {}, this.#pile.slice(0, this.#drawn).map(held)),
    );
  }
}

/** @typedef {[mark: Child, name: string, count: number]} Bar */

/** @param {string} title @param {string} summary @param {Bar[]} bars */
function chart(title, summary, bars) {
  const most = Math.max(1, ...bars.map(([, , count]) => count));
  const column = (/** @type {Bar} */ [mark, name, count]) =>
    h(
      "span",
      { role: "img", "aria-label": `${name}: ${count}`, title: name, style: { "--share": String(count / most) } },
      h("b", {}, count),
      h("i"),
      h("span", {}, mark),
    );
  return h(
    "section.deck-part",
    { "aria-label": title },
    h("div.part-head", {}, h("h2.caption.grow", {}, title), h("span.tally", {}, summary)),
    bars.length > 0 && h("div.chart", {}, bars.map(column)),
  );
}
