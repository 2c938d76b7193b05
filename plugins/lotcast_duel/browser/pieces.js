// The cards and dice that are in play.
import { button, h } from "/web/kit.js";
import { art } from "./art.js";
import { cardFront, dieStrip, hasCost, tint } from "./card.js";
import { readable } from "./inspect.js";
import { printedImage } from "./printed-cards.js";
import { cardText, face, glyph, sideName, withIcon } from "./symbols.js";
/** @import { Child } from "/web/types.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Card, Die } from "./types.js" */

/** @typedef {(scene: Scene, id: string, card: Card, dice: Child) => {classes: Record<string, unknown>, picture: Child}} Look */

/** So many letters fit a narrow box. */
const BRIEF_TEXT = 95;

/** A character, support or plot, with what is attached to it. @param {Scene} scene @param {string} id @param {Card} card */
export function unit(scene, id, card) {
  const attached = attachments(scene, id);
  const minor = card.type !== "character";
  return h(
    "div.unit",
    { key: id, class: { minor, "with-text": !minor && wording(scene, card) } },
    h("div.stand", {}, inPlay(scene, id, card, minor ? slipLook : standingLook), abilities(scene, id)),
    attached.length > 0 && h("div.attached", {}, attached),
  );
}

/** @param {Scene} scene @param {string} host @returns {Child[]} */
export function attachments(scene, host) {
  return (scene.hosted.get(host) ?? []).flatMap(([id, card]) => [slip(scene, id, card), ...attachments(scene, id)]);
}

/** A card in little room, such as an upgrade. @param {Scene} scene @param {string} id @param {Card} card */
export function slip(scene, id, card) {
  return inPlay(scene, id, card, slipLook);
}

/** @param {Scene} scene @param {string} id @param {Card} card @param {Look} look */
function inPlay(scene, id, card, look) {
  const { lasting, cards } = scene.view;
  const dice = (scene.diceOf.get(id) ?? []).map(([, die]) => die);
  const away = dice.map(({ pool }) => pool != null);
  const sided = [...new Set([card.code, ...dice.map(({ code }) => code)])];
  const inputs = [look, card, lasting, card.links && cards, String([away, sided]), scene.flourishes.float(id)];
  return scene.piece(id, card.code, inputs, () => {
    const { catalogue } = scene;
    const owner = card.controller === scene.table.seat ? "your" : `${scene.name(card.controller ?? card.owner)}'s`;
    const label = [scene.lettered(id, card.code), `${owner} ${card.type}`, ...scene.facts(id, card)].join(", ");
    const pips = away.map((away) => h("i", { class: { away } }));
    const { classes, picture } = look(scene, id, card, pips.length > 0 && h("span.resting", {}, pips));
    const strips = dice.length > 0 && sided.map((code) => dieStrip(scene.printed(code), catalogue));
    const text = wording(scene, card);
    return {
      label,
      classes: { ...classes, worded: text, brief: text.length < BRIEF_TEXT },
      picture: [
        picture,
        strips && h("span.sides", {}, strips),
        text && h("span.text", {}, cardText(text, catalogue)),
        scene.flourishes.float(id),
      ],
    };
  });
}

/** Its text, unless that only repeats the keywords on a character's picture. @param {Scene} scene @param {Card} card */
function wording(scene, card) {
  const { text = "" } = scene.printed(card.code);
  const said = text.split(/\.\s*/).every((sentence) => !sentence || keywordsOf(card).includes(sentence));
  return said && card.type === "character" ? "" : text;
}

/** As they are printed, such as "Guardian 1". @param {Card} card */
function keywordsOf({ keywords = [], numbers = {} }) {
  return keywords.map((name) => (name in numbers ? `${name} ${numbers[name]}` : name));
}

/** @param {string | undefined} letter */
function twin(letter) {
  return letter && h("b.twin", {}, letter);
}

/** @type {Look} */
function standingLook(scene, id, card, dice) {
  const print = scene.printed(card.code);
  const { health = 0, damage = 0, shields = 0, exhausted } = card;
  const left = Math.max(0, health - damage);
  const share = left / Math.max(1, health);
  const standingOut = exhausted
    ? h("span.spent", {}, "Exhausted")
    : keywordsOf(card).map((name) => h("span.keyword", {}, name));
  const marks = scene.marks(id, card).map((mark) => h("span", {}, withIcon(mark, card, scene.catalogue)));
  const picture = [
    printedImage(print),
    h("span.title", {}, print.name),
    h(
      "span.window",
      {},
      art(print, scene.catalogue, true),
      dice,
      twin(card.twin),
      h("span.marks", {}, marks, standingOut),
    ),
    h(
      "span.vitals",
      { style: { "--left": String(share) }, class: { low: share <= 1 / 3 } },
      h("span.life", {}, h("b", {}, left), `/${health}`),
      h("span.shields", {}, shields > 3 ? [shields, glyph("Sh")] : Array(shields).fill(glyph("Sh"))),
    ),
  ];
  return { classes: { standing: true, ...tint(print), exhausted }, picture };
}

