// The controls that narrow and order the card browser.
import { button, field, h, icon, input, select, titled } from "/web/kit.js";
import { glyph } from "../symbols.js";
/** @import { Child } from "/web/types.js" */
/** @import { Catalogue } from "../types.js" */
/** @import { CardIndex, Filter, Trait } from "./search.js" */

const TYPES = ["character", "plot", "battlefield", "upgrade", "downgrade", "support", "event"];

export class Filters {
  /** Replaced by each change, so that a search is kept until then. @type {Filter} */
  value = { words: "", traits: {}, order: "set" };
  #open = false;
  #catalogue;
  #values;

  /** @param {CardIndex} index @param {Catalogue} catalogue */
  constructor(index, catalogue) {
    const held = (/** @type {Trait} */ trait, /** @type {string[]} */ usual) => {
      const values = index.valuesOf(trait);
      return usual.filter((value) => values.includes(value));
    };
    this.#catalogue = catalogue;
    this.#values = {
      type: held("type", TYPES),
      color: held("color", ["red", "blue", "yellow", "gray"]),
      affiliation: held("affiliation", ["hero", "villain", "neutral"]),
      cost: index.valuesOf("cost").sort(),
      symbol: held("symbol", Object.keys(catalogue.symbols)),
      set: index.valuesOf("set"),
      subtype: index.valuesOf("subtype").sort(),
    };
  }

  /** Starts afresh. @param {Filter["traits"]} [traits] */
  reset(traits = {}) {
    this.value = { ...this.value, words: "", traits };
  }

  clearButton() {
    const { words, traits } = this.value;
    const any = !!words || Object.values(traits).flat().length > 0;
    return any && button("Clear", () => this.reset(), { look: "quiet" });
  }

  /** @param {Child} more Further controls, which a phone also folds away. */
  draw(more) {
    const { words, traits, order } = this.value;
    const { sets, symbols } = this.#catalogue;
    const shape = (/** @type {string} */ code) => glyph(code, this.#catalogue);
    const count = Object.values(traits).flat().length;
    const orders = /** @type {const} */ (["set", "name", "cost"]);
    return h(
      "div.filters",
      { class: { open: this.#open } },
      h(
        "div.search",
        {},
        field(
          "Search",
          input(words, (words) => this.#set({ words }), { type: "search", placeholder: "Name or text" }),
        ),
        button(
          ["Filters", count > 0 && ` (${count})`, icon(this.#open ? "up" : "down")],
          () => (this.#open = !this.#open),
          {
            look: "unfold",
            "aria-expanded": this.#open,
          },
        ),
      ),
      h(
        "div.lists",
        {},
        this.#list("Set", "set", (code) => sets[code] ?? code),
        this.#list("Subtype", "subtype", (code) => titled(code.replaceAll("-", " "))),
        field(
          "Order",
          select(
            order,
            orders.map((each) => [each, `By ${each}`]),
            (order) => this.#set({ order }),
          ),
        ),
      ),
      h(
        "div.traits",
        {},
        this.#chips("Type", "type", titled),
        this.#chips("Color", "color", (color) => [h(`i.tinted.color-${color}`), titled(color)]),
        this.#chips("Affiliation", "affiliation", titled),
        this.#chips("Cost", "cost", String, (cost) => `Cost ${cost}`),
        this.#chips("Die", "symbol", shape, (code) => `Die shows ${symbols[code]}`),
      ),
      h("div.switches", {}, more),
    );
  }

  /** @param {Partial<Filter>} change */
  #set(change) {
    this.value = { ...this.value, ...change };
  }

  /** @param {Trait} trait @param {string[]} values */
  #want(trait, values) {
    this.#set({ traits: { ...this.value.traits, [trait]: values } });
  }

  /** @param {string} label @param {Trait} trait @param {(value: string) => string} name */
  #list(label, trait, name) {
    const choices = this.#values[trait].map((value) => /** @type {const} */ ([value, name(value)]));
    const choose = (/** @type {string} */ value) => this.#want(trait, value ? [value] : []);
    return field(label, select(this.value.traits[trait]?.[0] ?? "", [["", "Any"], ...choices], choose));
  }

  /**
   * @param {string} label @param {Trait} trait @param {(value: string) => Child} draw
   * @param {(value: string) => string} [name] For chips that do not speak for themselves.
   */
  #chips(label, trait, draw, name) {
    const on = this.value.traits[trait] ?? [];
    const chip = (/** @type {string} */ value) =>
      button(
        draw(value),
        () => this.#want(trait, on.includes(value) ? on.filter((it) => it !== value) : [...on, value]),
        {
          look: "filter",
          "aria-pressed": on.includes(value),
          "aria-label": name?.(value),
          title: name?.(value),
        },
      );
    const caption = name && h("span.label", { "aria-hidden": true }, label);
    return h("div.choices", { role: "group", "aria-label": label }, caption, this.#values[trait].map(chip));
  }
}
