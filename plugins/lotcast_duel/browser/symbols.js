// Die faces, and the symbols in card text.
import { h, plural, titled } from "/web/kit.js";
/** @import { Card, Catalogue, Side } from "./types.js" */

/** @type {Record<string, string>} */
const SHAPES = {
  MD: "M22.5 1.5 21.5 7 12 16l2 2-1.7 1.7-2.9-2.8-3.5 3.5v2H1.6v-4.3h2l3.5-3.5-2.8-2.9L6 10l2 2 9-9.5z",
  RD: "M10.7 0h2.6v3.1a9 9 0 0 1 7.6 7.6H24v2.6h-3.1a9 9 0 0 1-7.6 7.6V24h-2.6v-3.1a9 9 0 0 1-7.6-7.6H0v-2.6h3.1a9 9 0 0 1 7.6-7.6zM12 5.6a6.4 6.4 0 1 0 0 12.8 6.4 6.4 0 0 0 0-12.8zM12 8.8a3.2 3.2 0 1 1 0 6.4 3.2 3.2 0 0 1 0-6.4z",
  ID: "M12 0l2.4 6.6L20.5 3l-2 6.4L24 12l-6 2.2 3 6.8-6.6-3.2L12 24l-2.4-6.3L3 21l3-6.7L0 12l6-2.5L3.5 3l6.2 3.6zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  Sh: "M12 1c3 2 6 3 9.5 3 0 9-2 15-9.5 19.5C4.5 19 2.5 13 2.5 4 6 4 9 3 12 1zM12 4.5V20c4.5-3.3 6.3-7.5 6.7-13.4A19 19 0 0 1 12 4.5z",
  R: "M12 .5l10 5.75v11.5L12 23.5 2 17.75V6.25zM12 4.5 5.5 8.25v7.5L12 19.5l6.5-3.75v-7.5zM12 7l4.3 2.5v5L12 17l-4.3-2.5v-5z",
  Dr: "M11 .5 1 6.25v11.5l7.5 4.4L11 15l-4.5-3.5zM15 2l-4 8.5 4.5 3.5-3 9.5L23 17.75V6.25z",
  Dc: "M5.5 1h13a2 2 0 0 1 2 2v18a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2V3a2 2 0 0 1 2-2zM10.3 5v7H6.5L12 19l5.5-7h-3.8V5z",
  F: "M0 12C6 1.5 18 1.5 24 12 18 22.5 6 22.5 0 12zM12 6.7a5.3 5.3 0 1 0 0 10.6 5.3 5.3 0 0 0 0-10.6zM12 9.3a2.7 2.7 0 1 1 0 5.4 2.7 2.7 0 0 1 0-5.4z",
  Re: "M12 2a10 10 0 1 0 9.7 12.5h-3.7A6.5 6.5 0 1 1 16.6 7.4L13 11h10V1l-3.9 3.9A10 10 0 0 0 12 2z",
  Sp: "M12 0c1.2 8 4 10.8 12 12-8 1.2-10.8 4-12 12-1.2-8-4-10.8-12-12C8 10.8 10.8 8 12 0z",
  "-": "M5 10.5h14v3H5z",
  "*": "M10.5 2h3v7.4l6.4-3.7 1.5 2.6L15 12l6.4 3.7-1.5 2.6-6.4-3.7V22h-3v-7.4l-6.4 3.7-1.5-2.6L9 12 2.6 8.3l1.5-2.6 6.4 3.7z",
};
const VALUELESS = ["Sp", "-"];

const glyphs = new Map(
  Object.entries(SHAPES).map(([code, d]) => [
    code,
    h("svg.glyph", { key: code, viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d })),
  ]),
);

/** A plugin's own symbol is shown as its icon, or else its letters. @param {string} symbol @param {Catalogue} [catalogue] */
export function glyph(symbol, catalogue) {
  const shape = glyphs.get(symbol) ?? (catalogue && setIcon(catalogue.symbols[symbol], catalogue));
  return shape ?? h("span.letters", {}, symbol);
}

/** The icon that a set gives a token or a symbol, if any does. @param {string} name @param {Catalogue} catalogue */
function setIcon(name, { icons }) {
  if (!Object.hasOwn(icons, name)) return null;
  return h("img.glyph", { key: icons[name], src: icons[name], alt: "", draggable: "false" });
}

