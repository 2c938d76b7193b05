// The options that a table of any game may have: clock, series, seats, undo, spectators and casters.
import { checkbox, field, select } from "../ui/controls.js";
/** @import { GameInfo } from "../types.js" */

/** @type {[minutes: number, label: string][]} */
const CLOCKS = [
  [0, "No clock"],
  [10, "10 minutes each"],
  [25, "25 minutes each"],
  [45, "45 minutes each"],
];
const GRACE_SECONDS = 60;
const CASTER_DELAY = { actions: 4, seconds: 60 };

/** @param {GameInfo} game */
export function tableOptions({ features = [], drop_in }) {
  const has = (/** @type {string} */ name) => features.includes(name);
  const chosen = { minutes: 0, games: 1, seats: has("seats"), undo: has("undo"), spectators: true, caster: false };
  return {
    lists: (/** @type {number} */ seats) => [
      has("clock") &&
        field(
          "Clock",
          select(chosen.minutes, CLOCKS, (value) => (chosen.minutes = value)),
        ),
      has("series") &&
        seats === 2 &&
        field(
          "Match",
          select(
            chosen.games,
            [
              [1, "One game"],
              [3, "Best of three"],
            ],
            (value) => (chosen.games = value),
          ),
        ),
    ],
    switches: () => [
      has("seats") && checkbox("Let players choose where they sit", chosen.seats, (on) => (chosen.seats = on)),
      has("undo") && checkbox("Allow undo, if all agree", chosen.undo, (on) => (chosen.undo = on)),
      features.length > 0 &&
        !drop_in &&
        checkbox("Allow spectators", chosen.spectators, (on) => (chosen.spectators = on)),
      has("caster") &&
        chosen.spectators &&
        checkbox("Allow casters, who see all hands after a delay", chosen.caster, (on) => (chosen.caster = on)),
    ],
    value: (/** @type {number} */ seats) => ({
      ...(chosen.minutes && { clock: { reserve: chosen.minutes * 60, grace: GRACE_SECONDS } }),
      ...(chosen.games > 1 && seats === 2 && { series: { best_of: chosen.games } }),
      ...(chosen.seats && { seats: true }),
      ...(chosen.undo && { undo: true }),
      ...(!chosen.spectators && { spectators: false }),
      ...(chosen.spectators && chosen.caster && { caster: CASTER_DELAY }),
    }),
  };
}

/** @param {Record<string, any>} [table] */
export function describeTable({ clock, series, spectators } = {}) {
  return [
    clock && `${Math.round(clock.reserve / 60)} min clock`,
    series?.best_of > 1 && `Best of ${series.best_of}`,
    spectators === false && "No spectators",
  ];
}
