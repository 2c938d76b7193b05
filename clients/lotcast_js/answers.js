// Legal answers chosen at random, for a first bot and for tests.
/** @import { Distribute, Pick, Prompt } from "./protocol.js" */
/** @import { Answer } from "./room.js" */

const PICK_TRIES = 8;
const PASSIVE_SHARE = 0.1;

/**
 * A legal answer to any prompt. So that games go somewhere, it passes only one time in ten while it can do more.
 * @param {Prompt} prompt @param {() => number} [random] From 0 up to 1. @returns {Answer}
 */
export function randomAnswer(prompt, random = Math.random) {
  if (prompt.kind === "pick") return pick(prompt, random);
  if (prompt.kind === "distribute") return distribute(prompt, random);
  if (prompt.kind === "order") return shuffled([...prompt.options.keys()], random);
  if (prompt.kind === "number") return between(prompt.min, prompt.max, random);
  return prompt.default;
}

/** @param {Pick} prompt @param {() => number} random */
function pick(prompt, random) {
  const { options, min, max } = prompt;
  const all = [...options.keys()];
  const passive = random() < PASSIVE_SHARE;
  const preferred = all.filter((at) => !!options[at].passive === passive);
  const among = max === 1 && preferred.length ? preferred : all;
  for (let tries = 0; tries < PICK_TRIES; tries++) {
    const picked = shuffled(among, random).slice(0, between(min, max, random));
    if (fitTogether(prompt, picked)) return picked;
  }
  return prompt.default;
}

/** @param {Pick} prompt @param {number[]} picked */
function fitTogether({ options, groups, min_weight = -Infinity, max_weight = Infinity }, picked) {
  if (!picked.length) return true;
  const kinds = new Set(picked.map((at) => options[at].group)).size;
  const weight = picked.reduce((sum, at) => sum + (options[at].weight ?? 0), 0);
  return weight >= min_weight && weight <= max_weight && (!groups || kinds === (groups === "same" ? 1 : picked.length));
}

/** @param {Distribute} prompt @param {() => number} random */
function distribute({ options, total }, random) {
  const shares = options.map(({ min = 0 }) => min);
  for (let left = total - shares.reduce((sum, share) => sum + share, 0); left > 0; left--) {
    const open = [...options.keys()].filter((at) => shares[at] < (options[at].max ?? 0));
    shares[open[between(0, open.length - 1, random)]] += 1;
  }
  return shares;
}

/** @param {number} least @param {number} most @param {() => number} random */
function between(least, most, random) {
  return least + Math.floor(random() * (most - least + 1));
}

/** @param {number[]} numbers @param {() => number} random */
function shuffled(numbers, random) {
  const drawn = numbers.map((number) => ({ number, place: random() }));
  return drawn.sort((a, b) => a.place - b.place).map(({ number }) => number);
}