/** @type {Look} */
function slipLook(scene, id, card, dice) {
  const print = scene.printed(card.code);
  const downgrade = card.type === "downgrade";
  const kind = ["downgrade", "support", "plot"].includes(card.type ?? "") && card.type;
  const facts = [...(kind ? [kind] : []), ...scene.facts(id, card)];
  const listed = facts.map((fact, at) => [at > 0 && ", ", withIcon(fact, card, scene.catalogue)]);
  const picture = [
    art(print, scene.catalogue),
    h("span.words", {}, h("span.title", {}, print.name), facts.length > 0 && h("small", {}, listed)),
    dice,
    twin(card.twin),
  ];
  return { classes: { slip: true, ...tint(print), exhausted: card.exhausted, downgrade }, picture };
}

/** The card actions that a click on the card itself does not take. @param {Scene} scene @param {string} id */
function abilities(scene, id) {
  const { choice } = scene;
  if (!choice) return null;
  const others = scene.offered(id).filter((at) => onCard(scene, at));
  return others.map((at) => {
    const { label } = choice.options[at];
    return button("Use", () => choice.touch(at), {
      look: "use",
      class: { hinted: choice.hinted.includes(at) },
      title: label,
      "aria-label": `Use action: ${label}`,
    });
  });
}

/** Whether the option gets a button on its card: it is that card's one action. @param {Scene} scene @param {number} at */
export function onCard(scene, at) {
  const options = scene.choice?.options ?? [];
  const { object = "" } = options[at];
  const card = scene.view.cards[object];
  const uses = scene.offered(object).filter((each) => options[each].kind === "use" && !options[each].passive);
  const stands = card?.zone === "play" && !card.host && card.type !== "battlefield";
  return stands && uses.length === 1 && uses[0] === at && scene.direct(object) !== at;
}

/** @param {Scene} scene @param {string} id @param {Die} die */
export function pooledDie(scene, id, die) {
  const thrown = scene.flourishes.lastThrow(id);
  const letter = scene.view.cards[die.card ?? ""]?.twin;
  return scene.piece(id, die.code, [die, thrown, letter], () => {
    const print = scene.printed(die.code);
    const side = { ...die, symbol: die.symbol ?? "-" };
    const cube = h("span.cube", { key: thrown, class: { thrown } }, face(side, scene.catalogue));
    return {
      label: `${sideName(side, scene.catalogue)}, ${scene.lettered(die.card, die.code)}'s die`,
      classes: { die: true, ...tint(print) },
      picture: [cube, twin(letter), h("small", {}, print.name)],
    };
  });
}

/** @param {Scene} scene @param {string} id @param {{code: string, under?: string}} held */
export function heldCard(scene, id, held) {
  const { code, under } = held;
  const detected = scene.isDetected(id) && "Detected";
  return scene.piece(id, code, [held, detected], () => {
    const print = scene.printed(code);
    const place = under === undefined ? detected : under ? `Under ${scene.printed(under).name}` : "Face down";
    return {
      label: [print.name, hasCost(print) && `costs ${print.cost}`, place, print.text?.replace(/[[\]]/g, "")]
        .filter(Boolean)
        .join(", "),
      classes: { held: true },
      picture: [cardFront(print, scene.catalogue), place && h("span.badge.plain", {}, place)],
    };
  });
}

/** A card that is out of play but can be seen, and perhaps chosen. @param {Scene} scene @param {string} id @param {string} code @param {string} note */
export function outOfPlay(scene, id, code, note) {
  return scene.piece(id, code, [note], () => {
    const print = scene.printed(code);
    return {
      label: `${print.name}, ${note}`,
      classes: { slip: true, ...tint(print) },
      picture: [
        art(print, scene.catalogue),
        h("span.words", {}, h("span.title", {}, print.name), h("small", {}, note)),
      ],
    };
  });
}

/** A card's name that can be read like the card. @param {Scene} scene @param {string} code @param {string} [note] */
export function mention(scene, code, note, name = scene.printed(code).name) {
  const card = scene.printed(code);
  return h(
    "button.slip",
    { ...readable(() => ({ card, catalogue: scene.catalogue })), class: tint(card) },
    art(card, scene.catalogue),
    h("span.words", {}, h("span.title", {}, name), note && h("small", {}, note)),
  );
}
