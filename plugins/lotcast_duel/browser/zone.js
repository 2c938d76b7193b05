// One player's part of the table.
import { h } from "/web/kit.js";
import { mention, pooledDie, unit } from "./pieces.js";
import { plate } from "./plate.js";
/** @import { Scene } from "./scene.js" */

/** The narrow layout begins here, in css/narrow.css too. */
const NARROW = matchMedia("(width < 820px)");
const CARDS_IN_A_ROW = 6;

/** @param {Scene} scene @param {number} seat @param {boolean} near */
export function zone(scene, seat, near) {
  const { view, table } = scene;
  const player = view.players[seat];
  const units = (scene.hosted.get(undefined) ?? []).filter(
    ([id, card]) => card.controller === seat && id !== view.status.battlefield,
  );
  const characters = units.filter(([, card]) => card.type === "character");
  const others = units.filter(([, card]) => card.type !== "character");
  const hosts = units.filter(([id]) => scene.hosted.has(id));
  const cramped =
    NARROW.matches || units.length + hosts.length > CARDS_IN_A_ROW || (!near && Object.keys(view.players).length > 2);
  const pool = scene.dice.filter(([, die]) => die.pool === seat);
  const shownHand = seat !== table.seat && view.secrets[seat]?.hand;
  return h(
    "section.zone",
    {
      key: seat,
      class: { near, acting: table.waiting.includes(seat), out: player.out },
      "aria-label": `${player.name}'s side`,
    },
    plate(scene, seat),
    h(
      "div.units",
      {},
      characters.map(([id, card]) => unit(scene, id, card)),
      others.length > 0 &&
        h(
          "div.others",
          { class: { cramped } },
          others.map(([id, card]) => unit(scene, id, card, cramped)),
        ),
    ),
    h(
      "div.pool",
      { role: "group", "aria-label": `${player.name}'s dice pool` },
      pool.length ? pool.map(([id, die]) => pooledDie(scene, id, die)) : h("span.vacant", {}, "Dice pool"),
    ),
    shownHand &&
      h(
        "div.shown-hand",
        {},
        h("span.caption", {}, "Hand"),
        Object.values(shownHand).map(({ code }) => mention(scene, code)),
      ),
  );
}
