const PAUSE_MS = 1000;
/** The same request may work later. */
export const PASSING = ["limited", "unavailable"];

/** The server's refusal, or the loss of the connection. `message` is a sentence to show to a person. */
export class Refusal extends Error {
  name = "Refusal";

  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    /** One of the protocol's error codes, or `offline`, `unreachable`, `closed` or `left`. */
    this.code = code;
  }
}

/** Whether an error is a refusal with one of those codes. @param {unknown} error @param {string[]} codes */
export function refusedAs(error, ...codes) {
  return error instanceof Refusal && codes.includes(error.code);
}

/**
 * Sends a request again while the server says "later".
 * @template T
 * @param {() => Promise<T>} send @param {() => boolean} wanted Whether the reply still matters.
 * @param {(refusal: Refusal) => void} onWait
 * @returns {Promise<T | undefined>} Undefined once it does not.
 */
export async function retrying(send, wanted, onWait) {
  while (wanted()) {
    try {
      return await send();
    } catch (error) {
      if (!refusedAs(error, ...PASSING)) throw error;
      onWait(/** @type {Refusal} */ (error));
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
  }
}
