// A room that this browser follows: its view, prompt and log, kept across lost connections.
import { paintNow, redraw } from "../core/dom.js";
import { gameInfo } from "../core/games.js";
import { Refusal, link, listen, unlessOffline } from "../core/link.js";
import { patched } from "../core/patch.js";
import { patiently } from "../core/patience.js";
import { codeOf, keepCode, shareWith } from "../core/routes.js";
import { tabStore } from "../core/storage.js";
import { Choice } from "../prompts/choice.js";
import { randomnessFor } from "../replay/commitments.js";
import { toast } from "../ui/overlays.js";
import { Pacer } from "./pacer.js";
/** @import { Narration, Result, RoomInfo, Update } from "../types.js" */

const HISTORY_PAGE = 200;
/** How many pages are read at a time. Nearly every match is shorter. */
const HISTORY_PAGES = 5;
const TOO_LATE = "Your choice was not taken: the question had already been answered or withdrawn.";

export class Room {
  /** @type {RoomInfo | undefined} */
  info;
  /** @type {number | undefined} */
  seat;
  /** @type {number | undefined} */
  seq;
  /** @type {any} */
  view = {};
  /** @type {number[]} */
  waiting = [];
  /** @type {Result | undefined} */
  result;
  /** @type {Choice | null} */
  choice = null;
  /** @type {Narration[]} */
  log = [];
  /** The state of each of the table's features, with the time at which it came. @type {Record<string, any>} */
  features = {};
  /** Why the room could not be entered. @type {Refusal | undefined} */
  refusal;
  /** An answer or a cancel for the prompt that is still shown. @type {{type: string, prompt: number} | null} */
  unconfirmed = null;
  /** @type {(events: Narration[]) => void} */
  onChange = () => {};
  /** The same, until the server has said whether it took it. @type {{type: string, prompt: number} | null} */
  #unsettled = null;
  /** The log lacks the updates up to this one. */
  #missing = 0;
  /** It is being filled in back to this one. */
  #wanted = 0;
  /** @type {Promise<void> | null} */
  #recalling = null;
  #closed = false;
  #pacer = new Pacer((message) => this.#show(message));
  /** An answer that is half made is there again after Back or a reload. */
  #keepChoice = () => this.choice && tabStore.set("choice", [this.#question(), this.choice.numbers]);

  /** @param {string} id @param {boolean} watching */
  constructor(id, watching) {
    this.id = id;
    this.watching = watching;
    this.stop = listen((message) => this.#receive(message));
    addEventListener("pagehide", this.#keepChoice);
  }

  close() {
    this.#closed = true;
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
    return { ...catalogue, ...(await patiently(ask, () => !this.#closed)) };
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
    patiently(send, () => this.unready && !this.#closed).catch(unlessOffline);
  }

  cancel() {
    if (this.choice) this.#reply({ type: "cancel", prompt: this.choice.prompt.id });
  }

  async enter() {
    const code = this.watching ? codeOf(this.id) : undefined;
    const send = () => this.request(this.watching ? "watch" : "resume", { seq: this.seq, code });
    try {
      await patiently(send, () => !this.#closed);
      this.refusal = undefined;
      this.#send();
      this.#recall();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== "offline") this.refusal = error;
    }
    this.onChange([]);
    redraw();
  }

  /** @param {{type: string, prompt: number, answer?: unknown}} reply */
  #reply(reply) {
    if (this.unconfirmed || reply.prompt !== this.choice?.prompt.id) return;
    this.unconfirmed = this.#unsettled = reply;
    this.#send();
  }

  /** The next prompt is no proof that it was taken, since another tab may have answered first. */
  async #send() {
    const reply = this.#unsettled;
    if (!reply) return;
    try {
      await this.request(reply.type, { ...reply, confirm: true });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "offline") return;
      const late = error.code === "late" || error.code === "finished";
      if (!late && this.unconfirmed === reply) this.unconfirmed = null;
      toast(late ? TOO_LATE : error.message);
    }
    if (this.#unsettled === reply) this.#unsettled = null;
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "welcome") {
      this.#pacer.clear();
      this.enter();
    } else if ((message.room ?? message.info?.room) === this.id) {
      this.#pacer.add(message);
    }
  }

  /** True if something was seen to happen, and a bot moves next. @param {any} message */
  #show(message) {
    if (message.type === "room") this.#presence(message);
    else if (message.type === "feature")
      this.features[message.name] = { ...message.state, received: performance.now() };
    else if (message.type === "feature_patch")
      this.features[message.name] = { ...patched(this.features[message.name], message.ops), received: performance.now() };
    else if (message.type === "snapshot") this.#snapshot(message);
    else if (message.type === "update" && this.seq === message.seq - 1) this.#update(message);
    else if (message.type === "left" && this.info)
      this.refusal = new Refusal("left", "You are no longer in this room.");
    else if (message.type === "error") toast(message.message);
    this.onChange(message.events ?? []);
    return message.events?.length > 0 && !this.choice && this.waiting.some((seat) => this.info?.players[seat].bot);
  }

  /** @param {{info: RoomInfo, seat?: number, code?: string, watch_code?: string}} presence */
  #presence({ info, seat, code, watch_code }) {
    this.info = info;
    this.seat = seat;
    if (seat !== undefined) keepCode(this.id, code);
    shareWith(this.id, { table: code, watch: watch_code });
  }

  /** @param {Update & {view: unknown}} snapshot */
  #snapshot(snapshot) {
    this.view = snapshot.view;
    this.log = [];
    this.#advance(snapshot);
    this.#missing = snapshot.seq;
    // A lasting room has no start that is worth waiting for.
    this.recallEarlier(gameInfo(this.info?.game ?? "")?.drop_in ? 1 : HISTORY_PAGES);
  }

  /** @param {Update} update */
  #update(update) {
    this.view = patched(this.view, update.ops);
    this.log.push(...update.events);
    this.#advance(update);
  }

  /** @param {Update} update */
  #advance({ seq, waiting, result, prompt }) {
    Object.assign(this, { seq, waiting, result });
    if (prompt?.id === this.choice?.prompt.id) return;
    this.unconfirmed = null;
    this.choice = prompt
      ? new Choice(prompt, (answer) => this.#reply({ type: "answer", prompt: prompt.id, answer }))
      : null;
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
    while (this.#missing > this.#wanted && !this.#closed) {
      const { log } = this;
      const after = Math.max(0, this.#missing - HISTORY_PAGE);
      const send = () => this.request("history", { after, limit: this.#missing - after });
      const page = await patiently(send, () => !this.#closed && log === this.log);
      if (!page || log !== this.log) continue;
      const updates = /** @type {Update[]} */ (page.updates).filter(({ seq }) => seq <= this.#missing);
      log.unshift(...updates.flatMap(({ events }) => events));
      // The history of a seat that was given to a newcomer starts there.
      this.#missing = updates[0]?.seq === after + 1 ? after : 0;
      redraw();
    }
  }
}
