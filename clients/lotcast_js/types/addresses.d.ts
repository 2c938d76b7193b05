// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
/** The WebSocket of the server at either of the addresses that it prints. @param {string} address */
export declare function socketAddress(address: string): string;
/** @param {string} socket The WebSocket's address. @param {string} path */
export declare function pageAddress(socket: string, path: string): string;
/** @param {string} invitation `ROOM`, `ROOM/CODE`, or a link from the browser client. */
export declare function readInvitation(invitation: string): {
    room: string;
    code: string | undefined;
};
