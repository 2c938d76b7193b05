// The view and the open prompt, indexed as they were when the table was last drawn.
import { Memo, button, closeDialog, h, listed, plural, titled } from "/web/kit.js";
import { printed } from "./card.js";
import { openCard, readable } from "./inspect.js";
import { showsPrinted } from "./printed-cards.js";
import { tokenMark } from "./symbols.js";
/** @import { Child } from "/web/types.js" */
/** @import { Choice } from "/web/types.js" */
/** @import { Flourishes } from "./flourishes.js" */
/** @import { Reading } from "./inspect.js" */
/** @import { Card, Die, DuelTable } from "./types.js" */

export class Scene {
  memo = new Memo();
  /** Counts the views that have been drawn. */
  version = 0;
  /** @type {Choice | null} */
  choice = null;
  /** @type {[string, Card][]} */
  cards = [];
  /** @type {[string, Die][]} */
  dice = [];
  /** The cards in play, by the card that each is attached to. @type {Map<string | undefined, [string, Card][]>} */
  hosted = new Map();
  /** The dice, by their card. @type {Map<string | undefined, [string, Die][]>} */
  diceOf = new Map();
  /** The positions of the options that concern each object. @type {Map<string | undefined, number[]>} */
  offers = new Map();

  /** @param {DuelTable} table @param {Flourishes} flourishes */
  constructor(table, flourishes) {
    this.table = table;
    this.flourishes = flourishes;
    this.view = table.view;
    this.catalogue = table.catalogue;
  }

  /** Takes in the table's present state, before each drawing. */
  refresh() {
    const { view, choice } = this.table;
    if (view !== this.view) this.version += 1;
    this.view = view;
    this.choice = choice;
    this.cards = Object.entries(view.cards);
    this.dice = Object.entries(view.dice);
    const inPlay = this.cards.filter(([, card]) => card.zone === "play");
    this.hosted = Map.groupBy(inPlay, ([, card]) => card.host ?? undefined);
    this.diceOf = Map.groupBy(this.dice, ([, die]) => die.card ?? undefined);
    const options = choice?.options ?? [];
    this.offers = Map.groupBy(options.keys(), (at) => options[at].object);
    return this;
  }

  get hand() {
    return this.view.secrets[this.table.seat ?? ""]?.hand ?? {};
  }

  /** @param {string} id */
  offered(id) {
    return this.offers.get(id) ?? [];
  }

  /** @param {string} code */
  printed(code) {
    return printed(this.catalogue, code);
  }

  /** @param {number} seat */
  name(seat) {
    return this.view.players[seat].name;
  }

  /** A card's name as the log has it, with any twin's letter. @param {string | undefined} id @param {string} code */
  lettered(id, code) {
    return [this.printed(code).name, this.view.cards[id ?? ""]?.twin].filter(Boolean).join(" ");
  }

  /** Whether the object is in sight, as opposed to being in a pile. @param {string} id */
  inSight(id) {
    const { cards, dice, players } = this.view;
    if (cards[id]?.playable_for !== undefined) return this.choice?.prompt.purpose === "action";
    const held = id in this.hand || this.isDetected(id);
    return cards[id]?.zone === "play" || dice[id]?.pool != null || id in players || held;
  }

  /** Whether it is a card in a hand that everyone sees. @param {string} id */
  isDetected(id) {
    return Object.values(this.view.players).some(({ detected = {} }) => id in detected);
  }

  /** The option that a click on the object takes, if there is no doubt which. @param {string} id */
  direct(id) {
    const { choice } = this;
    if (!choice || !this.offers.has(id) || choice.prompt.kind === "order" || !this.inSight(id)) return undefined;
    const useful = this.offered(id).filter((at) => !choice.options[at].passive);
    const main = useful.filter((at) => choice.options[at].kind !== "use");
    const candidates = main.length ? main : useful;
    return candidates.length === 1 && choice.prompt.purpose !== "side" ? candidates[0] : undefined;
  }

