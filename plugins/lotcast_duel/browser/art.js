// A card's picture: its set's art, or the host's, over one that is drawn from its title and is always the same.
import { Memo, h } from "/web/kit.js";
import { HEADS, SHOULDERS, THINGS } from "./figures.js";
import { imageOver, printedImage, showsPrinted } from "./printed-cards.js";
/** @import { Figure } from "./figures.js" */
/** @import { Catalogue, Printed } from "./types.js" */

/** @typedef {(low: number, high: number) => number} Between */

/** @type {Record<string, Figure>} */
const HEAD_BY_SUBTYPE = {
  droid: HEADS.machine,
  trooper: HEADS.helmet,
  guard: HEADS.helmet,
  jedi: HEADS.hood,
  sith: HEADS.hood,
  witch: HEADS.spire,
  pirate: HEADS.tricorn,
  pilot: HEADS.goggles,
};
const KIND_HEADS = [HEADS.bare, HEADS.hair, HEADS.hat, HEADS.bare, HEADS.hair];
const GRIM_HEADS = [HEADS.helmet, HEADS.hood, HEADS.crown, HEADS.horns];

const pictures = new Memo();
let imageSource = "";

/** @param {string} template An address that holds `{code}`, `{set}` or `{position}`. */
export function useImages(template) {
  imageSource = template;
}

/**
 * @param {Printed} card @param {Catalogue} catalogue
 * @param {boolean} [covered] Whether the whole printed card goes over it, and not a part.
 */
export function art(card, catalogue, covered = false) {
  const src = catalogue.art[card.code] ?? hostsImage(card);
  return pictures.draw(`${card.code} ${covered}`, [card, showsPrinted()], () =>
    h("span.art", { key: card.code }, scene(card), src && imageOver("img", src), !covered && printedImage(card)),
  );
}

/** @param {Printed} card */
function hostsImage(card) {
  return imageSource.replace(/\{(code|set|position)\}/g, (_, name) => encodeURIComponent(Reflect.get(card, name)));
}

/** @param {Printed} card */
function scene(card) {
  const between = seeded(card.name + (card.subtitle ?? ""));
  const shapes = figures(card, between);
  const sun = { cx: shapes.length ? between(50, 70) : between(25, 95), cy: between(34, 44) };
  const r = shapes.length ? between(26, 33) : between(14, 24);
  const stars = Array.from({ length: 14 }, () => `M${between(0, 120)} ${between(0, 50)}h.8v.8h-.8z`);
  return h(
    "svg",
    {
      viewBox: "0 0 120 90",
      preserveAspectRatio: "xMidYMid slice",
      "aria-hidden": true,
      style: { "--tint": `${between(-14, 14)}deg` },
    },
    h("path.lit", { d: stars.join("") }),
    h("circle.halo", { ...sun, r: r + between(6, 14) }),
    h("circle.sun", { ...sun, r }),
    h("path.far", { d: ridge(between, 50, 68) }),
    h("path.near", { d: ridge(between, 68, 82) }),
    shapes.map(([d]) => h("path.shape", { d })),
    shapes.map(([, d]) => h("path.lit", { d })),
  );
}

/** @param {Printed} card @param {Between} between @returns {Figure[]} */
function figures({ name, type, affiliation, subtypes = [], sides = [] }, between) {
  const any = (/** @type {Figure[]} */ list) => list[between(0, list.length - 1)];
  if (type === "battlefield") return [];
  if (subtypes.includes("vehicle")) return [/^AT-|Walker/.test(name) ? THINGS.walker : THINGS.craft];
  if (subtypes.includes("capital-ship")) return [THINGS.craft];
  if (subtypes.includes("airship")) return [THINGS.balloon];
  if (subtypes.includes("location")) return [THINGS.tower];
  if (subtypes.includes("beast") || subtypes.includes("creature")) return [any([THINGS.antlers, THINGS.tusks])];
  if (type === "character" || subtypes.includes("droid")) {
    const head =
      subtypes.map((each) => HEAD_BY_SUBTYPE[each]).find(Boolean) ??
      any(affiliation === "villain" ? GRIM_HEADS : KIND_HEADS);
    return [...(subtypes.includes("moth") ? [THINGS.wings] : []), any(SHOULDERS), head];
  }
  if (subtypes.includes("weapon")) return [sides.some((side) => side.includes("MD")) ? THINGS.blade : THINGS.gun];
  if (type === "upgrade" && !subtypes.includes("ability")) return [any([THINGS.armour, THINGS.lamp])];
  if (type === "support") return [any([THINGS.tower, THINGS.banner])];
  if (type === "downgrade") return [THINGS.snare];
  return [type === "plot" ? THINGS.scroll : sigil(between)];
}

/** @param {Between} between @returns {Figure} */
function sigil(between) {
  const points = between(3, 9);
  const twist = between(0, 1) * 0.6;
  const star = (/** @type {number} */ outer, /** @type {number} */ inner) => {
    const corners = Array.from({ length: points * 2 }, (_, at) => {
      const angle = (Math.PI * (at + (at % 2) * twist)) / points;
      const reach = at % 2 ? inner : outer;
      return `${(60 + reach * Math.sin(angle)).toFixed(1)} ${(44 - reach * Math.cos(angle)).toFixed(1)}`;
    });
    return `M${corners.join("L")}z`;
  };
  return [star(between(30, 38), between(10, 17)), star(between(9, 15), between(3, 6))];
}

/** @param {Between} between @param {number} top @param {number} bottom */
function ridge(between, top, bottom) {
  let path = "M0 92";
  for (let x = 0; x < 140; x += between(6, 18)) path += `L${x} ${between(top, bottom)}`;
  return `${path}V92z`;
}

/** @param {string} text @returns {Between} */
function seeded(text) {
  let state = [...text].reduce((total, letter) => (total * 131 + letter.charCodeAt(0)) % 2147483646, 7) + 1;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
}
