// Checks a replay's dice against the commitment that the server made before the match (docs/protocol.md).
import { fromHex, sha256, toHex } from "../core/sha256.js";
/** @import { Replay } from "../types.js" */
/** @import { Kept } from "./commitments.js" */

/** @param {Replay} replay @param {Kept} [kept] @returns {{rolls: number, problem: string | null}} */
export function verifyDice({ info, secrets, randomness, updates }, kept) {
  const rolls = updates.flatMap((update) => update.rolls ?? []);
  const verdict = (/** @type {string | null} */ problem) => ({ rolls: rolls.length, problem });
  if (kept && String(kept.commitments) !== String(info.commitments))
    return verdict("The replay's commitment is not the one that this browser was shown before the match.");
  if (kept?.randomness && !randomness.includes(kept.randomness))
    return verdict("The replay lacks the randomness that this browser added to the dice.");
  if (!secrets[0]) return verdict("The dice's secret has not been released.");
  if (secrets.some((secret, at) => secret && toHex(sha256(fromHex(secret))) !== info.commitments[at])) {
    return verdict("A secret is not the one that the server committed to.");
  }
  if (updates.some(({ seq }, at) => seq !== at + 1) || !updates.at(-1)?.result)
    return verdict("Part of the match is missing.");
  const shares = randomness.filter(Boolean).map((text) => toHex(sha256([...new TextEncoder().encode(text)])));
  const seed = sha256(fromHex(secrets[0] + shares.sort().join("")));
  const wrong = rolls.findIndex(
    ([counter, range, result], at) => counter !== at + 1 || draw(seed, counter, range) !== result,
  );
  return verdict(wrong < 0 ? null : `Roll ${wrong + 1} is not what the seed gives.`);
}

/** @param {number[]} seed @param {number} counter @param {number} range */
function draw(seed, counter, range) {
  const hash = sha256([...seed, ...fromHex(counter.toString(16).padStart(16, "0"))]);
  return Number(BigInt(`0x${toHex(hash)}`) % BigInt(range));
}
