// The line above a rated table: what is at stake, and then what the match did to the ratings.
import { Remote, h, link, route, strip } from "/web/kit.js";
import { signed } from "./words.js";
/** @import { Room } from "/web/kit.js" */
/** @import { Match } from "./types.js" */

/** @type {WeakMap<Room, Remote<Match | null>>} */
const results = new WeakMap();

/** @param {Room} room @param {boolean} clean */
export function ratedStrip(room, clean) {
  const { info, features } = room;
  if (!features.rated || !info) return null;
  const { season, title, ratings } = features.rated;
  const players = info.players.map(({ name }, seat) => `${name} ${ratings[seat]}`).join(" v ");
  if (info.status === "waiting") {
    return strip("rated", `Rated in ${title}: ${players}. It is called off unless both are ready within a minute.`);
  }
  if (!info.result) return strip("rated-play", `Rated in ${title}: ${players}`);
  if (!results.has(room)) results.set(room, new Remote(() => link.call("ladder.result", { season, room: room.id })));
  const back = !clean && h("a.button", { href: route("ladder", season) }, "Back to the ladder");
  return strip("rated", `${title}: ${describe(results.get(room)?.get())}`, back);
}

/** @param {Match | null | undefined} match */
function describe(match) {
  if (match === undefined) return "counting the result…";
  if (match === null) return "this match changes no rating.";
  const changes = match.sides.map(({ name, rating, change }) => `${name} ${rating} (${signed(change)})`).join(", ");
  return match.trivial ? `${changes}. A match that was hardly played earns its winner nothing.` : changes;
}
