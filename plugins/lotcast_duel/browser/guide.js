// The game on one screen, for a newcomer.
import { h, openDialog } from "/web/kit.js";
import { face, readSide } from "./symbols.js";
/** @import { Catalogue } from "./types.js" */

const ACTIONS = [
  [
    "Activate",
    "Click a ready character or support. It exhausts, and rolls its dice and its upgrades' dice into your pool.",
  ],
  [
    "Resolve dice",
    "Click a die in your pool, then its target. You may go on with other dice that show the same symbol.",
  ],
  ["Play a card", "Click it in your hand, and pay its cost in resources."],
  ["Reroll", "Discard a card to reroll any of your dice."],
  ["Use a card action", "Some cards in play have one."],
  ["Claim the battlefield", "Use its ability and go first next round, but pass for the rest of this one."],
];
const SIDES = [
  ["2MD", "Melee damage to one character"],
  ["2RD", "Ranged damage to one character"],
  ["2ID", "Indirect damage: they share it out"],
  ["1Sh", "Shields: each blocks 1 damage"],
  ["1R", "Gain resources"],
  ["1Dr", "Disrupt: they lose resources"],
  ["1Dc", "They discard at random"],
  ["1F", "Focus: turn your other dice"],
  ["Sp", "The card's special ability"],
  ["-", "Blank: does nothing"],
  ["+2MD", "Modifier: adds to a die of its symbol"],
  ["3RD1", "Costs resources to resolve"],
];
const TIMING = [
  ["“Before” and “instead”", "abilities interrupt: what was resolving pauses until they are done."],
  ["“After”", "abilities join the back of the queue and wait their turn."],
];

/** @param {Catalogue} catalogue */
export function openGuide(catalogue) {
  const terms = (/** @type {string[][]} */ rows, /** @type {string} */ joint) =>
    h(
      "ul.terms",
      {},
      rows.map(([term, text]) => h("li", {}, h("b", {}, term + joint), text)),
    );
  const part = (/** @type {string} */ title, /** @type {import("/web/types.js").Child[]} */ ...content) =>
    h("section", {}, h("h3", {}, title), content);
  const sides = SIDES.map(([side, text]) =>
    h("li", {}, h("span.small-die.tinted.color-red", {}, face(readSide(side, catalogue), catalogue)), text),
  );
  openDialog(
    "How to play",
    () =>
      h(
        "div.guide",
        { tabindex: 0 },
        h(
          "p.lead",
          {},
          "Defeat all the opposing characters to win. A player who ends a round with no cards in hand or deck loses.",
        ),
        part("On your turn, do one thing or pass", terms(ACTIONS, ". ")),
        part("What the dice do", h("ul.legend", {}, sides)),
        h(
          "div",
          {},
          part(
            "Rounds",
            h(
              "p",
              {},
              "When everyone passes in a row, the round ends. Cards ready, dice go back, and you gain 2 resources and draw up to 5 cards.",
            ),
          ),
          part("The queue", h("p", {}, "The middle of the table shows what is resolving."), terms(TIMING, " ")),
          part(
            "Controls",
            h(
              "p",
              {},
              "Whatever is outlined can be clicked. Hover, focus or long-press a card to read it. Arrow keys move among your choices, Enter takes one, and Escape cancels.",
            ),
          ),
        ),
      ),
    "wide",
  );
}
