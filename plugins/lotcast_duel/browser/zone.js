// One player's part of the table.
import { h } from "/web/kit.js";
import { mention, outOfPlay, pooledDie, unit } from "./pieces.js";
import { plate } from "./plate.js";
/** @import { Scene } from "./scene.js" */

/** @param {Scene} scene @param {number} seat @param {boolean} near */
export function zone(scene, seat, near) {
  const { view, table } = scene;
  const player = view.players[seat];
  const units = (scene.hosted.get(undefined) ?? []).filter(
    ([id, card]) => card.controller === seat && id !== view.status.battlefield,
  );
  const characters = units.filter(([, card]) => card.type === "character");
  const others = units.filter(([, card]) => card.type !== "character");
  const pool = scene.dice.filter(([, die]) => die.pool === seat);
  const shownHand = seat !== table.seat && view.secrets[seat]?.hand;
  const exposed = exposedCards(scene, seat);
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
      { style: { "--units": String(units.length || 1) } },
      characters.map(([id, card]) => unit(scene, id, card)),
      others.length > 0 &&
        h(
          "div.others",
          {},
          others.map(([id, card]) => unit(scene, id, card)),
        ),
    ),
    h(
      "div.pool",
      { role: "group", "aria-label": `${player.name}'s dice pool`, style: { "--dice": String(pool.length || 1) } },
      pool.length ? pool.map(([id, die]) => pooledDie(scene, id, die)) : h("span.vacant", {}, "Dice pool"),
    ),
    (shownHand || exposed.length > 0) &&
      h(
        "div.shown-hand",
        { class: { beside: !shownHand }, role: "group", "aria-label": `${player.name}'s cards out of play` },
        exposed,
        shownHand && [
          h("span.caption", {}, "Hand"),
          Object.entries(shownHand).map(([id, { code }]) => !scene.isDetected(id) && mention(scene, code)),
        ],
      ),
  );
}

/** Detected cards, which their holder sees in the hand, and cards that can be played from a pile. @param {Scene} scene @param {number} seat */
function exposedCards(scene, seat) {
  const detected = seat === scene.table.seat ? {} : (scene.view.players[seat].detected ?? {});
  const playable = scene.cards.filter(([, card]) => card.owner === seat && card.playable_for !== undefined);
  return [
    ...Object.entries(detected).map(([id, code]) => outOfPlay(scene, id, code, "detected in hand")),
    ...playable.map(([id, { code, zone, playable_for }]) =>
      outOfPlay(scene, id, code, `${zone === "discard" ? "discarded" : "set aside"}, plays for ${playable_for}`),
    ),
  ];
}
