// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
import { Follower } from "./follower.js";
import type { Connection } from "./connection.js";
import type { Narration } from "./follower.js";
import type { Message, Presence, Prompt, Result, RoomInfo, Update } from "../protocol.js";
export type Answer = number[] | number | string;
/**
 * A room that a `Client` follows: its view and prompt as they stand, and all that can be done in it.
 * @template [View=any]
 * @template [Event=Narration]
 * @extends {Follower<View>}
 */
export declare class Room<View = any, Event = Narration> extends Follower<View> {
    #private;
    /** The latest 1,000 events, oldest first. @type {Event[]} */
    events: Event[];
    /** Runs after each change to the room, with the events that came with it. @type {(events: Event[]) => void} */
    onChange: (events: Event[]) => void;
    /** @param {Connection} connection @param {Presence} presence */
    constructor(connection: Connection, presence: Presence);
    /** The room's game, status, players and settings. @returns {RoomInfo} */
    get info(): RoomInfo;
    /** What someone else needs in order to join or watch. */
    get invitation(): string;
    /** What lets someone watch, and never take a seat. */
    get watchInvitation(): string;
    /** Waits until the condition holds. It is tried after each change. @param {() => unknown} condition */
    until(condition: () => unknown): Promise<void>;
    /** Waits for the game to end. @returns {Promise<Result>} */
    finished(): Promise<Result>;
    /** Each of your prompts, until the game ends. One comes again if its answer was refused. @returns {AsyncGenerator<Prompt, void>} */
    prompts(): AsyncGenerator<Prompt, void>;
    /** True once the answer is stored, and false if it came too late. @param {Prompt} prompt @param {Answer} answer */
    answer(prompt: Prompt, answer: Answer): Promise<boolean>;
    /** Takes back the action that a `cancellable` prompt belongs to. @param {Prompt} prompt */
    cancel(prompt: Prompt): Promise<boolean>;
    /**
     * What the game's best bot would answer, if you face only bots. Undefined if the prompt has gone.
     * @param {Prompt} prompt @returns {Promise<Answer | undefined>}
     */
    hint({ id }: Prompt): Promise<Answer | undefined>;
    /** Agrees to start. Gives the fresh randomness that it sent for the dice. */
    ready(): Promise<string>;
    /** Gives up the game. */
    concede(): Promise<void>;
    /** Stops following the room. Before the game has begun, this frees your seat too. */
    leave(): Promise<void>;
    /** Sends one of the game's commands. @param {string} name @param {object} [parameters] */
    command(name: string, parameters?: object): Promise<void>;
    /** Asks the room's game something. @param {string} name @param {object} [parameters] @returns {Promise<any>} */
    query(name: string, parameters?: object): Promise<any>;
    /** Uses one of the room's features, as in `call("chat.say", { text: "Hello" })`. @param {string} name @param {object} [parameters] @returns {Promise<any>} */
    call(name: string, parameters?: object): Promise<any>;
    /** The stored updates of this view, oldest first. @returns {AsyncGenerator<Update, void>} */
    history(after?: number): AsyncGenerator<Update, void>;
    /** @override */
    enter(): Promise<void>;
    /** @override @param {Message} message */
    receive(message: Message): void;
}
