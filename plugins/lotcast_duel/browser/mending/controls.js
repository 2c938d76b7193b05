// The controls that change one card, die or count. Each shows the board as it would be afterwards.
import { button, checkbox, h, select, stepper, titled } from "/web/kit.js";
import { printed, tint } from "../card.js";
import { face, readSide } from "../symbols.js";
import { PILES, tokensOn } from "./changes.js";
/** @import { Child } from "/web/types.js" */
/** @import { Change, Changes } from "./changes.js" */

const MOST = 99;
const ATTACHED = ["upgrade", "downgrade"];
const UNPLAYED = ["character", "plot", "battlefield"];

/** @param {string} label @param {...Child} content */
export function line(label, ...content) {
  return h("div.mend-line", { key: label }, h("span.grow", {}, label), content);
}

/** @param {Changes} changes @param {string} label @param {Change} like @param {number} held */
export function counter(changes, label, like, held, most = MOST) {
  const amount = changes.find(like)?.amount ?? 0;
  const step = (/** @type {number} */ by) => changes.set({ ...like, amount: amount + by }, amount + by !== 0);
  const count = held + amount;
  return line(
    label,
    !!amount && h("span.hint", {}, `was ${held}`),
    stepper(label, count, count > 0, count < most, step),
  );
}

/** @param {Changes} changes @param {string} id @param {string} token */
export function tokenCounter(changes, id, token) {
  const { view, catalogue } = changes.context;
  const card = view.cards[id];
  const health = token === "damage" && (card.health ?? printed(catalogue, card.code).health);
  const label = { damage: "Damage", shield: "Shields" }[token] ?? `${titled(token)} tokens`;
  return counter(changes, label, { kind: "tokens", card: id, token }, tokensOn(card, token), health || MOST);
}

/** @param {Changes} changes @param {string} id */
export function exhaustion(changes, id) {
  const now = !!changes.context.view.cards[id].exhausted;
  const change = { kind: now ? "ready" : "exhaust", card: id };
  const exhausted = changes.find(change) ? changes.find(change)?.kind === "exhaust" : now;
  return checkbox("Exhausted", exhausted, (checked) => changes.set(change, checked !== now));
}

/** Null for a card that has nowhere to go. @param {Changes} changes @param {string} id @param {string} zone */
export function mover(changes, id, zone) {
  const { view, catalogue } = changes.context;
  const card = view.cards[id];
  const printedType = printed(catalogue, changes.code(id) ?? "").type;
  const type = card?.type ?? printedType;
  if (zone === "play" && type === "battlefield") return null;
  /** @type {[string, string][]} */
  const places = [["", "Stays where it is"]];
  if (ATTACHED.includes(type)) {
    for (const [host, { type = "" }] of Object.entries(view.cards)) {
      if (type && !ATTACHED.includes(type) && host !== card?.host)
        places.push([`play ${host}`, `Onto ${changes.fullName(host)}`]);
    }
  } else if (zone !== "play" && type !== "event") {
    places.push(["play", "Into play"]);
  }
  for (const pile of UNPLAYED.includes(printedType) ? ["aside"] : Object.keys(PILES)) {
    if (pile !== zone) places.push([pile, type === "character" ? "Defeated" : `To the ${PILES[pile]}`]);
  }
  const { to, host } = changes.find({ kind: "move", card: id }) ?? {};
  const choose = (/** @type {string} */ place) => {
    const [to, host] = place.split(" ");
    changes.set({ kind: "move", card: id, to, host }, !!to);
  };
  return select([to, host].filter(Boolean).join(" "), places, choose, { "aria-label": `Move ${changes.name(id)}` });
}

/** Its sides, each a button that turns it up. @param {Changes} changes @param {string} id @param {string} label */
export function dieControls(changes, id, label) {
  const { view, catalogue } = changes.context;
  const { code, pool, up } = view.dice[id];
  const card = printed(catalogue, code);
  const chosen = changes.find({ kind: "roll", die: id });
  const shown = chosen ? chosen.up : up;
  const toggle = (/** @type {string} */ kind, /** @type {string} */ text) =>
    button(text, () => changes.set({ kind, die: id }, chosen?.kind !== kind), {
      "aria-pressed": chosen?.kind === kind,
    });
  const sides = (card.sides ?? []).map((side, at) => {
    const onclick = () => changes.set({ kind: "turn", die: id, up: at }, at !== up && at !== shown);
    const picture = face(readSide(side, catalogue), catalogue);
    return h("button.small-die", { type: "button", "aria-pressed": at === shown, onclick }, picture);
  });
  return h(
    "div.mend-die",
    { key: id, role: "group", "aria-label": label },
    h("span.grow", {}, label, h("span.hint", {}, pool === undefined ? " on its card" : " in the pool")),
    h("span.mend-sides", { class: tint(card) }, sides),
    h(
      "span.mend-acts",
      {},
      pool === undefined ? toggle("roll", "Roll in") : [toggle("roll", "Reroll"), toggle("remove", "Remove")],
    ),
  );
}
