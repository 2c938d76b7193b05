// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
/** @import { Distribute, Pick, Prompt } from "../protocol.js" */
/** @import { Answer } from "./room.js" */
import type { Prompt } from "../protocol.js";
import type { Answer } from "./room.js";
/**
 * A legal answer to any prompt. So that games go somewhere, it passes only one time in ten while it can do more.
 * @param {Prompt} prompt @param {() => number} [random] From 0 up to 1. @returns {Answer}
 */
export declare function randomAnswer(prompt: Prompt, random?: () => number): Answer;
