// The changes that are being put together: one for each thing, in an order that the server can follow.
import { Draft } from "/web/kit.js";
import { printed } from "../card.js";
import { readSide, sideName, tokenCount } from "../symbols.js";
/** @import { Card, Catalogue, View } from "../types.js" */

/**
 * As in docs/mending.md.
 * @typedef {{kind: string, card?: string, die?: string, seat?: number, token?: string, amount?: number, up?: number,
 *   to?: string, host?: string, source?: string}} Change
 * @typedef {{view: View, catalogue: Catalogue, info: {room: string}, seat?: number, changes?: Change[]}} Context
 */

export const MOST_CHANGES = 20;
/** @type {Record<string, string>} */
export const PILES = {
  hand: "hand",
  deck_top: "top of the deck",
  deck_bottom: "bottom of the deck",
  discard: "discard pile",
  aside: "set-aside zone",
};
/** @type {Record<string, string>} */
export const UNSEEN = { deck_top: "top card", deck_bottom: "bottom card", hand: "random card" };

/** @param {Card | undefined} card @param {string} token */
export function tokensOn(card, token) {
  return (token === "damage" ? card?.damage : token === "shield" ? card?.shields : card?.tokens?.[token]) ?? 0;
}

/** Two changes with one subject replace each other. @param {Change} change */
function subjectOf({ kind, card, die, seat, token }) {
  return [die ? "die" : kind === "ready" ? "exhaust" : kind, card, die, seat, token].join();
}

export class Changes {
  /** @type {Draft<Change[]>} */
  #draft;

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    this.#draft = new Draft(`mend.${context.info.room}`, /** @type {Change[]} */ ([]));
    if (context.changes && !this.#draft.changed) this.#draft.set(context.changes);
  }

  /** Those that still fit the board. A card enters play before it is changed, and is changed before it moves on. */
  get list() {
    const enters = (/** @type {Change} */ { card = "", to }) => to === "play" && !this.#inPlay(card);
    const rank = (/** @type {Change} */ change) =>
      enters(change) ? 0 : change.to ? 2 : change.kind === "shuffle" ? 3 : 1;
    const fits = (/** @type {Change} */ { kind, card, die }) => {
      if (die) return die in this.context.view.dice;
      if (!card) return true;
      if (kind === "move") return !!this.code(card);
      return this.#inPlay(card) || (!!this.code(card) && this.find({ kind: "move", card })?.to === "play");
    };
    return this.#draft.value.filter(fits).sort((one, other) => rank(one) - rank(other));
  }

  /** The change that has the same subject. @param {Change} like */
  find(like) {
    return this.#draft.value.find((each) => subjectOf(each) === subjectOf(like));
  }

  /** Puts it in place of any with its subject or, if it is not `wanted`, leaves none. @param {Change} change */
  set(change, wanted = true) {
    const others = this.list.filter((each) => subjectOf(each) !== subjectOf(change));
    this.#keep(wanted ? [...others, change] : others);
  }

  /** @param {Change} change */
  add(change) {
    this.#keep([...this.list, change]);
  }

  /** @param {Change} change */
  remove(change) {
    this.#keep(this.list.filter((each) => each !== change));
  }

  clear() {
    this.#draft.discard();
  }

  /** The code of any card that the viewer can see. @param {string} id */
  code(id) {
    const { cards, secrets, players } = this.context.view;
    const held = Object.values(secrets).map(({ hand }) => hand[id]?.code);
    return cards[id]?.code ?? [...held, ...Object.values(players).map(({ detected }) => detected?.[id])].find(Boolean);
  }

  /** @param {string} id */
  name(id) {
    const { catalogue, view } = this.context;
    return `${printed(catalogue, this.code(id) ?? "").name} ${view.cards[id]?.twin ?? ""}`.trim();
  }

  /** With whose it is. @param {string} id */
  fullName(id) {
    const { cards, players } = this.context.view;
    return cards[id] ? `${players[cards[id].controller ?? cards[id].owner].name}'s ${this.name(id)}` : this.name(id);
  }

  /** @param {Change} change */
  describe({ kind, card = "", die = "", seat = 0, token = "", amount = 0, up = 0, to = "", host, source = "" }) {
    const { view, catalogue } = this.context;
    const player = view.players[seat];
    const counted = (/** @type {number} */ held, /** @type {string} */ noun) =>
      `${held} → ${tokenCount(held + amount, noun)}`;
    if (die) {
      const { code, card: holder, pool } = view.dice[die];
      const { name, sides = [] } = printed(catalogue, code);
      const act = { remove: "removed", roll: pool === undefined ? "rolled in" : "rerolled" }[kind];
      const outcome = act ?? `shows ${sideName(readSide(sides[up], catalogue), catalogue)}`;
      return `Die of ${holder ? this.fullName(holder) : name}: ${outcome}`;
    }
    if (kind === "resources") return `${player.name}: ${counted(player.resources, "resource")}`;
    if (kind === "shuffle") return `${player.name}'s deck: shuffled`;
    if (kind === "take")
      return `${player.name}'s ${UNSEEN[source]}${source === "hand" ? " in hand" : ""}: to the ${PILES[to]}`;
    const name = this.fullName(card);
    if (kind === "tokens") return `${name}: ${counted(tokensOn(view.cards[card], token), token)}`;
    if (kind !== "move") return `${name}: ${kind === "ready" ? "readied" : "exhausted"}`;
    return `${name}: ${host ? `onto ${this.fullName(host)}` : to === "play" ? "into play" : `to the ${PILES[to]}`}`;
  }

  /** @param {Change[]} changes */
  #keep(changes) {
    if (changes.length) this.#draft.set(changes);
    else this.clear();
  }

  /** @param {string} id */
  #inPlay(id) {
    return this.context.view.cards[id]?.zone === "play";
  }
}
