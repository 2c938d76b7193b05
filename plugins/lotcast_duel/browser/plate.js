// A player's name, state, resources and piles.
import { badge, h, icon, openDialog, plural } from "/web/kit.js";
import { cardFront } from "./card.js";
import { readable } from "./inspect.js";
import { glyph } from "./symbols.js";
/** @import { Child } from "/web/types.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Scene} scene @param {number} seat */
export function plate(scene, seat) {
  const { view, table, choice } = scene;
  const { name, out } = view.players[seat];
  const id = String(seat);
  const at = scene.direct(id);
  const share = scene.badge(id);
  const deciding = table.waiting.includes(seat) && (view.status.turn === seat ? "Turn" : "Choosing");
  const state = out
    ? "Out"
    : table.result?.winners.includes(seat)
      ? "★ Winner"
      : deciding || (view.status.claimed.includes(seat) && "Claimed");
  const target = {
    type: "button",
    class: { picked: at !== undefined && choice?.picked(at) },
    "data-object": id,
    "data-repeats": choice?.prompt.kind === "distribute",
    onclick: () => scene.touch(id),
  };
  const named =
    at === undefined ? h("h2", {}, name) : h("button.button.legal", target, name, share && h("span.badge", {}, share));
  return h(
    "div.plate",
    {},
    h(
      "div.who",
      {},
      h("div.name", {}, named, badge(table.info.players[seat].badge)),
      state && h("span.state", {}, state),
      table.clock(seat),
    ),
    counts(scene, seat),
  );
}

/** @param {Scene} scene @param {number} seat */
function counts(scene, seat) {
  const player = scene.view.players[seat];
  const { name, resources, hand, deck, face_down } = player;
  const pile = (/** @type {string} */ place) =>
    scene.cards.filter(([, card]) => card.zone === place && card.owner === seat);
  const openPiles = () =>
    openDialog(
      `${name}'s piles`,
      () => [spread(scene, "Discard pile", pile("discard")), spread(scene, "Set aside", pile("aside"))],
      "wide",
    );
  const discards = pile("discard").length;
  const float = scene.flourishes.float(String(seat));
  return scene.memo.draw(`counts ${seat}`, [player, discards, float], () =>
    h(
      "div.counts",
      {},
      h(
        "span.count.resources",
        {},
        glyph("R"),
        h("b", {}, resources),
        h("small", {}, resources === 1 ? "resource" : "resources"),
        float,
      ),
      h("span.count", {}, count(icon("hand"), hand, "hand")),
      h("span.count", {}, count(icon("cards"), deck, "deck")),
      h("button.count", { type: "button", onclick: openPiles }, count(icon("pile"), discards, "discard")),
      !!face_down && h("span.count", {}, count(icon("down"), face_down, "hidden")),
    ),
  );
}

/** @param {Child} mark @param {number} number @param {string} what */
function count(mark, number, what) {
  return [mark, h("b", {}, number), h("small", {}, what)];
}

/** @param {Scene} scene @param {string} title @param {Scene["cards"]} cards */
function spread(scene, title, cards) {
  const fronts = cards.map(([id, { code, defeated }]) =>
    h(
      "button.held",
      readable(() => scene.reading(id, code)),
      cardFront(scene.printed(code), scene.catalogue),
      defeated && h("span.badge.plain", {}, "Defeated"),
    ),
  );
  return [h("h3", {}, `${title}: ${plural(cards.length, "card")}`), h("div.spread", {}, fronts)];
}
