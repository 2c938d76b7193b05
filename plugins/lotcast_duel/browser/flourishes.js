// Brief animations, started by events. Each is an element with a new key, which CSS plays once.
import { h } from "/web/kit.js";
/** @import { Narration } from "/web/types.js" */

/** @type {Record<string, (event: Narration) => [object: string, tone: string, text: string]>} */
const FLOATS = {
  damage: ({ card, amount }) => [card, "hurt", amount ? `−${amount}` : "Blocked"],
  healed: ({ card, amount }) => [card, "helped", `+${amount}`],
  resources: ({ seat, amount }) => [
    String(seat),
    amount > 0 ? "helped" : "hurt",
    amount > 0 ? `+${amount}` : `−${-amount}`,
  ],
};

export class Flourishes {
  #count = 0;
  /** @type {Map<string, import("/web/types.js").VNode>} */
  #floats = new Map();
  /** @type {Map<string, number>} */
  #throws = new Map();

  /** @param {Narration[]} events */
  start(events) {
    for (const event of events) {
      const key = ++this.#count;
      if (event.type === "rolled" || event.type === "turned") this.#throws.set(event.die, key);
      if (!Object.hasOwn(FLOATS, event.type)) continue;
      const [id, tone, text] = FLOATS[event.type](event);
      const onanimationend = () => this.#floats.delete(id);
      this.#floats.set(id, h(`span.float.${tone}`, { key, "aria-hidden": true, onanimationend }, text));
    }
  }

  /** The number that rises from a card or a player. @param {string} id */
  float(id) {
    return this.#floats.get(id);
  }

  /** A key that changes whenever the die is rolled or turned. @param {string} id */
  lastThrow(id) {
    return this.#throws.get(id);
  }
}
