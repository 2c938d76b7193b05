/** What browsers and Node 22 have built in. `node.js` fills the gaps of older versions of Node. */
export const platform = { WebSocket: globalThis.WebSocket, crypto: globalThis.crypto };
