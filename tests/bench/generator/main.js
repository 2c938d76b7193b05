// The load generator. It reads a `Target` on standard input and prints its figures, both as JSON.

import { json } from "node:stream/consumers";
import { crowd, duels } from "./duels.js";
import { alternating, idle, play, spectators } from "./relay.js";

/**
 * @typedef {object} Target A server on loopback, and the load to put on it.
 * @property {keyof typeof LOADS} load
 * @property {keyof typeof import("./protocols.js").PROTOCOLS} protocol
 * @property {number} port
 * @property {number} pid
 * @property {unknown[]} decks
 */

const LOADS = { play, alternating, spectators, idle, duels, crowd };

const target = /** @type {Target} */ (await json(process.stdin));
console.log(JSON.stringify(await LOADS[target.load](target)));
process.exit(0);
