// What this browser was shown of a match's dice before it began, kept to hold the replay to.
import { randomHex } from "/sdk/random.js";
import { recall, remember } from "../core/storage.js";
/** @import { RoomInfo } from "../types.js" */

/** @typedef {{room: string, commitments: string[], randomness?: string}} Kept */

const MATCHES_KEPT = 1000;

/** @returns {Kept[]} */
const all = () => recall("commitments", []);

/** @param {string} room */
export const keptFor = (room) => all().find((each) => each.room === room);

/** @param {Kept} kept */
function store(kept) {
  remember("commitments", [...all().filter(({ room }) => room !== kept.room), kept].slice(-MATCHES_KEPT));
}

/** Keeps the first commitments seen, and gives the randomness to send. Every tab gets the same. @param {string} room @param {RoomInfo} info */
export function randomnessFor(room, { commitments }) {
  const kept = keptFor(room) ?? { room, commitments };
  kept.randomness ??= randomHex();
  store(kept);
  return kept.randomness;
}

/** For a seat that is given up before the match, whose randomness then has no part in it. @param {string} room */
export function withdrawRandomness(room) {
  const kept = keptFor(room);
  if (kept) store({ ...kept, randomness: undefined });
}
