// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
export { randomAnswer } from "./answers.js";
export { Client, connect } from "./client.js";
export { patched } from "./patch.js";
export { Refusal } from "./refusal.js";
export { Room } from "./room.js";
import type { Narration } from "./follower.js";
export type Option = import("../protocol.js").Option;
export type Prompt = import("../protocol.js").Prompt;
export type Result = import("../protocol.js").Result;
export type RoomInfo = import("../protocol.js").RoomInfo;
export type Answer = import("./room.js").Answer;
export type SeatedRoom<View = any, Event = Narration> = import("./client.js").SeatedRoom<View, Event>;
/** @import { Narration } from "./follower.js" */
/** @typedef {import("../protocol.js").Option} Option */
/** @typedef {import("../protocol.js").Prompt} Prompt */
/** @typedef {import("../protocol.js").Result} Result */
/** @typedef {import("../protocol.js").RoomInfo} RoomInfo */
/** @typedef {import("./room.js").Answer} Answer */
/**
 * @template [View=any]
 * @template [Event=Narration]
 * @typedef {import("./client.js").SeatedRoom<View, Event>} SeatedRoom
 */
