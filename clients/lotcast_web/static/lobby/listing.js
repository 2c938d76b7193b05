// The lobby's lists of rooms.
import { h, redraw } from "../core/dom.js";
import { gameInfo, loaded } from "../core/games.js";
import { link, unlessOffline } from "../core/link.js";
import { route } from "../core/routes.js";
import { listed } from "../core/words.js";
import { button } from "../ui/controls.js";
import { describeTable } from "./table-options.js";
/** @import { RoomInfo } from "../types.js" */

const PAGE = 6;
const LONGEST = 100;

export class Listing {
  /** @type {RoomInfo[]} */
  rooms = [];
  #limit = PAGE;
  #more = false;

  /** @param {{title: string, empty: string, filter: object}} about */
  constructor(about) {
    this.about = about;
  }

  async refresh() {
    const page = await link.request("list", { ...this.about.filter, limit: this.#limit }).catch(unlessOffline);
    if (!page) return;
    this.rooms = page.rooms;
    this.#more = page.next != null && this.#limit < LONGEST;
    redraw();
  }

  /** @param {(info: RoomInfo) => [screen: string, verb: string] | null} action Null leaves the room out. */
  draw(action) {
    const rows = this.rooms.flatMap((info) => {
      const act = action(info);
      return act ? [row(info, ...act)] : [];
    });
    const extend = () => {
      this.#limit = Math.min(LONGEST, this.#limit * 3);
      return this.refresh();
    };
    return h(
      "section.panel",
      { "aria-label": this.about.title },
      h("h2", {}, this.about.title),
      rows.length ? h("ul.rooms", {}, rows) : h("p.hint", {}, this.about.empty),
      this.#more && button("Show more", extend, { look: "quiet" }),
    );
  }
}

/** @param {RoomInfo} info */
export function describeRoom({ game, options, table }) {
  const { module, reference } = loaded.get(game) ?? {};
  const words = [
    gameInfo(game)?.title ?? game,
    module?.describeOptions?.(options, reference?.catalogue),
    ...describeTable(table),
  ];
  return words.filter(Boolean).join(" · ");
}

/** @param {RoomInfo} info @param {string} screen @param {string} verb */
function row(info, screen, verb) {
  const names = info.players.map(({ name }) => name);
  const present = names.filter((_, seat) => !info.players[seat].gone);
  const title = gameInfo(info.game)?.drop_in ? listed(present) : names.join(" v ");
  const winners = info.result?.winners.map((seat) => names[seat]) ?? [];
  const facts = [
    describeRoom(info),
    info.status === "waiting" && `${names.length} of ${info.seats} seats taken`,
    winners.length > 0 && `${listed(winners)} won`,
    info.created &&
      new Date(info.created * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ];
  return h(
    "li",
    { key: info.room },
    h("span.grow", {}, h("b", {}, title), h("small", {}, facts.filter(Boolean).join(" · "))),
    h("a.button", { href: route(screen, info.room), "aria-label": `${verb}: ${title}` }, verb),
  );
}
