// A user of a server, and the rooms that they follow.
import { pageAddress, readInvitation, socketAddress } from "./addresses.js";
import { platform } from "./platform.js";
import { Refusal } from "./refusal.js";
import { Room } from "./room.js";
import { Session } from "./session.js";
/** @import { Narration } from "./follower.js" */
/** @import { Create, ListRooms, Message, Request, RoomInfo, Welcome } from "./protocol.js" */

/**
 * @typedef {object} ConnectOptions
 * @property {string} [name] A new guest's name.
 * @property {string} [token] An earlier `client.welcome.token`, or a pairing code, to be that user again.
 * @property {string} [password] The server's join password, if it has one.
 * @property {number} [patience] For how many seconds to try to get a lost connection back. The default is 60.
 */
/**
 * @template [View=any]
 * @template [Event=Narration]
 * @typedef {Room<View, Event> & {readonly seat: number}} SeatedRoom
 */
/** @typedef {{ready?: boolean}} Seating With `ready: false`, the game waits for your `room.ready()`. */

const NO_WEBSOCKET = "This version of Node has no WebSocket. Run `npm install ws`, or use Node 22 or later.";

/** Connects to a server, such as `ws://127.0.0.1:8765/ws`. @param {string} url @param {ConnectOptions} [options] */
export async function connect(url, { name, token, password, patience = 60, ...unknown } = {}) {
  const [misspelt] = Object.keys(unknown);
  if (misspelt) throw new TypeError(`connect takes name, token, password and patience, not ${misspelt}.`);
  if (!platform.WebSocket) throw new Error(NO_WEBSOCKET);
  const session = new Session(socketAddress(url), { name, token, password }, patience);
  session.connect();
  await session.until(() => session.welcome);
  return new Client(session);
}

/** What `connect` gives. It keeps a Node program running until `close`. */
export class Client {
  #session;
  /** @type {Map<string, Room<any, any>>} */
  #rooms = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    // A room's first messages come before the reply to the request that enters it. The new room hears this one too.
    this.listen((message) => {
      if (message.type === "left") this.#rooms.delete(message.room);
      if (message.type === "room" && (this.#rooms.get(message.info.room)?.stopped ?? true))
        this.#rooms.set(message.info.room, new Room(session, message));
    });
  }

  /** Your `user` id, `name` and `token`, and the server's `games`, as of the latest connection. */
  get welcome() {
    return /** @type {Welcome} */ (this.#session.welcome);
  }

  /** False while it is reconnecting, and once it has closed. */
  get online() {
    return this.#session.online;
  }

  /** Disconnects. Your seats are kept. */
  close() {
    this.#session.close(new Refusal("closed", "The client was closed."));
  }

  /**
   * Opens a room and sits down. Its game begins once every seat is taken.
   * @template [View=any]
   * @template [Event=Narration]
   * @param {string} game @param {Omit<Create, "type" | "id" | "game"> & Seating} [settings]
   * @returns {Promise<SeatedRoom<View, Event>>}
   */
  async create(game, { ready, ...settings } = {}) {
    return this.#sit(await this.request("create", { game, ...settings }), ready);
  }

  /**
   * Takes a seat.
   * @template [View=any]
   * @template [Event=Narration]
   * @param {string} invitation @param {{entry?: unknown} & Seating} [settings]
   * @returns {Promise<SeatedRoom<View, Event>>}
   */
  async join(invitation, { ready, ...settings } = {}) {
    return this.#sit(await this.request("join", { ...readInvitation(invitation), ...settings }), ready);
  }

  /**
   * Sits with whoever wants the same game and options, or waits for them.
   * @template [View=any]
   * @template [Event=Narration]
   * @param {string} game @param {{entry?: unknown, options?: object} & Seating} [settings]
   * @returns {Promise<SeatedRoom<View, Event>>}
   */
  async quickMatch(game, { ready, ...settings } = {}) {
    return this.#sit(await this.call("quick.match", { game, ...settings }), ready);
  }

  /**
   * Returns to a seat of this user's.
   * @template [View=any]
   * @template [Event=Narration]
   * @param {string} id The room's. @param {Seating} [settings]
   * @returns {Promise<SeatedRoom<View, Event>>}
   */
  async resume(id, { ready } = {}) {
    return this.#sit(await this.request("resume", { room: id }), ready);
  }

  /**
   * Follows a room's public view.
   * @template [View=any]
   * @template [Event=Narration]
   * @param {string} invitation
   * @returns {Promise<Room<View, Event>>}
   */
  async watch(invitation) {
    return this.#sit(await this.request("watch", readInvitation(invitation)), false);
  }

  /** The public rooms, or with `mine` those where you have a seat, newest first. @param {Pick<ListRooms, "game" | "status" | "mine">} [filter] @returns {AsyncGenerator<RoomInfo, void>} */
  async *rooms(filter) {
    /** @type {number | undefined} */
    let before;
    do {
      const page = await this.request("list", { ...filter, before });
      yield* page.rooms;
      before = page.next;
    } while (before !== undefined);
  }

  /** A game's reference data, such as its cards and ready decks. @param {string} game @returns {Promise<any>} */
  async catalogue(game) {
    await this.#session.until(() => this.online);
    const url = pageAddress(this.#session.url, `games/${encodeURIComponent(game)}/catalogue.json`);
    /** @param {Error} error */
    const fail = ({ message }) => Promise.reject(new Refusal("unavailable", `${url} could not be fetched: ${message}`));
    const response = await fetch(url).catch(fail);
    if (response.status === 404) throw new Refusal("not_found", `This server has no game called ${game}.`);
    return response.ok ? response.json().catch(fail) : fail(new Error(`HTTP ${response.status}`));
  }

  /** Asks a game something. @param {string} game @param {string} name @param {object} [parameters] @returns {Promise<any>} */
  async query(game, name, parameters) {
    return (await this.request("query", { game, name, arguments: parameters })).value;
  }

  /** Makes one of the plugins' calls that need no room. @param {string} name @param {Record<string, unknown>} [parameters] @returns {Promise<any>} */
  async call(name, parameters) {
    return (await this.request("call", { name, arguments: parameters })).value;
  }

  /**
   * Sends any request of the protocol, and gives its reply.
   * @template {Exclude<Request["type"], "hello">} Type
   * @param {Type} type @param {Omit<Extract<Request, {type: Type}>, "type" | "id">} [fields]
   * @returns {Promise<any>}
   */
  request(type, fields) {
    return this.#session.deliver(type, fields);
  }

  /** Hears the messages that are not replies, and `welcome` after each reconnection. Gives a function that stops it. @param {(message: Message) => void} listener */
  listen(listener) {
    this.#session.listeners.add(listener);
    return () => void this.#session.listeners.delete(listener);
  }

  /** @param {{room: string}} reply */
  async #sit({ room: id }, ready = true) {
    const room = this.#rooms.get(id);
    if (!room) throw new Refusal("left", "You are no longer in this room.");
    if (ready && room.info.status === "waiting" && !room.info.parked) await room.ready();
    return /** @type {SeatedRoom<any, any>} */ (room);
  }
}
