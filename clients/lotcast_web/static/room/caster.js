// The delayed feed, with every hand, that players may allow a caster.
import { patched } from "/sdk/patch.js";
import { redraw } from "../core/dom.js";
import { link, unlessOffline } from "../core/link.js";
/** @import { Moment, Narration, Update } from "../types.js" */
/** @import { Room } from "./room.js" */

/** @typedef {{user: string, name: string, approvals: number[], approved: boolean}} Caster */

export class CasterFeed {
  /** @type {Moment} */
  moment = { view: {}, waiting: [], log: [] };
  #seq = 0;
  #fetching = false;
  /** @type {Narration[] | undefined} The room's log, which each snapshot replaces. */
  #log;

  /** @param {Room} room @param {(events: Narration[]) => void} onEvents */
  constructor(room, onEvents) {
    this.room = room;
    this.onEvents = onEvents;
  }

  /** @returns {Caster[]} */
  get casters() {
    return this.room.features.caster?.casters ?? [];
  }

  get mine() {
    return this.room.seat === undefined ? this.casters.find(({ user }) => user === link.user) : undefined;
  }

  /** Which seat turned this spectator down, if one did. @returns {{by: number} | undefined} */
  get refusal() {
    return this.room.features.caster?.refused.find((/** @type {Caster} */ { user }) => user === link.user);
  }

  get showing() {
    return !!this.mine?.approved && this.#seq > 0;
  }

  /** @returns {Promise<void>} */
  async catchUp() {
    if (this.#log !== this.room.log) {
      // After a snapshot, the server may have come back from a backup with another history.
      [this.#log, this.#seq, this.moment] = [this.room.log, 0, { view: {}, waiting: [], log: [] }];
    }
    if (this.#fetching || !this.mine?.approved || this.#seq >= this.room.features.caster.shown) return;
    this.#fetching = true;
    const { moment } = this;
    /** @type {{updates: Update[]} | undefined} */
    const page = await this.room
      .call("caster.feed", { after: this.#seq })
      .catch(unlessOffline)
      .finally(() => (this.#fetching = false));
    // A snapshot came meanwhile, so this page goes on from a view that is no longer held.
    if (moment !== this.moment) return this.catchUp();
    if (!page?.updates.length) return;
    for (const { seq, ops, events, waiting, result } of page.updates) {
      const { view, log } = this.moment;
      log.push(...events);
      this.moment = { view: patched(view, ops), waiting, result, log };
      this.#seq = seq;
    }
    this.onEvents(page.updates.at(-1)?.events ?? []);
    redraw();
    await this.catchUp();
  }
}
