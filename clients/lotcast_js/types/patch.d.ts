// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
/** @import { Op } from "../protocol.js" */
import type { Op } from "../protocol.js";
/**
 * Applies the protocol's part of RFC 6902. The old document is left as it was, and shares
 * what did not change, so a replay can keep every moment cheaply.
 * @param {any} document @param {Op[]} ops @returns {any}
 */
export declare function patched(document: any, ops: Op[]): any;
