// Reads the addresses and invitations that people pass around.

/** The WebSocket of the server at either of the addresses that it prints. @param {string} address */
export function socketAddress(address) {
  if (!/^(http|ws)s?:\/\/[^/]/i.test(address))
    throw new TypeError(`The server's address must look like ws://127.0.0.1:8765/ws, not ${address}.`);
  const { protocol, host, pathname } = new URL(address);
  return `${protocol.replace("http", "ws")}//${host}${pathname.replace(/\/$/, "/ws")}`;
}

/** @param {string} socket The WebSocket's address. @param {string} path */
export function pageAddress(socket, path) {
  return new URL(path, socket.replace("ws", "http")).href;
}

/** @param {string} invitation `ROOM`, `ROOM/CODE`, or a link from the browser client. */
export function readInvitation(invitation) {
  if (typeof invitation !== "string") throw new TypeError(`An invitation is a string, not ${invitation}.`);
  const [path, fields] = invitation
    .trim()
    .replace(/.*#\/\w+\//, "")
    .split("?");
  const [room, code] = path.split("/");
  return { room, code: code || new URLSearchParams(fields).get("code") || undefined };
}
