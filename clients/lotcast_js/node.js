// What Node imports in place of index.js. Before version 22 it has no WebSocket, and version 18 has no global `crypto`.
import { webcrypto } from "node:crypto";
import { createRequire } from "node:module";
import { platform } from "./platform.js";

export * from "./index.js";

platform.crypto ??= /** @type {Crypto} */ (webcrypto);
try {
  platform.WebSocket ??= createRequire(import.meta.url)("ws");
} catch (error) {
  // `connect` says what to install. The rest of the SDK needs no socket.
  if (/** @type {NodeJS.ErrnoException} */ (error).code !== "MODULE_NOT_FOUND") throw error;
}
