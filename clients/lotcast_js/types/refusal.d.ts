// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
/** The same request may work later. */
export declare const PASSING: string[];
/** The server's refusal, or the loss of the connection. `message` is a sentence to show to a person. */
export declare class Refusal extends Error {
    /** One of the protocol's error codes, or `offline`, `unreachable`, `closed` or `left`. */
    code: string;
    name: string;
    /** @param {string} code @param {string} message */
    constructor(code: string, message: string);
}
/** Whether an error is a refusal with one of those codes. @param {unknown} error @param {string[]} codes */
export declare function refusedAs(error: unknown, ...codes: string[]): boolean;
/**
 * Sends a request again while the server says "later".
 * @template T
 * @param {() => Promise<T>} send @param {() => boolean} wanted Whether the reply still matters.
 * @param {(refusal: Refusal) => void} onWait
 * @returns {Promise<T | undefined>} Undefined once it does not.
 */
export declare function retrying<T>(send: () => Promise<T>, wanted: () => boolean, onWait: (refusal: Refusal) => void): Promise<T | undefined>;
