// A room that this browser follows: the SDK's state of it, with a log, an answer in the making and a pace.
import { Follower } from "/sdk/follower.js";
import { paintNow, redraw } from "../core/dom.js";
import { gameInfo } from "../core/games.js";
import { Refusal, link, unlessOffline } from "../core/link.js";
import { patiently } from "../core/patience.js";
import { codeOf, keepCode, shareWith } from "../core/routes.js";
import { tabStore } from "../core/storage.js";
import { Choice } from "../prompts/choice.js";
import { randomnessFor } from "../replay/commitments.js";
import { toast } from "../ui/overlays.js";
import { Pacer } from "./pacer.js";
/** @import { Narration, Prompt, RoomInfo, Update } from "../types.js" */

const HISTORY_PAGE = 200;
/** How many pages are read at a time. Nearly every match is shorter. */
const HISTORY_PAGES = 5;
const TOO_LATE = "Your choice was not taken: the question had already been answered or withdrawn.";

export class Room extends Follower {
  /** @type {RoomInfo | undefined} */
  info;
  /** @type {Choice | null} */
  choice = null;
  /** @type {Narration[]} */
  log = [];
  /** An answer or a cancel for the prompt that is still shown. @type {{prompt: number} | null} */
  unconfirmed = null;
  /** @type {(events: Narration[]) => void} */
  onChange = () => {};
  /** The log lacks the updates up to this one. */
  #missing = 0;
  /** It is being filled in back to this one. */
  #wanted = 0;
  /** @type {Promise<void> | null} */
  #recalling = null;
  #pacer = new Pacer((message) => this.#show(message));
  /** An answer that is half made is there again after Back or a reload. */
  #keepChoice = () => this.choice && tabStore.set("choice", [this.#question(), this.choice.numbers]);

  /** @param {string} id @param {boolean} watching */
  constructor(id, watching) {
    super(link, id, watching);
    addEventListener("pagehide", this.#keepChoice);
    if (link.online) this.enter();
  }

  close() {
    this.stop();
    this.#keepChoice();
    removeEventListener("pagehide", this.#keepChoice);
    this.#pacer.clear();
    // Leaving a table that has not begun would give up the seat.
    if (this.info && (this.watching || this.info.status !== "waiting")) link.send("leave", { room: this.id });
  }

  /** @param {string} type @param {object} [fields] */
  request(type, fields) {
    return link.request(type, { room: this.id, ...fields });
  }

  /** Calls one of the table's features, such as `chat.say`. @param {string} name @param {object} [parameters] */
  async call(name, parameters = {}) {
    return (await this.request("call", { name, arguments: parameters })).value;
  }

  /** The game's catalogue with the printed data that this match began with. @param {any} catalogue */
  async pinned(catalogue) {
    const ask = async () => {
      if (this.info?.status === "finished") return (await this.request("history", { limit: 1 })).printed;
      if (!this.info?.edition || this.info.edition === catalogue.edition) return {};
      return (await this.request("query", { name: "printed" })).value;
    };
    return { ...catalogue, ...(await patiently(ask, () => !this.stopped)) };
  }

  /** Whether the log begins later than the match, and is not being filled in. */
  get hasEarlier() {
    return this.#missing > 0 && !this.#recalling;
  }

  /** Adds earlier events to the log. */
  recallEarlier(pages = HISTORY_PAGES) {
    this.#wanted = Math.max(0, this.#missing - pages * HISTORY_PAGE);
    return this.#recall();
  }

  get unready() {
    return this.seat !== undefined && this.info?.status === "waiting" && !this.info.players[this.seat].ready;
  }

  ready() {
    const { id, info } = this;
    if (!info) return;
    paintNow(); // The commitment must be on the page before the server learns the randomness.
    const send = () => this.request("ready", { randomness: randomnessFor(id, info) });
    patiently(send, () => this.unready && !this.stopped).catch(unlessOffline);
  }

  cancel() {
    if (this.choice) this.#reply("cancel", { prompt: this.choice.prompt.id });
  }

  /** @override */
  async enter() {
    this.#pacer.clear();
    await super.enter(codeOf(this.id));
    if (this.entered) this.#recall();
    this.onChange([]);
    redraw();
  }

  /** @override @param {Refusal} refusal */
  delayed({ message }) {
    toast(message);
  }

  /** @override @param {unknown} message */
  receive(message) {
    this.#pacer.add(message);
  }

  /** @param {"answer" | "cancel"} type @param {{prompt: number, answer?: unknown}} reply */
  async #reply(type, reply) {
    if (this.unconfirmed || reply.prompt !== this.choice?.prompt.id) return;
    this.unconfirmed = reply;
    try {
      if (!(await this.move(type, reply))) toast(TOO_LATE);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.unconfirmed === reply) this.unconfirmed = null;
      toast(error.message);
    }
  }

