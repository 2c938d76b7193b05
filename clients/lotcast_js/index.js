// The JavaScript SDK, which docs/javascript.md describes.
export { randomAnswer } from "./answers.js";
export { Client, connect } from "./client.js";
export { patched } from "./patch.js";
export { Refusal } from "./refusal.js";
export { Room } from "./room.js";

/** @import { Narration } from "./follower.js" */
/** @typedef {import("./protocol.js").Option} Option */
/** @typedef {import("./protocol.js").Prompt} Prompt */
/** @typedef {import("./protocol.js").Result} Result */
/** @typedef {import("./protocol.js").RoomInfo} RoomInfo */
/** @typedef {import("./room.js").Answer} Answer */
/**
 * @template [View=any]
 * @template [Event=Narration]
 * @typedef {import("./client.js").SeatedRoom<View, Event>} SeatedRoom
 */
