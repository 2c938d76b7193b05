// A player's rating after each match. Places are percentages, so it fits any width and its words keep their size.
import { h, plural, when } from "/web/kit.js";
import { day, signed } from "./words.js";
/** @import { Match } from "./types.js" */

const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MOST_LINES = 5;
const MOST_DOTS = 60;

/** Round ratings that enclose all of those given. @param {number[]} ratings */
function gridLines(ratings) {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((each) => highest - lowest <= each * (MOST_LINES - 1)) ?? 2000;
  const first = Math.floor(lowest / step);
  const count = Math.max(2, Math.ceil(highest / step) - first + 1);
  return Array.from({ length: count }, (_, at) => (first + at) * step);
}

/** @param {Match[]} matches The earliest first, with the player's own side first in each. */
export function ratingGraph(matches) {
  const [first, last] = [matches[0], matches[matches.length - 1]];
  const ratings = [first.sides[0].rating - first.sides[0].change, ...matches.map(({ sides }) => sides[0].rating)];
  const lines = gridLines(ratings);
  const [bottom, top] = [lines[0], lines[lines.length - 1]];
  const x = (/** @type {number} */ at) => (100 * at) / matches.length;
  const y = (/** @type {number} */ rating) => (100 * (top - rating)) / (top - bottom);
  const points = ratings.map((rating, at) => `${x(at)},${y(rating)}`).join(" ");
  const dot = (/** @type {Match} */ { ended, sides: [own, other] }, /** @type {number} */ at) =>
    h(
      `circle.${own.result}`,
      { cx: `${x(at + 1)}%`, cy: `${y(own.rating)}%`, r: matches.length > MOST_DOTS ? 1.5 : 4 },
      h("title", {}, `${own.rating} (${signed(own.change)}) against ${other.name}, ${when(ended)}`),
    );
  const count = plural(matches.length, "match", "matches");
  return h(
    "figure.rating-graph",
    {},
    h(
      "svg",
      { role: "img", "aria-label": `Rating from ${ratings[0]} to ${ratings.at(-1)} over ${count}` },
      lines.map((rating) => [
        h("line", { x1: 0, x2: "100%", y1: `${y(rating)}%`, y2: `${y(rating)}%` }),
        h("text", { x: -8, y: `${y(rating)}%` }, rating),
      ]),
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        h("polygon", { points: `0,100 ${points} 100,100` }),
        h("polyline", { points }),
      ),
      matches.map(dot),
    ),
    h("figcaption.hint", {}, h("span", {}, day(first.ended)), h("span", {}, count), h("span", {}, day(last.ended))),
  );
}
