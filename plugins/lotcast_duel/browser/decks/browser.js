// Searches the cards.
import { button, checkbox, field, folded, h, input, plural, select, titled } from "/web/kit.js";
import { cardFront } from "../card.js";
import { readable } from "../inspect.js";
import { printedSwitch } from "../printed-cards.js";
/** @import { Child } from "/web/types.js" */
/** @import { Catalogue, Printed } from "../types.js" */

const PAGE = 30;

export class CardBrowser {
  #filter = { words: "", type: "", color: "", affiliation: "", set: "", playable: true };
  #shown = PAGE;

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    const sets = Object.keys(catalogue.sets);
    const rank = (/** @type {Printed} */ card) => sets.indexOf(card.set);
    this.cards = Object.values(catalogue.cards).sort(
      (a, b) => rank(a) - rank(b) || (a.position ?? 0) - (b.position ?? 0),
    );
    this.titles = this.cards.map(({ name }) => folded(name));
    this.joined = this.titles.map((title) => title.replaceAll(" ", ""));
    this.texts = this.cards.map(({ name, subtitle, subtypes = [], text, code }) =>
      folded([name, subtitle, ...subtypes, text, code].join(" ")),
    );
    this.found = this.#search();
  }

  /** @param {(card: Printed) => Child} [below] The controls under each card. @param {Child} [switches] */
  draw(below, switches) {
    const { catalogue, found } = this;
    const { words, playable } = this.#filter;
    const tile = (/** @type {Printed} */ card) =>
      h(
        "li",
        { key: card.code },
        h(
          "button.held",
          readable(() => ({ card, catalogue })),
          cardFront(card, catalogue),
          !card.playable && h("span.badge.plain", {}, "No script"),
        ),
        below?.(card),
      );
    return h(
      "section.stack.browser",
      { "aria-label": "Cards" },
      h(
        "div.fields",
        {},
        field(
          "Search",
          input(words, (value) => this.#set({ words: value }), { type: "search", placeholder: "Name or text" }),
        ),
        this.#list("type"),
        this.#list("color"),
        this.#list("affiliation"),
        this.#list("set"),
      ),
      h(
        "div.switches",
        {},
        h("span.tally", { role: "status" }, plural(found.length, "card")),
        checkbox("Only cards that can be played", playable, (on) => this.#set({ playable: on })),
        switches,
        printedSwitch(),
      ),
      h("ul.spread", {}, found.slice(0, this.#shown).map(tile)),
      found.length > this.#shown && button("Show more", () => (this.#shown += PAGE)),
    );
  }

  /** @param {"type" | "color" | "affiliation" | "set"} name */
  #list(name) {
    const values = [...new Set(this.cards.map((card) => card[name]))];
    const choices = values.map(
      (value) => /** @type {const} */ ([value, (name === "set" && this.catalogue.sets[value]) || titled(value)]),
    );
    return field(
      titled(name),
      select(this.#filter[name], [["", "Any"], ...choices], (value) => this.#set({ [name]: value })),
    );
  }

  /** @param {object} change */
  #set(change) {
    Object.assign(this.#filter, change);
    this.#shown = PAGE;
    this.found = this.#search();
  }

  #search() {
    const { words, playable, ...exact } = this.#filter;
    const wanted = folded(words).split(" ");
    const typed = wanted.join("");
    const places = [...this.cards.keys()].filter((at) => {
      const card = this.cards[at];
      return (
        (card.playable || !playable) &&
        Object.entries(exact).every(([name, value]) => !value || Reflect.get(card, name) === value) &&
        (this.joined[at].includes(typed) || wanted.every((word) => this.texts[at].includes(word)))
      );
    });
    // Cards with that title come before those that only mention it.
    const rank = (/** @type {number} */ at) =>
      this.joined[at] === typed ? 0 : wanted.every((word) => this.titles[at].includes(word)) ? 1 : 2;
    return places.sort((a, b) => rank(a) - rank(b)).map((at) => this.cards[at]);
  }
}
