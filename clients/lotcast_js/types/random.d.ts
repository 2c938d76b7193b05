// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
/** 128 random bits. */
export declare function randomHex(): string;
