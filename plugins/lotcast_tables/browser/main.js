// What the tables plugin adds to the browser client.
import { awayStrip } from "./away.js";
import { calls } from "./calling.js";
/** @import { Extension } from "/web/types.js" */

export const stylesheets = [import.meta.resolve("./calling.css")];

/** @type {Extension["slots"]} */
export const slots = { banner: calls, strips: awayStrip };
