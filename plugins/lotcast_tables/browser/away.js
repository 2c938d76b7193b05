// Says who is away from a match, and offers the ways out once their time is up.
import { button, listed, plural, strip } from "/web/kit.js";
/** @import { Room } from "/web/kit.js" */

/** @param {Room} room @param {boolean} clean */
export function awayStrip(room, clean) {
  const { info, seat } = room;
  /** @type {{away?: number[], overdue: number[], counting: number[], ending: number[], left: number[], received: number}} */
  const { away = [], overdue, counting, ending, left, received } = room.features.presence ?? {};
  const others = away.filter((each) => each !== seat);
  if (info?.status !== "playing" || !others.length) return null;
  const names = (/** @type {number[]} */ seats) => listed(seats.map((each) => info.players[each].name));
  const news = `${names(others)} ${others.length > 1 ? "are" : "is"} away.`;
  const { claim = true, no_result = true } = info.table?.presence ?? {};
  if (clean || seat === undefined || !counting.length || !(claim || no_result)) return strip("away", news);

  const many = info.seats > 2;
  if (!overdue.length) {
    const seconds = Math.min(...counting.map((each) => left[each])) - (performance.now() - received) / 1000;
    const time = seconds > 60 ? plural(Math.ceil(seconds / 60), "minute") : "a minute";
    const remedy = !claim ? "end the match" : many ? "play on without them" : "claim the win";
    return strip("away", `${news} If they are not back within ${time}, you can ${remedy}.`);
  }
  const asked = ending.includes(seat);
  const votes = asked
    ? " You have asked to end with no result, and the others must agree."
    : ending.length
      ? ` ${names(ending)} would end with no result.`
      : "";
  const verb = many ? `Play on without ${names(overdue.slice(0, 1))}` : "Claim the win";
  return strip(
    "away",
    `${names(overdue)} ${overdue.length > 1 ? "have" : "has"} been away for too long.${votes}`,
    no_result && !asked && button("End with no result", () => room.call("presence.end"), { key: "end" }),
    claim && button(verb, () => room.call("presence.claim"), { key: "claim", look: "primary" }),
  );
}
