// Asking what the game's best bot would do, at a table where every other player is a bot.
import { h } from "../core/dom.js";
import { gameInfo } from "../core/games.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { strip } from "./strip.js";
/** @import { Choice } from "../prompts/choice.js" */
/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function hintButton(room) {
  const { seat, result, info, choice } = room;
  if (!info || seat === undefined || result || !gameInfo(info.game)?.features?.includes("hint")) return null;
  if (info.players.some(({ bot, staked }, at) => staked || (at !== seat && !bot))) return null;
  // A disabled button would drop the keyboard's focus at every move.
  const idle = !choice || !!info.paused;
  const ask = () => idle || room.call("hint.ask", { prompt: choice.prompt.id });
  return button([icon("bulb"), h("span", {}, "Hint")], ask, { look: "quiet", key: "hint", "aria-disabled": idle });
}

/** @param {Room} room */
export function hintStrip(room) {
  const { choice } = room;
  const hint = currentHint(room);
  if (!choice || !hint) return null;
  if (hint.failed) return strip("advice", "The bot could not work out a hint. You can ask again.");
  if (hint.answer === null) return strip("advice", "The bot is thinking…");
  const follow = button("Do that", () => choice.send(hint.answer));
  return strip("advice", [h("b", {}, "Hint: "), worded(choice, hint.answer)], follow);
}

/** Tells the open choice which of its options to point out. @param {Room} room */
export function pointOutHint(room) {
  const { choice } = room;
  const answer = currentHint(room)?.answer;
  if (!choice || !answer) return;
  if (choice.prompt.kind === "pick") choice.hinted = answer;
  if (choice.prompt.kind === "distribute") choice.hinted = [...choice.options.keys()].filter((at) => answer[at] > 0);
}

/** @param {Room} room @returns {{answer: any, failed: boolean} | null} */
function currentHint({ choice, features, info }) {
  return choice && !info?.paused && features.hint?.prompt === choice.prompt.id ? features.hint : null;
}

/** @param {Choice} choice @param {any} answer */
function worded({ prompt, options }, answer) {
  if (!Array.isArray(answer)) return String(answer);
  const parts =
    prompt.kind === "distribute"
      ? options.flatMap(({ label }, at) => (answer[at] > 0 ? `${answer[at]} to ${label}` : []))
      : answer.map((at) => options[at].label);
  return parts.join(prompt.kind === "order" ? ", then " : "; ") || "Choose none";
}
