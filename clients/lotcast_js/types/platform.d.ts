// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
/** What browsers and Node 22 have built in. `node.js` fills the gaps of older versions of Node. */
export declare const platform: {
    WebSocket: {
        new (url: string | URL, protocols?: string | string[]): WebSocket;
        prototype: WebSocket;
        readonly CONNECTING: 0;
        readonly OPEN: 1;
        readonly CLOSING: 2;
        readonly CLOSED: 3;
    };
    crypto: Crypto;
};
