// The prompt panel: the question, and the options that are not a click on the table.
import { button, confirmThen, h, icon, listed, optionButton, plural, promptForm } from "/web/kit.js";
import { cardFront, tint } from "./card.js";
import { habitControls, warnsOfDice } from "./habits.js";
import { readable } from "./inspect.js";
import { onCard } from "./pieces.js";
import { cardText, face, readSide } from "./symbols.js";
/** @import { Choice } from "/web/types.js" */
/** @import { Scene } from "./scene.js" */

/** The sending button's wording, by the prompt's purpose and how many are picked. @type {Record<string, (count: number) => string>} */
const CONFIRMS = {
  mulligan: (count) => (count ? `Redraw ${plural(count, "card")}` : "Keep this hand"),
  upkeep: (count) => (count ? `Discard ${plural(count, "card")}` : "Keep them all"),
  modifiers: (count) => (count ? `Resolve with ${plural(count, "modifier")}` : "Resolve alone"),
  reroll: (count) => (count ? `Reroll ${plural(count, "die", "dice")}` : "Reroll none"),
  resolve_more: () => "Done",
  hand_trigger: (count) => (count ? "Use it" : "Continue"),
};
/** @type {Record<string, string>} */
const HINTS = {
  activate: "a ready card to roll its dice",
  resolve: "a die to resolve it",
  play: "a card in hand to play it",
};
/** @type {Record<string, string>} */
const SHORT_LABELS = { reroll: "Reroll dice", claim: "Claim battlefield" };

/** The prompt whose cards the player has put out of the way, to see the table. @type {Choice | null} */
let folded = null;

/** @param {Scene} scene */
export function asking(scene) {
  const { choice, table, catalogue } = scene;
  const heading = (/** @type {string} */ text) => h("h2", { tabindex: -1, "aria-live": "polite" }, text);
  if (!choice) {
    const others = table.waiting.filter((seat) => seat !== table.seat).map((seat) => scene.name(seat));
    const text = table.info.paused ? "Paused" : others.length ? `Waiting for ${listed(others)}…` : "…";
    return h("section.asking", { "aria-label": "Prompt" }, heading(text));
  }
  const { text, source, purpose = "", kind } = choice.prompt;
  const [question, particulars] = purpose === "players" ? text.split(/(?<=^[^?]*\?) /) : [text];
  const behind = source?.code ? scene.printed(source.code) : null;
  const count = choice.numbers.length;
  const confirm =
    kind === "pick" ? (CONFIRMS[purpose]?.(count) ?? (count || choice.least ? "Confirm" : "Skip")) : undefined;
  const showsCards = kind === "pick" && choice.options.some((_, at) => cardOf(scene, choice, at));
  // It may lie over the table only while nothing there has to be clicked.
  const over = kind === "order" || !choice.options.some(({ object }) => object && scene.inSight(object));
  const looks = { roomy: showsCards, over, folded: folded === choice };
  return h(
    "section.asking.yours",
    { "aria-label": "Prompt", "data-purpose": purpose, class: looks },
    showsCards &&
      over &&
      button(
        folded === choice ? "Show the cards" : "See the table",
        () => (folded = folded === choice ? null : choice),
        { look: "quiet.fold" },
      ),
    behind
      ? h(
          "button.caption",
          readable(() => ({ card: behind, catalogue })),
          scene.lettered(source?.object, behind.code),
        )
      : h("span.caption", {}, source?.name ?? (purpose === "action" ? "Your turn" : "Your choice")),
    heading(question),
    particulars && h("p.hint", {}, particulars),
    behind?.text &&
      !source?.ability?.startsWith("rules:") &&
      !showsCards &&
      h("p.rule-text", {}, cardText(behind.text, catalogue)),
    hint(scene, choice),
    promptForm(table, {
      option: (at) => option(scene, choice, at),
      elsewhere: (at) => scene.direct(choice.options[at].object ?? "") === at,
      confirm,
      extra: habitControls(choice),
    }),
  );
}

/** @param {Scene} scene @param {Choice} choice */
function hint(scene, { prompt, options }) {
  const direct = options.filter(({ object }, at) => object && scene.direct(object) === at);
  if (!direct.length) return null;
  if (prompt.purpose === "action") {
    const ways = Object.keys(HINTS).filter((kind) => direct.some((each) => each.kind === kind));
    return ways.length > 0 && h("p.hint", {}, `Click ${ways.map((kind) => HINTS[kind]).join(", or ")}.`);
  }
  if (prompt.kind === "distribute") return h("p.hint", {}, "Each click on what is outlined places one.");
  const inHand = direct.every(({ object = "" }) => object in scene.hand);
  return h("p.hint", {}, inHand ? "Click in your hand." : "Click what is outlined on the table.");
}

/** The code of the card that an option offers from a pile or a hidden zone. @param {Scene} scene @param {Choice} choice @param {number} at */
function cardOf(scene, choice, at) {
  const { object = "", code, detail, kind } = choice.options[at];
  return kind || detail || scene.inSight(object) ? undefined : (code ?? scene.view.cards[object]?.code);
}

/** @param {Scene} scene @param {Choice} choice @param {number} at */
function option(scene, choice, at) {
  const { catalogue } = scene;
  const { object = "", kind = "", label, detail, passive } = choice.options[at];
  if (scene.direct(object) === at || onCard(scene, at) || (kind === "use" && passive && scene.inSight(object)))
    return null;
  if (kind === "pass" || kind in SHORT_LABELS) {
    return button([kind === "claim" && icon("flag"), SHORT_LABELS[kind] ?? label], () => act(choice, at), {
      look: "option",
      key: at,
      title: label,
      class: { hinted: choice.hinted.includes(at) },
      "data-does": kind,
    });
  }
  const code = cardOf(scene, choice, at);
  if (code) {
    const card = scene.printed(code);
    const owner = scene.view.cards[object]?.owner;
    const note = choice.prompt.purpose === "battlefield" && owner !== undefined && `${scene.name(owner)} goes first`;
    return h(
      "button.held",
      {
        ...readable(
          () => ({ card, catalogue }),
          () => choice.touch(at),
        ),
        key: at,
        class: { legal: choice.open(at), picked: choice.picked(at), hinted: choice.hinted.includes(at) },
        "aria-pressed": choice.instant ? null : choice.picked(at),
      },
      cardFront(card, catalogue),
      choice.picked(at) ? h("span.badge", {}, "✓") : note && h("span.badge.plain", {}, note),
    );
  }
  if (detail && (kind === "resolve" || ["side", "resolve"].includes(choice.prompt.purpose ?? ""))) {
    const card = scene.printed(scene.view.dice[object]?.code ?? choice.options[at].code ?? "");
    return optionButton(choice, at, [
      h("span.small-die", { class: tint(card), "aria-hidden": true }, face(readSide(detail, catalogue), catalogue)),
      label,
    ]);
  }
  return optionButton(choice, at);
}

/** @param {Choice} choice @param {number} at */
function act(choice, at) {
  const { passive, label } = choice.options[at];
  const dice = new Set(choice.options.filter(({ kind }) => kind === "resolve").map(({ object }) => object)).size;
  if (!passive || !dice || !warnsOfDice()) return choice.touch(at);
  confirmThen(`${label}?`, `You can still resolve ${plural(dice, "die", "dice")}.`, label, () => choice.touch(at));
}
