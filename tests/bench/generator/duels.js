// Loads of real duels on Lotcast.

import { setTimeout as sleep } from "node:timers/promises";
import { below, randomAnswer } from "./answers.js";
import { Guest, begin } from "./lotcast.js";
import { arrivals, cpuSeconds, percentiles, residentKib, several } from "./measuring.js";
import { PING } from "./socket.js";

/** @typedef {import("./main.js").Target} Target */

const WINDOW_SECONDS = 3;
const CROWD = 5000;
const SECONDS_BETWEEN_DECISIONS = 5;
const OPENING_DECISIONS = 10;
const DUEL_DECISIONS = 200;
const MS_BETWEEN_PINGS = 10;

/** Two guests who play one duel after another, one decision at a time. */
class Pair {
  decisions = 0;
  busy = true;
  /** The decision at which the first duel is conceded. */
  concedesAt = Infinity;
  finished = 0;
  /** @type {(milliseconds: number) => void} */
  onAnswered = () => {};
  onReady = () => {};
  #sentAt = 0;
  #room = "";
  /** Each seat's latest update. */
  #latest = [];

  /** @param {Target} target */
  static async open({ port, decks }) {
    const pair = new Pair([await Guest.connect(port), await Guest.connect(port)], decks);
    await pair.#begin();
    return pair;
  }

  /**
   * @param {Guest[]} guests
   * @param {unknown[]} decks
   */
  constructor(guests, decks) {
    this.guests = guests;
    this.decks = decks;
    guests.forEach((guest, seat) => (guest.onUpdate = (update) => this.#receive(seat, update)));
  }

  decide() {
    const { prompt } = this.#latest.find((update) => update.prompt);
    this.busy = true;
    if (this.decisions >= this.concedesAt && !this.finished) {
      this.guests[prompt.seat].send({ type: "concede", room: this.#room });
      return;
    }
    this.#sentAt = performance.now();
    this.guests[prompt.seat].send({ type: "answer", room: this.#room, prompt: prompt.id, answer: randomAnswer(prompt) });
  }

  /** @param {() => boolean} enough */
  playUntil(enough) {
    return new Promise((resolve) => {
      this.onReady = () => (enough() ? resolve() : this.decide());
      this.onReady();
    });
  }

  async #begin() {
    const entries = this.guests.map(() => this.decks[below(this.decks.length)]);
    this.#room = await begin(this.guests, { game: "duel", options: { format: "open" } }, entries);
    this.busy = false;
    this.onReady();
  }

  /**
   * @param {number} seat
   * @param {any} update
   */
  async #receive(seat, { answered, prompt, waiting, result }) {
    this.#latest[seat] = { prompt, waiting: String(waiting), result };
    if (answered) {
      this.decisions++;
      this.onAnswered(performance.now() - this.#sentAt);
      this.#sentAt = 0;
    }
    // Until the seats agree on who is awaited, one of them has an update on its way.
    const [first, second] = this.#latest;
    if (this.#sentAt || !this.busy || !this.#room || first.waiting !== second.waiting) return;
    if (result) {
      const room = this.#room;
      this.#room = "";
      this.finished++;
      await Promise.all(this.guests.map((guest) => guest.ask({ type: "leave", room })));
      await this.#begin();
    } else {
      this.busy = false;
      this.onReady();
    }
  }
}

/** @param {Target} target */
export async function duels(target) {
  const pairs = await several(200, () => Pair.open(target));
  const total = () => pairs.reduce((sum, pair) => sum + pair.decisions, 0);
  // A head start of its own length spreads the pairs over a whole duel, endings included.
  await Promise.all(pairs.map((pair, at) => pair.playUntil(() => pair.decisions >= at)));
  const before = { decisions: total(), cpu: cpuSeconds(target.pid) };
  const end = performance.now() + WINDOW_SECONDS * 1000;
  await Promise.all(pairs.map((pair) => pair.playUntil(() => performance.now() > end)));
  return { decisions: (total() - before.decisions) / (cpuSeconds(target.pid) - before.cpu) };
}

/**
 * The longest that the event loop can have stood still. It answers a ping itself, with no wait for a room or the disk.
 * @param {Target & {seconds: number}} target
 */
async function longestPause({ port, seconds }) {
  const { socket } = await Guest.connect(port);
  let [longest, last] = [0, performance.now()];
  for (const end = last + seconds * 1000; last < end; last = performance.now()) {
    await sleep(MS_BETWEEN_PINGS);
    socket.send(PING, "");
    await new Promise((resolve) => (socket.onPong = resolve));
    // From the last pong, since a pause may have begun before this ping.
    longest = Math.max(longest, performance.now() - last);
  }
  return longest;
}

/** @param {Target & {seconds: number}} target */
export async function crowd(target) {
  const empty = residentKib(target.pid);
  const pairs = await several(CROWD, async () => {
    const pair = await Pair.open(target);
    await pair.playUntil(() => pair.decisions >= OPENING_DECISIONS);
    pair.onReady = () => {};
    // They all begin together, but on a real server matches end all the time.
    pair.concedesAt = OPENING_DECISIONS + below(DUEL_DECISIONS);
    return pair;
  }, 128);
  const delays = [];
  for (const pair of pairs) pair.onAnswered = (milliseconds) => delays.push(milliseconds);
  const cpu = cpuSeconds(target.pid);
  const pause = longestPause(target);
  await arrivals(CROWD / SECONDS_BETWEEN_DECISIONS, target.seconds, (count) => {
    if (!pairs[count % CROWD].busy) pairs[count % CROWD].decide();
  });
  const busy = (cpuSeconds(target.pid) - cpu) / target.seconds;
  while (pairs.some((pair) => pair.busy)) await sleep(10);
  const kib = (residentKib(target.pid) - empty) / CROWD;
  const finished = pairs.reduce((sum, pair) => sum + pair.finished, 0);
  return { ...percentiles(delays), pause: await pause, kib, busy, finished, rate: delays.length / target.seconds };
}
