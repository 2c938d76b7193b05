// Each player's chance of winning through a replay, and the moments at which it changed most.
import { h } from "../core/dom.js";
import { link } from "../core/link.js";
import { replayCodeOf, route } from "../core/routes.js";
import { recall, remember } from "../core/storage.js";
import { Remote } from "../ui/remote.js";
/** @import { GameView } from "../types.js" */
/** @import { Reel } from "./reel.js" */

/** @typedef {{step: number, chances: number[]}} Point */
/** @typedef {{since: number, step: number, seat: number, before: number, after: number}} TurningPoint */
/** @typedef {{points: Point[], turning_points: TurningPoint[]}} Graph */

/** In a smaller window it starts folded, to leave room for the game. */
const ROOMY = "(height >= 700px) and (width >= 700px)";

export class ChancesGraph {
  #reel;
  #view;
  #jump;
  #open = recall("chances", matchMedia(ROOMY).matches);
  /** @type {Remote<Graph | null>} */
  #graph;

  /** @param {Reel} reel @param {GameView} view @param {(step: number) => void} jump */
  constructor(reel, view, jump) {
    const { room } = reel.replay.info;
    this.#reel = reel;
    this.#view = view;
    this.#jump = jump;
    this.#graph = new Remote(() => link.call("replay.chances", { room, code: replayCodeOf(room) }));
  }

  /** @param {number} step */
  draw(step) {
    const graph = this.#graph.get();
    if (!graph?.points.length) return this.#graph.refusal && h("div.chances", {}, this.#graph.status());
    const { chances } = graph.points.findLast((point) => point.step <= step) ?? graph.points[0];
    const fold = (/** @type {Event} */ event) => {
      event.preventDefault();
      remember("chances", (this.#open = !this.#open));
    };
    return h(
      "details.chances",
      { open: this.#open },
      h(
        "summary",
        { onclick: fold },
        h("span.caption", {}, "Chances"),
        chances.map((chance, seat) =>
          h(`span.player.seat-${seat}`, { key: seat }, h("span", {}, this.#name(seat)), h("b", {}, percent(chance))),
        ),
      ),
      this.#open && [
        this.#plot(graph, step),
        h(
          "ol.turning-points",
          { "aria-label": "Turning points" },
          graph.turning_points.map((point, at) => this.#turningPoint(point, at + 1, step)),
        ),
      ],
    );
  }

  /** Each seat has a band, as thick as its chance. @param {Graph} graph @param {number} step */
  #plot({ points, turning_points }, step) {
    const last = this.#reel.frames.length;
    const across = (/** @type {number} */ at) => (100 * (at - 1)) / Math.max(1, last - 1);
    const whole = [{ ...points[0], step: 1 }, ...points, { ...points[points.length - 1], step: last }];
    // The later seats are drawn first, and each earlier one covers the part below its own edge.
    const band = (/** @type {number} */ seat) => {
      const edge = whole.map(({ step, chances }) => {
        const height = chances.slice(0, seat + 1).reduce((sum, each) => sum + each);
        return `${across(step).toFixed(2)},${(100 - 100 * height).toFixed(1)}`;
      });
      return h(`polygon.seat-${seat}`, { points: `0,100 ${edge.join(" ")} 100,100` });
    };
    const seek = (/** @type {MouseEvent & {currentTarget: Element}} */ event) => {
      const { left, width } = event.currentTarget.getBoundingClientRect();
      this.#jump(1 + Math.round(((event.clientX - left) / width) * (last - 1)));
    };
    const place = (/** @type {number} */ at) => ({ style: { left: `${across(at)}%` } });
    return h(
      "div.plot",
      { role: "img", "aria-label": "A graph of each player's chance of winning, from public information", onclick: seek },
      h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, [...points[0].chances.keys()].reverse().map(band)),
      h("span.now", place(step)),
      turning_points.map((point, at) => h("span.number", place(point.step), at + 1)),
    );
  }

  /** @param {TurningPoint} point @param {number} number @param {number} shown */
  #turningPoint({ since, step, seat, before, after }, number, shown) {
    const { info, seat: side } = this.#reel.replay;
    const follow = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault(); // The address would load the replay again.
      this.#jump(step);
    };
    const story = this.#story(since, step);
    const href = route("replay", info.room, { at: step, seat: side ?? undefined });
    return h(
      "li",
      { key: step },
      h(
        "a",
        { href, onclick: follow, title: story, "aria-current": step === shown },
        h(
          `span.swing.seat-${seat}`,
          {},
          h("span.number", {}, number),
          h("span", {}, this.#name(seat)),
          h("b", {}, `${percent(before)} to ${percent(after)}`),
        ),
        h("small", {}, story),
      ),
    );
  }

  /** The lines that stand out in the log between two steps, or else the first. @param {number} since @param {number} step */
  #story(since, step) {
    const { events, frames } = this.#reel;
    const { opens, highlights = [] } = this.#view;
    const told = events.slice(frames[since - 1].told, frames[step - 1].told).filter(({ voided }) => !voided);
    const main = told.filter((event) => highlights.includes(event.type) || opens?.(event));
    return (main.length ? main : told.slice(0, 1)).map(({ text }) => text).join(" ");
  }

  /** @param {number} seat */
  #name(seat) {
    return this.#reel.replay.info.players[seat].name;
  }
}

/** @param {number} chance */
function percent(chance) {
  return `${Math.round(100 * chance)}%`;
}