  /** True if something was seen to happen, and a bot moves next. @param {any} message */
  #show(message) {
    // Before it has entered, `left` is for the last screen that showed this room.
    if ((message.type === "left" && !this.info) || !this.apply(message)) return false;
    if (message.type === "room") this.#presence(message);
    else if (message.type === "feature" || message.type === "feature_patch")
      this.features[message.name] = { ...this.features[message.name], received: performance.now() };
    else if (message.type === "snapshot") this.#snapshot(message);
    else if (message.type === "update") this.#update(message);
    else if (message.type === "error") toast(message.message);
    this.onChange(message.events ?? []);
    return message.events?.length > 0 && !this.choice && this.waiting.some((seat) => this.info?.players[seat].bot);
  }

  /** @param {{info: RoomInfo, seat?: number, code?: string, watch_code?: string}} presence */
  #presence({ info, seat, code, watch_code }) {
    this.info = info;
    if (seat !== undefined) keepCode(this.id, code);
    shareWith(this.id, { table: code, watch: watch_code });
  }

  /** @param {Update} snapshot */
  #snapshot(snapshot) {
    this.log = [];
    this.#ask(snapshot.prompt);
    this.#missing = snapshot.seq;
    // A lasting room has no start that is worth waiting for.
    this.recallEarlier(gameInfo(this.info?.game ?? "")?.drop_in ? 1 : HISTORY_PAGES);
  }

  /** @param {Update} update */
  #update(update) {
    this.log.push(...update.events);
    this.#ask(update.prompt);
  }

  /** @param {Prompt | undefined} prompt */
  #ask(prompt) {
    if (prompt?.id === this.choice?.prompt.id) return;
    this.unconfirmed = null;
    this.choice = prompt ? new Choice(prompt, (answer) => this.#reply("answer", { prompt: prompt.id, answer })) : null;
    const [question, numbers] = tabStore.get("choice", ["", /** @type {any} */ ([])]);
    if (this.choice && question === this.#question()) this.choice.numbers = numbers;
  }

  #question() {
    return JSON.stringify([this.id, this.choice?.prompt]);
  }

  /** After a lost connection, it goes on from where it was. */
  #recall() {
    return (this.#recalling ??= this.#readBack()
      .catch(unlessOffline)
      .finally(() => {
        this.#recalling = null;
        redraw();
      }));
  }

  async #readBack() {
    while (this.#missing > this.#wanted && !this.stopped) {
      const { log } = this;
      const after = Math.max(0, this.#missing - HISTORY_PAGE);
      const send = () => this.request("history", { after, limit: this.#missing - after });
      const page = await patiently(send, () => !this.stopped && log === this.log);
      if (!page || log !== this.log) continue;
      const updates = /** @type {Update[]} */ (page.updates).filter(({ seq }) => seq <= this.#missing);
      log.unshift(...updates.flatMap(({ events }) => events));
      // The history of a seat that was given to a newcomer starts there.
      this.#missing = updates[0]?.seq === after + 1 ? after : 0;
      redraw();
    }
  }
}
