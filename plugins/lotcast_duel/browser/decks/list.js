// The deck's own cards, with the controls that change them.
import { button, h, icon, iconButton, plural, select, stepper, titled } from "/web/kit.js";
import { printed } from "../card.js";
import { changed, copies, counted, teamPart, total } from "./contents.js";
import { pricesOf } from "./formats.js";
import { cardRow } from "./rows.js";
/** @import { Child } from "/web/types.js" */
/** @import { Catalogue, Printed } from "../types.js" */
/** @import { Totals } from "./types.js" */
/** @import { Work } from "./work.js" */

const ORDER = ["upgrade", "downgrade", "support", "event"];
const DICE = ["", "Elite, "];

export class DeckList {
  /** The server's latest. @type {Totals | undefined} */
  totals;
  #work;
  #catalogue;
  #browse;

  /** @param {Work} work @param {Catalogue} catalogue @param {(types: string[], outside?: boolean) => void} browse */
  constructor(work, catalogue, browse) {
    this.#work = work;
    this.#catalogue = catalogue;
    this.#browse = browse;
  }

  draw() {
    const { deck } = this.#work;
    const cards = Object.keys(deck.cards)
      .map((code) => this.#card(code))
      .sort((a, b) => a.cost - b.cost || a.name.localeCompare(b.name));
    const rows = (/** @type {Printed[]} */ list) =>
      list.map((card) => cardRow(card, this.#catalogue, this.stepper(card)));
    const ofType = (/** @type {string} */ type) => {
      const held = cards.filter((card) => card.type === type);
      const count = held.reduce((sum, { code }) => sum + deck.cards[code], 0);
      return count > 0 && part(`${titled(type)}s (${count})`, type, rows(held));
    };
    const { discount } = this.totals ?? {};
    return [
      part(
        "Team",
        "team",
        [this.#members("characters"), this.#members("plots")],
        [this.#adder("Character", ["character"]), this.#adder("Plot", ["plot"])],
        !!discount && h("p.hint", {}, `The team's own cards take ${plural(discount, "point")} off.`),
      ),
      part(
        "Battlefield",
        "battlefield",
        rows(deck.battlefields.map((code) => ({ ...this.#card(code), type: "battlefield" }))),
        this.#adder("Battlefield", ["battlefield"]),
      ),
      part(`${plural(total(deck.cards), "card")} in the deck`, "cards", [], this.#adder("Cards", ORDER)),
      [...new Set([...ORDER, ...cards.map(({ type }) => type)])].map(ofType),
      this.#outside(),
    ];
  }

  /** @param {Printed} card */
  stepper(card) {
    const count = copies(this.#work.deck, card);
    const single = card.type === "battlefield" || card.type === "plot" || (!!teamPart(card) && !!card.unique);
    const change = (/** @type {number} */ by) =>
      this.#work.change(changed(this.#work.deck, card, by, this.totals?.battlefields ?? 1));
    return stepper(card.name, count, count > 0, !(single && count), change);
  }

  /** For the card browser, where a character or plot that has been taken can be made elite. @param {Printed} card */
  controls(card) {
    const part = teamPart(card);
    const at = part ? this.#work.deck[part].findLastIndex(({ code }) => code === card.code) : -1;
    if (!part || (card.points?.length ?? 0) < 2) return this.stepper(card);
    const elite = this.#work.deck[part][at]?.dice > 1;
    const toggle = () => {
      const { deck } = this.#work;
      const member = { code: card.code, dice: elite ? 1 : 2 };
      this.#work.change({ ...deck, [part]: at < 0 ? [...deck[part], member] : deck[part].with(at, member) });
    };
    const named = { look: "filter", "aria-pressed": elite, "aria-label": `Elite: ${card.name}` };
    return h("span.recruit", {}, button("Elite", toggle, named), this.stepper(card));
  }

  /** @param {Printed} card */
  outsideStepper({ code, name }) {
    const count = this.#work.deck.outside[code] ?? 0;
    return stepper(name, count, count > 0, true, (by) => this.#putOutside(code, by));
  }

  /** @param {string} code @param {number} by */
  #putOutside(code, by) {
    const { deck } = this.#work;
    this.#work.change({ ...deck, outside: counted(deck.outside, code, by) });
  }

  #outside() {
    const { outside } = this.#work.deck;
    const { outside: offers = [], missing = [] } = this.totals ?? {};
    const cards = Object.keys(outside).map((code) => this.#card(code));
    const bring = (/** @type {string} */ code) =>
      button(`Bring ${this.#card(code).name}`, () => this.#putOutside(code, 1), { look: "primary", key: code });
    return (
      cards.length + offers.length > 0 &&
      part(
        "Outside the deck",
        "outside",
        cards.map((card) => cardRow(card, this.#catalogue, this.outsideStepper(card))),
        this.#adder("Outside", [], true),
        [offers.map((offer) => h("p.hint", {}, offer)), missing.filter((code) => !outside[code]).map(bring)],
      )
    );
  }

  /** @param {"characters" | "plots"} part */
  #members(part) {
    const { deck, format } = this.#work;
    const set = (/** @type {unknown} */ members) => this.#work.change({ ...this.#work.deck, [part]: members });
    return deck[part].map(({ code, dice }, at) => {
      const card = this.#card(code);
      const prices = pricesOf(card, format, this.#catalogue).map(
        (points, more) =>
          /** @type {const} */ ([more + 1, `${DICE[more] ?? `${more + 1} dice, `}${plural(points, "point")}`]),
      );
      return cardRow(card, this.#catalogue, [
        select(dice, prices, (dice) => set(deck[part].with(at, { code, dice })), {
          "aria-label": `Points: ${card.name}`,
        }),
        iconButton("close", `Remove ${card.name}`, () => set(deck[part].toSpliced(at, 1)), { "data-repeats": false }),
      ]);
    });
  }

  /** @param {string} label @param {string[]} types @param {boolean} [outside] */
  #adder(label, types, outside) {
    return button([icon("plus"), label], () => this.#browse(types, outside), {
      look: "quiet",
      "aria-label": `Add: ${label}`,
    });
  }

  /** @param {string} code */
  #card(code) {
    return printed(this.#catalogue, code);
  }
}

/** @param {string} title @param {string} key @param {Child[]} rows @param {Child} [adders] @param {Child} [below] */
function part(title, key, rows, adders, below) {
  const lines = rows.flat();
  return h(
    `div.deck-part.of-${key}`,
    { key },
    h("div.part-head", {}, h("h2.caption.grow", {}, title), adders),
    lines.length > 0 && h("ul.rows", {}, lines),
    below,
  );
}
