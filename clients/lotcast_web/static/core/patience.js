// Requests that a screen cannot do without, sent again while the server says "later".
import { retrying } from "/sdk/refusal.js";
import { toast } from "../ui/overlays.js";

/**
 * @template T
 * @param {() => Promise<T>} send @param {() => boolean} wanted Whether the reply still matters.
 * @returns {Promise<T | undefined>} Undefined once it does not.
 */
export function patiently(send, wanted) {
  return retrying(send, wanted, ({ message }) => toast(message));
}
