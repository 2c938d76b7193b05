// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
import { Room } from "./room.js";
import { Session } from "./session.js";
import type { Narration } from "./follower.js";
import type { Create, ListRooms, Message, Request, RoomInfo, Welcome } from "../protocol.js";
export type ConnectOptions = {
    /**
     * A new guest's name.
     */
    name?: string;
    /**
     * An earlier `client.welcome.token`, or a pairing code, to be that user again.
     */
    token?: string;
    /**
     * The server's join password, if it has one.
     */
    password?: string;
    /**
     * For how many seconds to try to get a lost connection back. The default is 60.
     */
    patience?: number;
};
export type SeatedRoom<View = any, Event = Narration> = Room<View, Event> & {
    readonly seat: number;
};
export type Seating = {
    ready?: boolean;
};
/** Connects to a server, such as `ws://127.0.0.1:8765/ws`. @param {string} url @param {ConnectOptions} [options] */
export declare function connect(url: string, { name, token, password, patience, ...unknown }?: ConnectOptions): Promise<Client>;
/** What `connect` gives. It keeps a Node program running until `close`. */
export declare class Client {
    #private;
    /** @param {Session} session */
    constructor(session: Session);
    /** Your `user` id, `name` and `token`, and the server's `games`, as of the latest connection. */
    get welcome(): Welcome;
    /** False while it is reconnecting, and once it has closed. */
    get online(): boolean;
    /** Disconnects. Your seats are kept. */
    close(): void;
    /**
     * Opens a room and sits down. Its game begins once every seat is taken.
     * @template [View=any]
     * @template [Event=Narration]
     * @param {string} game @param {Omit<Create, "type" | "id" | "game"> & Seating} [settings]
     * @returns {Promise<SeatedRoom<View, Event>>}
     */
    create<View = any, Event = Narration>(game: string, { ready, ...settings }?: Omit<Create, "type" | "id" | "game"> & Seating): Promise<SeatedRoom<View, Event>>;
    /**
     * Takes a seat.
     * @template [View=any]
     * @template [Event=Narration]
     * @param {string} invitation @param {{entry?: unknown} & Seating} [settings]
     * @returns {Promise<SeatedRoom<View, Event>>}
     */
    join<View = any, Event = Narration>(invitation: string, { ready, ...settings }?: {
        entry?: unknown;
    } & Seating): Promise<SeatedRoom<View, Event>>;
    /**
     * Sits with whoever wants the same game and options, or waits for them.
     * @template [View=any]
     * @template [Event=Narration]
     * @param {string} game @param {{entry?: unknown, options?: object} & Seating} [settings]
     * @returns {Promise<SeatedRoom<View, Event>>}
     */
    quickMatch<View = any, Event = Narration>(game: string, { ready, ...settings }?: {
        entry?: unknown;
        options?: object;
    } & Seating): Promise<SeatedRoom<View, Event>>;
    /**
     * Returns to a seat of this user's.
     * @template [View=any]
     * @template [Event=Narration]
     * @param {string} id The room's. @param {Seating} [settings]
     * @returns {Promise<SeatedRoom<View, Event>>}
     */
    resume<View = any, Event = Narration>(id: string, { ready }?: Seating): Promise<SeatedRoom<View, Event>>;
    /**
     * Follows a room's public view.
     * @template [View=any]
     * @template [Event=Narration]
     * @param {string} invitation
     * @returns {Promise<Room<View, Event>>}
     */
    watch<View = any, Event = Narration>(invitation: string): Promise<Room<View, Event>>;
    /** The public rooms, or with `mine` those where you have a seat, newest first. @param {Pick<ListRooms, "game" | "status" | "mine">} [filter] @returns {AsyncGenerator<RoomInfo, void>} */
    rooms(filter?: Pick<ListRooms, "game" | "status" | "mine">): AsyncGenerator<RoomInfo, void>;
    /** A game's reference data, such as its cards and ready decks. @param {string} game @returns {Promise<any>} */
    catalogue(game: string): Promise<any>;
    /** Asks a game something. @param {string} game @param {string} name @param {object} [parameters] @returns {Promise<any>} */
    query(game: string, name: string, parameters?: object): Promise<any>;
    /** Makes one of the plugins' calls that need no room. @param {string} name @param {Record<string, unknown>} [parameters] @returns {Promise<any>} */
    call(name: string, parameters?: Record<string, unknown>): Promise<any>;
    /**
     * Sends any request of the protocol, and gives its reply.
     * @template {Exclude<Request["type"], "hello">} Type
     * @param {Type} type @param {Omit<Extract<Request, {type: Type}>, "type" | "id">} [fields]
     * @returns {Promise<any>}
     */
    request<Type extends Exclude<Request["type"], "hello">>(type: Type, fields?: Omit<Extract<Request, {
        type: Type;
    }>, "type" | "id">): Promise<any>;
    /** Hears the messages that are not replies, and `welcome` after each reconnection. Gives a function that stops it. @param {(message: Message) => void} listener */
    listen(listener: (message: Message) => void): () => undefined;
}
