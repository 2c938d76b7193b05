// A program's connection. It stays the same user, and gives up when the server has been away for too long.
import { Connection } from "./connection.js";
import { PASSING, Refusal } from "./refusal.js";
/** @import { Error as ErrorMessage, Hello, Welcome } from "./protocol.js" */

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export class Session extends Connection {
  /** The latest one. @type {Welcome | undefined} */
  welcome;
  #identity;
  #reason = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #deadline;

  /** @param {string} url @param {Pick<Hello, "name" | "token" | "password">} identity @param {number} patience In seconds. */
  constructor(url, identity, patience) {
    super(url);
    this.#identity = identity;
    this.patienceMs = Math.min(patience * 1000, LONGEST_TIMER_MS);
  }

  /** @override */
  hello() {
    return this.welcome ? { token: this.welcome.token } : this.#identity;
  }

  /** @override @param {Welcome} welcome */
  welcomed(welcome) {
    this.welcome = welcome;
    this.#stopCounting();
  }

  /** @override @param {ErrorMessage} error */
  refused(error) {
    if (this.welcome && PASSING.includes(error.code)) this.drop(error.message);
    else super.refused(error);
  }

  /** A first connection that fails is more likely a wrong address than a restart. @override */
  drop(reason = "") {
    this.#reason = reason;
    if (!this.welcome) return this.#giveUp(`Could not connect to a Lotcast server at ${this.url}.`);
    const away = `The server at ${this.url} has been away for ${this.patienceMs / 1000} seconds.`;
    this.#deadline ??= setTimeout(() => this.#giveUp(away), this.patienceMs);
    super.drop();
  }

  /** @override @param {Refusal} failure */
  close(failure) {
    this.#stopCounting();
    super.close(failure);
  }

  /** @param {string} message */
  #giveUp(message) {
    // A browser hides why a socket failed.
    const guess = "location" in globalThis ? `Is it running, and with --allow-origin ${location.origin}?` : "";
    this.close(new Refusal("unreachable", `${message} ${this.#reason || guess}`.trim()));
  }

  #stopCounting() {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }
}
