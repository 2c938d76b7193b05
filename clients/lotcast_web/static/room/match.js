// A game in progress: joins a room to its game's view, and draws the two in their frame.
import { slot } from "../core/extensions.js";
import { gameInfo } from "../core/games.js";
import { Refusal } from "../core/link.js";
import { describeRoom } from "../lobby/listing.js";
import { button, iconButton } from "../ui/controls.js";
import { toast } from "../ui/overlays.js";
import { CasterFeed } from "./caster.js";
import { Chat } from "./chat.js";
import { clock } from "./clock.js";
import { ending } from "./ending.js";
import { Frame } from "./frame.js";
import { hintButton, hintStrip, pointOutHint } from "./hint.js";
import { log } from "./log.js";
import { openMenu } from "./menu.js";
import { notices, pause } from "./notices.js";
import { seriesScore } from "./result.js";
import { alertTurn } from "./turn-alert.js";
import { undoButton } from "./undo.js";
/** @import { Game } from "../core/games.js" */
/** @import { Choice } from "../prompts/choice.js" */
/** @import { Narration, RoomInfo, Table } from "../types.js" */
/** @import { Room } from "./room.js" */

export class Match {
  #frame = new Frame();
  /** @type {Set<string>} */
  #read = new Set();
  /** @type {Choice | null} */
  #announced = null;

  /** @param {Room} room @param {RoomInfo} info @param {Game} game @param {boolean} clean */
  constructor(room, info, { module, reference }, clean) {
    this.room = room;
    this.clean = clean;
    this.chat = new Chat(room);
    this.feed = new CasterFeed(room, (events) => {
      this.#sync();
      this.view.onEvents?.(events);
    });
    /** @type {Table} */
    this.table = {
      ...reference,
      info,
      view: room.view,
      waiting: [],
      log: [],
      choice: null,
      live: true,
      features: room.features,
      cancel: () => room.cancel(),
      command: (name, parameters) => room.request("command", { name, arguments: parameters }).then(() => true, shown),
      clock: (seat) => clock(room.features.clock, seat),
    };
    this.#sync();
    this.view = module.createView(this.table);
  }

  /** @param {Narration[]} events */
  changed(events) {
    const { view, feed } = this;
    this.#sync();
    const { choice } = this.table;
    if (events.length && !feed.showing) view.onEvents?.(events);
    if (choice && choice !== this.#announced) view.onPrompt?.(choice);
    this.#announced = choice;
    pointOutHint(this.room);
    alertTurn(!!choice);
    feed.catchUp();
  }

  draw() {
    const { room, table, view, chat, feed, clean } = this;
    const { info, result } = table;
    const score = seriesScore(table, room.features.series);
    const earlier = room.hasEarlier && !feed.showing && button("Show earlier", () => room.recallEarlier());
    const chats = !clean && gameInfo(info.game)?.features?.includes("chat");
    if (this.#frame.sideOpen) chat.markRead();
    return this.#frame.draw({
      title: [room.seat === undefined && !clean && "Watching", score, describeRoom(info)].filter(Boolean).join(" · "),
      view,
      clean,
      busy: !!room.unconfirmed,
      tools: [
        hintButton(room),
        undoButton(room),
        iconButton("menu", "Table menu", () => openMenu(room, info, view, chat, feed)),
      ],
      above: [
        !clean && notices(room, feed, this.#read),
        pause(room),
        !clean && hintStrip(room),
        slot("strips", room, clean),
        result && ending(room, table, clean),
      ],
      side: [!view.ownLog && log(table.log, view, earlier), chats && chat.draw()],
      unread: chat.unread,
    });
  }

  #sync() {
    const { room, feed } = this;
    const { view, waiting, result, log } = feed.showing ? feed.moment : room;
    const choice = room.info?.paused ? null : room.choice;
    Object.assign(this.table, { view, waiting, result, log, info: room.info, seat: room.seat, choice });
  }
}

/** @param {unknown} error */
function shown(error) {
  if (!(error instanceof Refusal)) throw error;
  toast(error.message);
  return false;
}