/** Such as "2 shields" or "3 honey tokens", as the log has it. @param {number} count @param {string} token */
export function tokenCount(count, token) {
  if (token === "damage") return `${count} damage`;
  return plural(count, ["shield", "resource"].includes(token) ? token : `${token} token`);
}

/** On a card, where there is no room for the word "tokens". @param {number} count @param {string} token */
export function tokenMark(count, token) {
  return `${token}\u00a0×${count}`;
}

/**
 * A fact about a card, such as "tide ×2", after the icon of any token that it counts.
 * @param {string} fact @param {Pick<Card, "tokens">} card @param {Catalogue} catalogue
 */
export function withIcon(fact, { tokens = {} }, catalogue) {
  const token = Object.keys(tokens).find((name) => titled(tokenMark(tokens[name], name)) === titled(fact));
  const shape = token && setIcon(token, catalogue);
  return shape ? h("span.symbol", {}, shape, fact) : fact;
}

/** Reads a side as the catalogue writes it, such as `+2RD1`. @param {string} text @param {Catalogue} catalogue @returns {Side} */
export function readSide(text, catalogue) {
  const [, plus, value, letters = text, cost] = /^(\+?)(\d+|X|)(\D+)(\d*)$/.exec(text) ?? [];
  const side = { symbol: letters, value, cost, modifier: !!plus };
  const tolled = cost && !(letters in catalogue.symbols) && letters.slice(0, -1) in catalogue.symbols;
  if (!tolled) return side;
  return { ...side, symbol: letters.slice(0, -1), cost: 0, toll: { kind: letters.slice(-1), amount: cost } };
}

/** @param {Side} side */
function amount({ symbol, value, modifier }) {
  return VALUELESS.includes(symbol) ? "" : `${modifier ? "+" : ""}${value ?? ""}`;
}

/** @param {Side} side @param {Catalogue} catalogue */
export function sideName(side, catalogue) {
  const name = `${amount(side)} ${catalogue.symbols[side.symbol] ?? side.symbol}`.trim();
  const toll = side.toll && `${side.toll.amount} ${catalogue.die_costs[side.toll.kind] ?? side.toll.kind}`;
  return [name, ...[side.cost, toll].filter(Boolean).map((cost) => `costs ${cost}`)].join(", ");
}

/** @param {Side} side */
function price({ cost, toll }) {
  return [cost, toll && `${toll.amount}${toll.kind}`].filter(Boolean).join("+");
}

/** @param {Side} side @param {Catalogue} catalogue */
export function face(side, catalogue) {
  const value = amount(side);
  return h(
    "span.face",
    {
      class: { modifier: side.modifier, blank: side.symbol === "-" },
      role: "img",
      "aria-label": sideName(side, catalogue),
    },
    value && h("b", {}, value),
    glyph(side.symbol, catalogue),
    !!(side.cost || side.toll) && h("i.toll", {}, price(side)),
  );
}

/** One paragraph an ability. @param {string} text @param {Catalogue} catalogue */
export function cardText(text, catalogue) {
  return text.split("\n").map((line) => {
    const [, heading, rest] = /^((?:\w+ )?\w+(?= [-–—] ))?(.*)$/s.exec(line) ?? [];
    return h("span.ability", {}, heading && h("b", {}, heading), withSymbols(rest, catalogue));
  });
}

/** With `[melee]` and the like drawn as symbols. @param {string} text @param {Catalogue} catalogue */
export function withSymbols(text, catalogue) {
  const codes = new Map(Object.entries(catalogue.symbols).map(([code, name]) => [name, code]));
  // A symbol keeps its brackets and stop on the same line.
  return text.split(/(\(?\[[^[\]]+\][).,]*)/).map((part) => {
    const [, before, name, after] = /^(\(?)\[([^[\]]+)\](.*)$/.exec(part) ?? [];
    const code = codes.get(name);
    const shape = code ? glyph(code, catalogue) : name && setIcon(name, catalogue);
    if (!shape) return /^\w+$/.test(name ?? "") ? `${before}${name} ${after}` : part;
    return h("span.symbol", {}, before, h("span", { role: "img", "aria-label": name }, shape), after);
  });
}
