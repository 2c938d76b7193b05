// One room's state, kept up to date across lost connections.
import { patched } from "./patch.js";
import { Refusal, refusedAs, retrying } from "./refusal.js";
/** @import { Connection } from "./connection.js" */
/** @import { Message, Prompt, Result } from "./protocol.js" */

/** @typedef {{type: string, text: string, [field: string]: any}} Narration An event of any game. */

/** @template [View=any] */
export class Follower {
  /** Your place in `info.players`. A spectator has none. @type {number | undefined} */
  seat;
  /** The number of the latest update. @type {number | undefined} */
  seq;
  /** The game as you may see it, and `{}` until it begins. Each update makes a new object. @type {View} */
  view = /** @type {View} */ ({});
  /** What you are being asked. @type {Prompt | undefined} */
  prompt;
  /** The seats that are being asked something. @type {number[]} */
  waiting = [];
  /** @type {Result | undefined} */
  result;
  /** The state of the room's clock, chat and so on, by name. @type {Record<string, any>} */
  features = {};
  /** Why the room is not being followed. @type {Refusal | undefined} */
  refusal;
  /** Whether the server has let the latest socket into the room. */
  entered = false;
  stopped = false;
  #entries = 0;

  /** @param {any} message */
  #listener = (message) => {
    if (message.type === "welcome") this.enter();
    if ((message.room ?? message.info?.room) !== this.id) return;
    this.entered ||= message.type === "room";
    this.receive(message);
  };

  /** @param {Connection} connection @param {string} id @param {boolean} watching */
  constructor(connection, id, watching) {
    this.connection = connection;
    this.id = id;
    this.watching = watching;
    connection.listeners.add(this.#listener);
  }

  /** Stops listening, without telling the server. */
  stop() {
    this.stopped = true;
    this.connection.listeners.delete(this.#listener);
  }

  /** Asks for what has been missed. It runs after every connection. @param {string} [code] A spectator's invitation code. */
  async enter(code) {
    const entry = ++this.#entries;
    const wanted = () => entry === this.#entries && !this.stopped;
    const [type, fields] = this.watching ? ["watch", { code }] : ["resume", {}];
    const send = () => this.connection.request(type, { room: this.id, seq: this.seq, ...fields });
    this.entered = false;
    try {
      if (await retrying(send, wanted, (refusal) => this.delayed(refusal))) this.refusal = undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== "offline") this.refusal = error;
    }
    this.connection.changed();
  }

  /** The server cannot let it in yet, and will be asked again. @param {Refusal} _refusal */
  delayed(_refusal) {}

  /** Gets each message about the room. @param {Message} message */
  receive(message) {
    this.apply(message);
  }

  /** False for an update that does not follow the last, and so is passed over. @param {Message} message */
  apply(message) {
    if (message.type === "room") this.seat = message.seat;
    else if (message.type === "feature") this.features[message.name] = message.state;
    else if (message.type === "feature_patch")
      this.features[message.name] = patched(this.features[message.name], message.ops);
    else if (message.type === "left") this.refusal = new Refusal("left", "You are no longer in this room.");
    else if (message.type === "snapshot" || message.type === "update") {
      if (message.type === "update" && this.seq !== message.seq - 1) return false;
      const { seq, prompt, waiting, result } = message;
      const view = message.type === "update" ? patched(this.view, message.ops) : message.view;
      Object.assign(this, { view, seq, prompt, waiting, result });
    }
    return true;
  }

  /** A request about the room, which waits until the connection is back in it. @param {string} type @param {object} [fields] */
  deliver(type, fields) {
    return this.connection.deliver(type, { room: this.id, ...fields }, () => {
      if (this.refusal) throw this.refusal;
      return this.entered;
    });
  }

  /**
   * True once the server has stored this very answer or cancel, and false if the prompt had gone.
   * The next prompt would be no proof, since another connection to the seat may have answered first.
   * @param {"answer" | "cancel"} type @param {{prompt?: number, answer?: unknown}} fields
   */
  async move(type, fields) {
    try {
      await this.deliver(type, fields);
      return true;
    } catch (error) {
      if (refusedAs(error, "late", "finished")) return false;
      throw error;
    }
  }
}
