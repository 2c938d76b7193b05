// One player's side of the board, as a list whose parts open one at a time.
import { button, checkbox, h, icon, plural } from "/web/kit.js";
import { printed, tint } from "../card.js";
import { tokenCount } from "../symbols.js";
import { PILES, UNSEEN } from "./changes.js";
import { counter, dieControls, exhaustion, line, mover, tokenCounter } from "./controls.js";
/** @import { Child } from "/web/types.js" */
/** @import { Card } from "../types.js" */
/** @import { Changes } from "./changes.js" */

/** @typedef {{key: string, title: string, note: string, look?: object, draw(): Child}} Part */

/** @param {Changes} changes @param {number} seat @param {{open: string}} state */
export function sideOfBoard(changes, seat, state) {
  const resources = changes.context.view.players[seat].resources;
  const row = (/** @type {Part} */ { key, title, note, look, draw }) => {
    const open = state.open === key;
    return h(
      "li",
      { key, class: look },
      h(
        "button.mend-head",
        { type: "button", "aria-expanded": open, onclick: () => (state.open = open ? "" : key) },
        h("b", {}, title),
        h("span.hint.grow", {}, note),
        icon(open ? "up" : "down"),
      ),
      open && h("div.mend-body", {}, draw()),
    );
  };
  return [
    counter(changes, "Resources", { kind: "resources", seat }, resources),
    h("ul.mend-parts", { key: seat }, [...inPlay(changes, seat), ...piles(changes, seat)].map(row)),
  ];
}

/** Each card is followed by what is attached to it. @param {Changes} changes @param {number} seat @returns {Part[]} */
function inPlay(changes, seat) {
  const { view, catalogue } = changes.context;
  const cards = Object.entries(view.cards);
  const hosts = cards.filter(([, { controller, host }]) => controller === seat && !host);
  hosts.sort(([, one], [, other]) => Number(other.type === "character") - Number(one.type === "character"));
  return hosts
    .flatMap((entry) => [entry, ...cards.filter(([, { host }]) => host === entry[0])])
    .map(([id, card]) => ({
      key: id,
      title: changes.name(id),
      note: summary(card, Object.values(view.dice).filter((die) => die.card === id && "pool" in die).length),
      look: { ...tint(printed(catalogue, card.code)), "mend-attached": !!card.host },
      draw: () => cardControls(changes, id),
    }));
}

/** @param {Card} card @param {number} pooled */
function summary({ type, damage, shields, tokens = {}, exhausted }, pooled) {
  const held = Object.entries({ damage, shield: shields, ...tokens });
  const counts = held.map(([token, count]) => count && tokenCount(count, token));
  const dice = pooled && `${plural(pooled, "die", "dice")} in the pool`;
  return [...counts, exhausted && "exhausted", dice].filter(Boolean).join(", ") || `${type}`;
}

/** @param {Changes} changes @param {string} id */
function cardControls(changes, id) {
  const { view, catalogue } = changes.context;
  const card = view.cards[id];
  const dice = Object.keys(view.dice).filter((die) => view.dice[die].card === id);
  const move = mover(changes, id, "play");
  return [
    tokensFor(card, Object.values(view.cards), (code) => printed(catalogue, code).text ?? "").map((token) =>
      tokenCounter(changes, id, token),
    ),
    dice.map((die, at) => dieControls(changes, die, dice.length > 1 ? `Die ${at + 1}` : "Die")),
    h("div.mend-line", {}, h("span.grow", {}, exhaustion(changes, id)), move),
  ];
}

/**
 * The usual three, and any other that a card in sight holds or speaks of.
 * @param {Card} card @param {Card[]} cards @param {(code: string) => string} textOf
 */
function tokensFor(card, cards, textOf) {
  const spoken = (/** @type {Card} */ { code }) => [...textOf(code).matchAll(/(?:\d|\b[Aa]) ([a-z]{3,16}) tokens?\b/g)];
  const others = cards.flatMap((each) => [...Object.keys(each.tokens ?? {}), ...spoken(each).map(([, name]) => name)]);
  const charms = cards.some(({ keywords }) => keywords?.includes("Charm")) && card.type === "character";
  return [...new Set(["damage", "shield", "resource", ...(charms ? ["charm"] : []), ...others])];
}

/** @param {Changes} changes @param {number} seat @returns {Part[]} */
function piles(changes, seat) {
  const { players, cards, secrets, dice } = changes.context.view;
  const { hand, deck, detected = {} } = players[seat];
  const own = secrets[seat]?.hand;
  const held = Object.keys(own ?? detected).filter((id) => own?.[id].under === undefined);
  const faceDown = Object.keys(own ?? {}).filter((id) => !held.includes(id));
  const inPile = (/** @type {string} */ zone) =>
    Object.keys(cards).filter((id) => cards[id].zone === zone && cards[id].owner === seat);
  const spares = Object.keys(dice).filter((id) => dice[id].pool === seat && !dice[id].card);
  const shuffle = { kind: "shuffle", seat };
  /** @type {(title: string, size: number, draw: () => Child) => Part[]} */
  const part = (title, size, draw) => (size ? [{ key: title, title, note: plural(size, "card"), draw }] : []);
  /** @type {(title: string, zone: string, ids: string[]) => Part[]} */
  const pile = (title, zone, ids) => part(title, ids.length, () => listed(changes, ids, zone));
  const spare = (/** @type {string} */ id) =>
    dieControls(changes, id, printed(changes.context.catalogue, dice[id].code).name);
  return [
    ...part("Other dice", spares.length, () => spares.map(spare)).map((each) => ({ ...each, note: "in the pool" })),
    ...part("Hand", hand, () => [listed(changes, held, "hand"), unseen(changes, seat, "hand")]),
    ...part("Deck", deck, () => [
      unseen(changes, seat, "deck_top"),
      unseen(changes, seat, "deck_bottom"),
      checkbox("Shuffle it afterwards", !!changes.find(shuffle), (checked) => changes.set(shuffle, checked)),
    ]),
    ...pile("Discard pile", "discard", inPile("discard")),
    ...pile("Set aside", "aside", inPile("aside")),
    ...pile("Face down", "under", faceDown),
  ];
}

/** A character that is to come back can be given its damage too. @param {Changes} changes @param {string[]} ids @param {string} zone */
function listed(changes, ids, zone) {
  const { view, catalogue } = changes.context;
  const sorted = ids.toSorted((one, other) => changes.name(one).localeCompare(changes.name(other)));
  return sorted.map((id) => {
    const returns = changes.find({ kind: "move", card: id })?.to === "play";
    const character = !!view.cards[id] && printed(catalogue, view.cards[id].code).type === "character";
    const damage = returns && character && tokenCounter(changes, id, "damage");
    return h("div.mend-body", { key: id }, line(changes.name(id), mover(changes, id, zone)), damage);
  });
}

/** Each press moves one more card. @param {Changes} changes @param {number} seat @param {string} source */
function unseen(changes, seat, source) {
  const send = (/** @type {string} */ to) =>
    button(PILES[to], () => changes.add({ kind: "take", seat, source, to }), { key: to });
  const label = `Move ${source === "hand" ? "a" : "the"} ${UNSEEN[source]} to the`;
  const places = Object.keys(PILES).filter((to) => to !== source);
  return h(
    "div.mend-unseen",
    { key: source, role: "group", "aria-label": label },
    h("span", {}, label),
    places.map(send),
  );
}
