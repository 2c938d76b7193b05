// An event in a few words: what it is, and where it stands.
import { gameInfo, h, plural, when } from "/web/kit.js";
import { countdown, secondsLeft } from "./countdown.js";
/** @import { FollowedEvent } from "./following.js" */

const DAY = 86_400;

/** @param {FollowedEvent} event */
export function facts({ state: { settings, plan, phase, entrants }, game }) {
  const count = Object.keys(entrants).length;
  const swiss = plan.pairing === "swiss";
  const unsettled = phase === "registration" && settings.structure !== "round_robin" && count < 4;
  return [
    gameInfo(settings.game)?.title,
    game?.module.describeOptions?.(settings.options, game.reference.catalogue),
    unsettled ? "Swiss" : swiss ? plural(plan.rounds, "Swiss round") : "Round robin",
    plan.cut > 0 && `Top ${plan.cut}`,
    `${settings.round_minutes} min${settings.best_of > 1 ? ", best of three" : ""}`,
    plural(count, "player"),
    settings.open_lists && "Open lists",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {FollowedEvent} event */
export function status(event) {
  const { phase, round, settings, places } = event.state;
  const { timer, held, received } = event.room.features.rounds;
  const left = timer && secondsLeft(timer, received);
  const clock = timer && left < DAY && countdown(timer, received);
  const open = event.matches.filter(({ over }) => !over).length;
  /** @param {string} title @param {string} text @param {import("/web/types.js").Child} [beside] */
  const draw = (title, text, beside) =>
    h("div.ev-status", {}, h("div", { role: "status" }, h("b", {}, title), h("small", {}, text)), beside);
  if (phase === "cancelled") return draw("Cancelled", "");
  if (phase === "finished") return draw(`${event.name(places[0])} wins`, "The event is over");
  if (phase === "registration")
    return draw(
      "Registration",
      timer && settings.starts ? `Starts ${when(settings.starts)}` : "The organiser starts it",
      clock,
    );
  if (!round) return draw("Starting", "Pairing the first round");
  if (open) return draw(round.name, `${plural(open, "table")} ${left ? "playing" : "finishing"}`, clock);
  const next = held ? "The organiser goes on from here" : event.inLastRound ? "Last break, for corrections" : "Break";
  return draw(`${round.name} is over`, next, !held && clock);
}
