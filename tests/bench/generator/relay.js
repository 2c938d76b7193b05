// Loads of relay, the same for every server.

import { setTimeout as sleep } from "node:timers/promises";
import { arrivals, cpuSeconds, percentiles, residentKib, several } from "./measuring.js";
import { PROTOCOLS } from "./protocols.js";

/** @typedef {import("./main.js").Target} Target */

/** The moves after which both decks have been refilled. A window of whole cycles has every size of pile. */
const CYCLE = 52;
const WARM_SECONDS = 2;
const WINDOW_SECONDS = 1.5;
const PACED_SECONDS = 3;
const PACED_MOVES_PER_SECOND = 500;
const IDLE_MATCHES = 1000;

class Match {
  moves = 0;
  bytesToOpponent = 0;
  sentAt = 0;
  /** How many viewers have yet to get the latest move. */
  awaited = 0;
  onDelivered = () => {};

  /** @param {Target} target */
  static async open({ protocol, port }, viewers = 2) {
    const match = new Match();
    match.viewers = viewers;
    match.send = await PROTOCOLS[protocol](port, viewers, (viewer, bytes) => match.#receive(viewer, bytes));
    return match;
  }

  move() {
    this.awaited = this.viewers;
    this.sentAt = performance.now();
    this.send(this.moves, Math.floor(Math.random() * 5));
  }

  /**
   * Move again as soon as every viewer has the last move.
   * @param {() => boolean} enough
   */
  playUntil(enough) {
    return new Promise((resolve) => {
      this.onDelivered = () => (enough() ? resolve() : this.move());
      this.onDelivered();
    });
  }

  /**
   * @param {number} viewer
   * @param {number} bytes
   */
  #receive(viewer, bytes) {
    if (!this.awaited) {
      if (this.moves) throw new Error("An update came that no move caused.");
      return;
    }
    if (viewer === 1 - (this.moves & 1)) this.bytesToOpponent += bytes;
    if (--this.awaited) return;
    this.moves++;
    this.onDelivered();
  }
}

/**
 * Play flat out for at least that long, until each match is at its own place in the cycle.
 * @param {Match[]} matches
 * @param {number} seconds
 */
function playCycles(matches, seconds) {
  const end = performance.now() + seconds * 1000;
  const rests = (/** @type {Match} */ match, /** @type {number} */ at) =>
    match.moves % CYCLE === at % CYCLE && performance.now() > end;
  return Promise.all(matches.map((match, at) => match.playUntil(() => rests(match, at))));
}

/**
 * @param {Target} target
 * @param {Match[]} matches
 */
async function flatOut({ pid }, matches) {
  const total = (/** @type {string} */ field) => matches.reduce((sum, match) => sum + match[field], 0);
  await playCycles(matches, WARM_SECONDS);
  const before = { cpu: cpuSeconds(pid), moves: total("moves"), bytes: total("bytesToOpponent") };
  await playCycles(matches, WINDOW_SECONDS);
  const moves = total("moves") - before.moves;
  return { moves: moves / (cpuSeconds(pid) - before.cpu), bytes: (total("bytesToOpponent") - before.bytes) / moves };
}

/** @param {Match[]} matches */
async function paced(matches) {
  const delays = [];
  for (const match of matches) match.onDelivered = () => delays.push(performance.now() - match.sentAt);
  await sleep(200);
  await arrivals(PACED_MOVES_PER_SECOND, PACED_SECONDS, (count) => {
    const match = matches[count % matches.length];
    if (!match.awaited) match.move();
  });
  while (matches.some((match) => match.awaited)) await sleep(10);
  return percentiles(delays);
}

/** @param {Target} target */
export async function play(target) {
  const matches = await several(200, () => Match.open(target));
  return { ...(await flatOut(target, matches)), ...(await paced(matches)) };
}

/**
 * Two servers play one cycle each in turn, so that a drift in the machine's speed falls on both.
 * @param {Target & {rival: Target, turns: number}} target
 */
export async function alternating(target) {
  const sides = [];
  for (const { pid, ...server } of [target, target.rival]) {
    const matches = await several(200, () => Match.open({ pid, ...server }));
    await playCycles(matches, WARM_SECONDS);
    sides.push({ pid, matches, rates: [] });
  }
  for (let turn = 0; turn < target.turns; turn++) {
    for (const { pid, matches, rates } of turn % 2 ? sides.toReversed() : sides) {
      const cpu = cpuSeconds(pid);
      const ends = matches.map((match) => match.moves + CYCLE);
      await Promise.all(matches.map((match, at) => match.playUntil(() => match.moves === ends[at])));
      rates.push((matches.length * CYCLE) / (cpuSeconds(pid) - cpu));
    }
  }
  return sides.map((side) => side.rates);
}

/** @param {Target} target */
export async function spectators(target) {
  const match = await Match.open(target, 2 + 1000);
  return { deliveries: (await flatOut(target, [match])).moves * match.viewers };
}

/** @param {Target} target */
export async function idle(target) {
  const kibAfter = async (/** @type {number} */ matches) => {
    await several(matches, () => Match.open(target), 4);
    if (target.protocol !== "lotcast") process.kill(target.pid, "SIGHUP");
    await sleep(600);
    return residentKib(target.pid);
  };
  const before = await kibAfter(10);
  return { kib: ((await kibAfter(IDLE_MATCHES)) - before) / IDLE_MATCHES };
}
