// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
import { Refusal } from "./refusal.js";
import type { Error as ErrorMessage, Hello, Welcome } from "../protocol.js";
/** A subclass says who is connecting, in `hello`, `welcomed` and `refused`. */
export declare class Connection {
    #private;
    url: string;
    online: boolean;
    /** Why it has stopped trying to connect. @type {Refusal | undefined} */
    failure: Refusal | undefined;
    /** Each gets the messages that are not replies, and `welcome` after every connection. @type {Set<(message: any) => void>} */
    listeners: Set<(message: any) => void>;
    /** @param {string} url */
    constructor(url: string);
    /** Who to connect as. @returns {Pick<Hello, "name" | "token" | "password">} */
    hello(): Pick<Hello, "name" | "token" | "password">;
    /** Runs before the listeners hear of it. @param {Welcome} _welcome */
    welcomed(_welcome: Welcome): void;
    /** The server's reply to `hello` was an error. @param {ErrorMessage} error */
    refused({ code, message }: ErrorMessage): void;
    connect(): void;
    /** Gives up this socket, and connects again after a pause. @param {string} [_reason] */
    drop(_reason?: string): void;
    /** Stays away until the next `connect`. @param {Refusal} failure What those who wait are told. */
    close(failure: Refusal): void;
    /** Sends a message that needs no reply, unless there is no connection. @param {string} type @param {object} fields */
    send(type: string, fields: object): void;
    /** One try, which is refused as `offline` if the connection is or gets lost. @param {string} type @param {object} [fields] @returns {Promise<any>} */
    request(type: string, fields?: object): Promise<any>;
    /**
     * A request that waits for a connection, and is sent again after a lost one if that is safe.
     * @param {string} type @param {object} [fields] @param {() => unknown} [ready] What else it waits for.
     * @returns {Promise<any>}
     */
    deliver(type: string, fields?: object, ready?: () => unknown): Promise<any>;
    /** Waits until the condition holds. It is tried after each change. @param {() => unknown} condition */
    until(condition: () => unknown): Promise<void>;
    /** Runs after each message, and when the connection is lost. */
    changed(): void;
    /** Tells the listeners. @param {object} message */
    announce(message: object): void;
}