  /**
   * The button that stands for a card or a die. A screen reader gets the label in place of the picture.
   * @param {string} id @param {string} code @param {unknown[]} inputs All that `describe` reads.
   * @param {() => {label: string, classes: Record<string, unknown>, picture: Child}} describe
   */
  piece(id, code, inputs, describe) {
    const { choice } = this;
    const at = this.direct(id);
    const option = choice && at !== undefined && choice.open(at) ? choice.options[at] : null;
    const picked = at !== undefined && !!choice?.picked(at);
    const verb = option && (option.kind && option.kind !== "host" ? option.kind : "choose");
    const source = choice?.prompt.source?.object === id;
    const pressed = option && choice?.prompt.kind === "pick" && !choice.instant ? picked : null;
    const badge = this.badge(id);
    const hinted = this.offered(id).some((each) => choice?.hinted.includes(each));
    const repeats = !!verb && choice?.prompt.kind === "distribute";
    const state = [code, verb, picked, source, pressed, badge, repeats, hinted, showsPrinted()];
    return this.memo.draw(id, [...state, ...inputs], () => {
      const { label, classes, picture } = describe();
      const read = () => this.reading(id, code);
      const act = (/** @type {PointerEvent} */ event) =>
        // On a touch screen a card in hand is too small to read, so it is shown before it is played.
        verb === "play" && event.pointerType === "touch" ? openCard(read()) : this.touch(id);
      const props = {
        ...readable(read, verb ? act : null),
        key: id,
        class: { ...classes, piece: true, legal: verb, picked, source, hinted },
        "data-object": id,
        "data-does": verb,
        "data-repeats": repeats,
        "aria-pressed": pressed,
      };
      return h(
        "button",
        props,
        h("span.spoken", {}, verb && `${verb}: `, label),
        h("span.picture", { "aria-hidden": true }, picture),
        badge && h("span.badge", {}, badge),
      );
    });
  }

  /** What a click on the object does. @param {string} id */
  touch(id) {
    const at = this.direct(id);
    if (at !== undefined) this.choice?.touch(at);
  }

  /** What the answer so far gives the object, or what choosing it would do. @param {string} id */
  badge(id) {
    const { choice } = this;
    const at = this.direct(id);
    if (!choice || at === undefined) return "";
    const { kind, weight } = choice.options[at];
    if (choice.prompt.kind === "distribute") return choice.numbers[at] > 0 ? `+${choice.numbers[at]}` : "";
    if (choice.picked(at)) return "✓";
    if (kind === "host" || kind === "replace") return `${kind === "host" ? "Pay" : "Replace: pay"} ${weight}`;
    return kind === "use" ? "Use" : "";
  }

  /** @param {string} id @param {string} code @returns {Reading} */
  reading(id, code) {
    const { choice, catalogue } = this;
    const card = this.view.cards[id];
    const take = (/** @type {number} */ at) => {
      closeDialog();
      choice?.touch(at);
    };
    const offer = (/** @type {number} */ at) => {
      const { label, passive } = choice?.options[at] ?? {};
      return button(passive ? `${label} (no effect)` : label, () => take(at), { look: passive ? "quiet" : "primary" });
    };
    const actions = () =>
      this.table.choice === choice && choice?.instant && h("div.actions", {}, this.offered(id).map(offer));
    return {
      card: this.printed(code),
      catalogue,
      facts: card && this.facts(id, card),
      keywords: card?.keywords,
      tokens: card?.tokens,
      actions,
    };
  }

  /** A card's state in words. @param {string} id @param {Card} card */
  facts(id, card) {
    const { health, damage = 0, shields, exhausted, power_used, defeated } = card;
    const state = [
      health ? `${Math.max(0, health - damage)} of ${health} health` : damage > 0 && `${damage} damage`,
      shields && plural(shields, "shield"),
      exhausted && "exhausted",
      defeated && "defeated",
      power_used && "power action used",
      ...this.marks(id, card),
    ];
    return state.filter((each) => typeof each === "string");
  }

  /** Tokens, links, notes and lasting effects. @param {string} id @param {Card} card */
  marks(id, card) {
    const nameOf = (/** @type {string} */ other) => this.lettered(other, this.view.cards[other]?.code ?? "");
    return [
      ...Object.entries(card.tokens ?? {}).map(([token, count]) => tokenMark(count, token)),
      ...Object.entries(card.links ?? {}).map(([link, other]) => `${link} ${nameOf(other)}`),
      ...(card.colors ? [titled(listed(card.colors))] : []),
      ...(card.powers_used ?? []).map((label) => `${label} used`),
      ...(card.notes ?? []),
      ...this.view.lasting.filter((each) => each.marked.includes(id)).map((each) => this.printed(each.code).name),
    ];
  }
}
