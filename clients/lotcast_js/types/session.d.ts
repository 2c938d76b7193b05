// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
import { Connection } from "./connection.js";
import { Refusal } from "./refusal.js";
import type { Error as ErrorMessage, Hello, Welcome } from "../protocol.js";
export declare class Session extends Connection {
    #private;
    patienceMs: number;
    /** The latest one. @type {Welcome | undefined} */
    welcome: Welcome | undefined;
    /** @param {string} url @param {Pick<Hello, "name" | "token" | "password">} identity @param {number} patience In seconds. */
    constructor(url: string, identity: Pick<Hello, "name" | "token" | "password">, patience: number);
    /** @override */
    hello(): Pick<Hello, "name" | "password" | "token">;
    /** @override @param {Welcome} welcome */
    welcomed(welcome: Welcome): void;
    /** @override @param {ErrorMessage} error */
    refused(error: ErrorMessage): void;
    /** A first connection that fails is more likely a wrong address than a restart. @override */
    drop(reason?: string): void;
    /** @override @param {Refusal} failure */
    close(failure: Refusal): void;
}
