// A room as a program uses it.
import { Follower } from "./follower.js";
import { randomHex } from "./random.js";
import { Refusal, refusedAs } from "./refusal.js";
/** @import { Connection } from "./connection.js" */
/** @import { Narration } from "./follower.js" */
/** @import { Message, Presence, Prompt, Result, RoomInfo, Update } from "./protocol.js" */

/** @typedef {number[] | number | string} Answer Positions or shares for a prompt with options; or a number or a text. */

const EVENTS_KEPT = 1000;

/**
 * A room that a `Client` follows: its view and prompt as they stand, and all that can be done in it.
 * @template [View=any]
 * @template [Event=Narration]
 * @extends {Follower<View>}
 */
export class Room extends Follower {
  /** The latest 1,000 events, oldest first. @type {Event[]} */
  events = [];
  /** Runs after each change to the room, with the events that came with it. @type {(events: Event[]) => void} */
  onChange = () => {};
  /** @type {Presence} */
  #presence;
  /** The id of the prompt that `prompts` gave last, unless an answer to it failed. @type {number | undefined} */
  #offered;

  /** @param {Connection} connection @param {Presence} presence */
  constructor(connection, presence) {
    super(connection, presence.info.room, presence.seat === undefined);
    this.#presence = presence;
  }

  /** The room's game, status, players and settings. @returns {RoomInfo} */
  get info() {
    return this.#presence.info;
  }

  /** What someone else needs in order to join or watch. */
  get invitation() {
    return [this.id, this.#presence.code ?? this.#presence.watch_code].filter(Boolean).join("/");
  }

  /** What lets someone watch, and never take a seat. */
  get watchInvitation() {
    return [this.id, this.#presence.watch_code].filter(Boolean).join("/");
  }

  /** Waits until the condition holds. It is tried after each change. @param {() => unknown} condition */
  until(condition) {
    return this.connection.until(() => {
      if (condition()) return true;
      if (this.refusal) throw this.refusal;
    });
  }

  /** Waits for the game to end. @returns {Promise<Result>} */
  async finished() {
    await this.until(() => this.result);
    return /** @type {Result} */ (this.result);
  }

  /** Each of your prompts, until the game ends. One comes again if its answer was refused. @returns {AsyncGenerator<Prompt, void>} */
  async *prompts() {
    const fresh = () => this.prompt && this.prompt.id !== this.#offered && !this.info.paused;
    this.#offered = undefined;
    while (!this.result) {
      await this.until(() => this.result || fresh());
      if (!this.prompt || !fresh()) continue;
      this.#offered = this.prompt.id;
      yield this.prompt;
    }
  }

  /** True once the answer is stored, and false if it came too late. @param {Prompt} prompt @param {Answer} answer */
  answer(prompt, answer) {
    return this.#reply("answer", { prompt: prompt.id, answer });
  }

  /** Takes back the action that a `cancellable` prompt belongs to. @param {Prompt} prompt */
  cancel(prompt) {
    return this.#reply("cancel", { prompt: prompt.id });
  }

  /**
   * What the game's best bot would answer, if you face only bots. Undefined if the prompt has gone.
   * @param {Prompt} prompt @returns {Promise<Answer | undefined>}
   */
  async hint({ id }) {
    const open = () => this.prompt?.id === id;
    const state = () => (this.features.hint?.prompt === id ? this.features.hint : {});
    if (open()) await this.call("hint.ask", { prompt: id });
    await this.until(() => !open() || state().answer != null || state().failed);
    if (open() && state().failed) throw new Refusal("fault", "The bot could not work out a hint.");
    return open() ? state().answer : undefined;
  }

  /** Agrees to start. Gives the fresh randomness that it sent for the dice. */
  async ready() {
    const randomness = randomHex();
    await this.deliver("ready", { randomness });
    return randomness;
  }

  /** Gives up the game. */
  async concede() {
    await this.deliver("concede");
  }

  /** Stops following the room. Before the game has begun, this frees your seat too. */
  async leave() {
    try {
      await this.deliver("leave");
    } catch (error) {
      if (error !== this.refusal) throw error;
    }
  }

  /** Sends one of the game's commands. @param {string} name @param {object} [parameters] */
  async command(name, parameters) {
    await this.deliver("command", { name, arguments: parameters });
  }

  /** Asks the room's game something. @param {string} name @param {object} [parameters] @returns {Promise<any>} */
  async query(name, parameters) {
    return (await this.deliver("query", { name, arguments: parameters })).value;
  }

  /** Uses one of the room's features, as in `call("chat.say", { text: "Hello" })`. @param {string} name @param {object} [parameters] @returns {Promise<any>} */
  async call(name, parameters) {
    return (await this.deliver("call", { name, arguments: parameters })).value;
  }

  /** The stored updates of this view, oldest first. @returns {AsyncGenerator<Update, void>} */
  async *history(after = 0) {
    for (;;) {
      const { updates } = await this.deliver("history", { after });
      if (!updates.length) return;
      after = updates.at(-1).seq;
      yield* updates;
    }
  }

  /** @override */
  async enter() {
    await super.enter(this.#presence.watch_code);
    if (this.refusal) this.stop();
  }

  /** @override @param {Message} message */
  receive(message) {
    if (!this.apply(message)) return;
    if (message.type === "left") this.stop();
    if (message.type === "room") [this.#presence, this.watching] = [message, message.seat === undefined];
    const events = /** @type {Event[]} */ (message.type === "update" ? message.events : []);
    this.events.push(...events);
    this.events.splice(0, this.events.length - EVENTS_KEPT);
    this.onChange(events);
  }

  /** @param {"answer" | "cancel"} type @param {{prompt?: number, answer?: Answer}} fields */
  async #reply(type, fields) {
    try {
      return await this.move(type, fields);
    } catch (error) {
      if (this.#offered === fields.prompt) this.#offered = undefined;
      this.connection.changed();
      if (this.info.paused && refusedAs(error, "out_of_turn")) return false;
      throw error;
    }
  }
}
