// A bare WebSocket client that hands over payloads undecoded, so that the generator outruns every server.

import { connect } from "node:net";

export const HOST = "127.0.0.1";
export const TEXT = 1;
export const BINARY = 2;
export const PING = 9;
const PONG = 10;
const MASK = [0x37, 0xfa, 0x21, 0x3d];
const readBuffer = Buffer.alloc(1 << 18);

/**
 * @param {number} opcode
 * @param {string | Uint8Array | number[]} content Under 64 KiB.
 */
export function frame(opcode, content) {
  const payload = Buffer.from(content);
  const { length } = payload;
  for (let at = 0; at < length; at++) payload[at] ^= MASK[at & 3];
  const size = length < 126 ? [128 | length] : [128 | 126, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([128 | opcode, ...size, ...MASK]), payload]);
}

export class Socket {
  /** @type {(buffer: Buffer, start: number, end: number, bytesOnWire: number) => void} */
  onMessage = () => {};
  onOpen = () => {};
  onPong = () => {};
  #open = false;
  /** @type {Buffer | null} */
  #unread = null;

  /**
   * @param {number} port
   * @param {string} path
   */
  constructor(port, path) {
    const onread = { buffer: readBuffer, callback: (/** @type {number} */ length) => this.#read(length) };
    this.tcp = connect({ host: HOST, port, noDelay: true, onread });
    this.tcp.on("close", () => {
      throw new Error("The server dropped a connection.");
    });
    this.tcp.write(
      `GET ${path} HTTP/1.1\r\nHost: ${HOST}:${port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n` +
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n",
    );
  }

  /**
   * @param {number} opcode
   * @param {string | Uint8Array | number[]} content
   */
  send(opcode, content) {
    this.tcp.write(frame(opcode, content));
  }

  /** @param {number} length */
  #read(length) {
    const buffer = this.#unread ? Buffer.concat([this.#unread, readBuffer.subarray(0, length)]) : readBuffer;
    const end = this.#unread ? buffer.length : length;
    let at = this.#open ? 0 : this.#handshake(buffer.subarray(0, end));
    while (this.#open && end - at >= 2) {
      const short = buffer[at + 1] & 127;
      const start = at + (short < 126 ? 2 : short === 126 ? 4 : 10);
      if (start > end) break;
      const size = short < 126 ? short : short === 126 ? buffer.readUInt16BE(at + 2) : buffer.readUInt32BE(at + 6);
      if (start + size > end) break;
      const opcode = buffer[at] & 15;
      if (opcode === PING) this.send(PONG, buffer.subarray(start, start + size));
      else if (opcode === PONG) this.onPong();
      else if (opcode <= BINARY) this.onMessage(buffer, start, start + size, start + size - at);
      at = start + size;
    }
    this.#unread = at < end ? Buffer.from(buffer.subarray(at, end)) : null;
    return true;
  }

  /**
   * @param {Buffer} response
   * @returns {number} How many bytes it used.
   */
  #handshake(response) {
    const blankLine = response.indexOf("\r\n\r\n");
    if (blankLine < 0) return 0;
    if (!response.includes("HTTP/1.1 101")) throw new Error(`The handshake failed: ${response}`);
    this.#open = true;
    this.onOpen();
    return blankLine + 4;
  }
}
