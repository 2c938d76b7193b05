// A finished match, as a series of moments.
import { patched } from "/sdk/patch.js";
import { link } from "../core/link.js";
import { replayCodeOf, shareWith } from "../core/routes.js";
import { keptFor } from "./commitments.js";
import { verifyDice } from "./verify.js";
/** @import { Moment, Narration, Replay } from "../types.js" */
/** @import { Kept } from "./commitments.js" */

export class Reel {
  /** @param {string} room @param {number | undefined} seat Whose hand to show. */
  static async fetch(room, seat) {
    const call = (/** @type {string} */ name, /** @type {object} */ more) =>
      link.call(name, { room, code: replayCodeOf(room), seat, ...more });
    let { replay, moments, next, invitation } = await call("replay.get", {});
    while (next != null) {
      const page = await call("replay.more", { after: next });
      replay.updates.push(...page.updates);
      next = page.next;
    }
    shareWith(room, { replay: invitation.split("/")[1] });
    return new Reel(replay, moments, keptFor(room));
  }

  /**
   * @param {Replay} replay
   * @param {number[]} moments This view's update for each public one. Only those are steps, so every view has the same.
   * @param {Kept} [kept]
   */
  constructor(replay, moments, kept) {
    this.replay = replay;
    this.kept = kept;
    this.verdict = verifyDice(replay, kept);
    /** @type {Narration[]} */
    this.events = [];
    let view = {};
    const frames = replay.updates.map((update) => {
      const voided = replay.voided.some(([first, last]) => first <= update.seq && update.seq <= last);
      view = patched(view, update.ops);
      this.events.push(...update.events.map((event) => ({ ...event, voided })));
      return { ...update, view, voided, told: this.events.length };
    });
    this.frames = moments.map((seq) => frames[seq - 1]);
  }

  /** @param {number} step From 1. @returns {Moment} */
  moment(step) {
    const { view, waiting, result, told } = this.frames[step - 1];
    return { view, waiting, result, log: this.events.slice(0, told) };
  }
}
