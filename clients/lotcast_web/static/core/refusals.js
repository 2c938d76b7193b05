// The server names a field that does not fit its schema in a programmer's terms. A player gets these instead.
import { plural, titled } from "./words.js";

const ABOUT_A_FIELD = /(Expected `.*|Invalid enum value.*) - at `\$.*?(\w+)(?:\[[^\]]*\])*`/;
const MISSING = /Object missing required field `(\w+)`/;

/** @type {[RegExp, (limit: number) => string][]} */
const FAULTS = [
  [/`str` of length <= (\d+)/, (most) => `is too long: it may have ${plural(most, "character")}`],
  [/`str` of length >= (\d+)/, (least) => (least > 1 ? `needs at least ${least} characters` : "must be filled in")],
  [/of length <= (\d+)/, (most) => `may have at most ${plural(most, "entry", "entries")}`],
  [/of length >= (\d+)/, (least) => `needs at least ${plural(least, "entry", "entries")}`],
  [/` <= (-?[\d.]+)/, (most) => `may be at most ${most}`],
  [/` >= (-?[\d.]+)/, (least) => `must be at least ${least}`],
  [/matching regex/, () => "is blank, or has a character that is not allowed"],
  [/Expected `int\b/, () => "must be a whole number"],
  [/Expected `float\b/, () => "must be a number"],
];

/** Any other message is already a sentence for a person. @param {string} message */
export function plainly(message) {
  const missing = MISSING.exec(message);
  if (missing) return `${titled(missing[1])} must be filled in.`;
  const [, fault, name] = ABOUT_A_FIELD.exec(message) ?? [];
  if (!name) return message;
  const [pattern, say] = FAULTS.find(([each]) => each.test(fault)) ?? [/^/, () => "is not valid"];
  return `${titled(name)} ${say(Number(pattern.exec(fault)?.[1]))}.`;
}
