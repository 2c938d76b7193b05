// The duel's table.
import { h } from "/web/kit.js";
import { asking } from "./asking.js";
import { Fitting } from "./fitting.js";
import { Flourishes } from "./flourishes.js";
import { openGuide } from "./guide.js";
import { habitualAnswer, openHabits } from "./habits.js";
import { preview } from "./inspect.js";
import { onKey, settle } from "./keyboard.js";
import { middle } from "./middle.js";
import { headings, highlights, notices, opens } from "./narration.js";
import { heldCard } from "./pieces.js";
import { printedItems } from "./printed-cards.js";
import { Scene } from "./scene.js";
import { zone } from "./zone.js";
/** @import { GameView } from "/web/types.js" */
/** @import { DuelTable } from "./types.js" */

/** @param {DuelTable} table @returns {GameView} */
export function createView(table) {
  const flourishes = new Flourishes();
  const scene = new Scene(table, flourishes);
  const fitting = new Fitting();
  return {
    fills: true,
    get menu() {
      return [
        { label: "How to play", act: () => openGuide(table.catalogue) },
        { label: "Automatic answers", act: openHabits },
        ...printedItems(),
      ];
    },
    headings,
    highlights,
    notices,
    opens,
    onEvents: (events) => flourishes.start(events),
    onPrompt(choice) {
      const habitual = habitualAnswer(choice.prompt);
      if (habitual) choice.send(habitual);
      else if (choice.prompt.purpose === "modifiers") choice.numbers = [...choice.prompt.default];
    },
    draw: () => draw(scene.refresh(), fitting),
  };
}

/** @param {Scene} scene @param {Fitting} fitting */
function draw(scene, fitting) {
  const { table, view, choice } = scene;
  const count = Object.keys(view.players).length;
  const [near, ...far] = Array.from({ length: count }, (_, step) => ((table.seat ?? 0) + step) % count);
  const hand = Object.entries(scene.hand);
  const seated = table.seat !== undefined;
  return h(
    "div.duel",
    { class: { crowded: count > 2, seated }, onkeydown: (/** @type {any} */ event) => onKey(event, table) },
    h(
      "div.board",
      { mount: fitting.watch },
      h(
        "div.rivals",
        {},
        far.map((seat) => zone(scene, seat, false)),
      ),
      middle(scene),
      zone(scene, near, true),
    ),
    seated &&
      h(
        "div.dock",
        {},
        h(
          "div.hand",
          { role: "group", "aria-label": "Your hand", style: { "--held": String(hand.length) } },
          hand.length ? hand.map(([id, held]) => heldCard(scene, id, held)) : h("span.vacant", {}, "No cards in hand"),
        ),
        table.live && !table.result && asking(scene),
      ),
    preview(true),
    h("span", {
      key: `${scene.version} ${choice?.prompt.id}`,
      hidden: true,
      mount: () => fitting.check(view.status.round),
    }),
    choice && h("span", { key: choice.prompt.id, hidden: true, mount: settle }),
  );
}
