// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
import { Refusal } from "./refusal.js";
import type { Connection } from "./connection.js";
import type { Message, Prompt, Result } from "../protocol.js";
export type Narration = {
    type: string;
    text: string;
    [field: string]: any;
};
/** @import { Connection } from "./connection.js" */
/** @import { Message, Prompt, Result } from "../protocol.js" */
/** @typedef {{type: string, text: string, [field: string]: any}} Narration An event of any game. */
/** @template [View=any] */
export declare class Follower<View = any> {
    #private;
    connection: Connection;
    id: string;
    watching: boolean;
    /** Your place in `info.players`. A spectator has none. @type {number | undefined} */
    seat: number | undefined;
    /** The number of the latest update. @type {number | undefined} */
    seq: number | undefined;
    /** The game as you may see it, and `{}` until it begins. Each update makes a new object. @type {View} */
    view: View;
    /** What you are being asked. @type {Prompt | undefined} */
    prompt: Prompt | undefined;
    /** The seats that are being asked something. @type {number[]} */
    waiting: number[];
    /** @type {Result | undefined} */
    result: Result | undefined;
    /** The state of the room's clock, chat and so on, by name. @type {Record<string, any>} */
    features: Record<string, any>;
    /** Why the room is not being followed. @type {Refusal | undefined} */
    refusal: Refusal | undefined;
    /** Whether the server has let the latest socket into the room. */
    entered: boolean;
    stopped: boolean;
    /** @param {Connection} connection @param {string} id @param {boolean} watching */
    constructor(connection: Connection, id: string, watching: boolean);
    /** Stops listening, without telling the server. */
    stop(): void;
    /** Asks for what has been missed. It runs after every connection. @param {string} [code] A spectator's invitation code. */
    enter(code?: string): Promise<void>;
    /** The server cannot let it in yet, and will be asked again. @param {Refusal} _refusal */
    delayed(_refusal: Refusal): void;
    /** Gets each message about the room. @param {Message} message */
    receive(message: Message): void;
    /** False for an update that does not follow the last, and so is passed over. @param {Message} message */
    apply(message: Message): boolean;
    /** A request about the room, which waits until the connection is back in it. @param {string} type @param {object} [fields] */
    deliver(type: string, fields?: object): Promise<any>;
    /**
     * True once the server has stored this very answer or cancel, and false if the prompt had gone.
     * The next prompt would be no proof, since another connection to the seat may have answered first.
     * @param {"answer" | "cancel"} type @param {{prompt?: number, answer?: unknown}} fields
     */
    move(type: "answer" | "cancel", fields: {
        prompt?: number;
        answer?: unknown;
    }): Promise<boolean>;
}
