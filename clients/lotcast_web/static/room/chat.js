import { h } from "../core/dom.js";
import { slot } from "../core/extensions.js";
import { link } from "../core/link.js";
import { badge, button, input } from "../ui/controls.js";
import { openDialog } from "../ui/overlays.js";
import { feed } from "./log.js";
/** @import { Room } from "./room.js" */

/** @typedef {{at: number, user: string, name: string, text: string, seat?: number, badge?: string}} Line */

const LONGEST = 300;

export class Chat {
  #typed = "";
  #readUpTo = 0;

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
  }

  /** @returns {Line[]} */
  get lines() {
    /** @type {Line[]} */
    const lines = this.room.features.chat?.lines ?? [];
    return lines.filter((line) => !slot("speaker", this.room, line).includes(null));
  }

  get unread() {
    return this.lines.filter(({ at, user }) => at > this.#readUpTo && user !== link.user).length;
  }

  markRead() {
    this.#readUpTo = this.lines.at(-1)?.at ?? 0;
  }

  draw() {
    const said = this.lines.map((line) => {
      const name = slot("speaker", this.room, line)[0] || h("bdi", {}, line.name);
      const speaker = h("b", {}, name, badge(line.badge), line.seat == null && " (watching)", ": ");
      return h("p", { key: `${line.at} ${line.user}` }, speaker, line.text);
    });
    const props = {
      maxlength: LONGEST,
      placeholder: "Say something",
      "aria-label": "Chat message",
      autocomplete: "off",
    };
    return h(
      "section.chat",
      {},
      h("h2.caption", {}, "Chat"),
      feed("Chat", said),
      h(
        "form",
        { onsubmit: () => this.#say() },
        input(this.#typed, (value) => (this.#typed = value), props),
        h("button.button", {}, "Send"),
      ),
    );
  }

  openMuting() {
    const speakers = new Map(this.lines.filter(({ user }) => user !== link.user).map(({ user, name }) => [user, name]));
    const row = (/** @type {string} */ user) => {
      const muted = this.room.features.chat?.muted.includes(user);
      return h(
        "li",
        { key: user },
        h("span.grow", {}, speakers.get(user) ?? "Someone muted"),
        button(muted ? "Unmute" : "Mute", () => this.room.call("chat.mute", { user, muted: !muted })),
      );
    };
    /** @type {string[]} */
    const users = [...new Set([...speakers.keys(), ...(this.room.features.chat?.muted ?? [])])];
    openDialog("Mute", () => (users.length ? h("ul.rows", {}, users.map(row)) : h("p", {}, "Nobody else has spoken.")));
  }

  async #say() {
    const text = this.#typed.trim();
    if (!text) return;
    await this.room.call("chat.say", { text });
    if (this.#typed.trim() === text) this.#typed = "";
  }
}
