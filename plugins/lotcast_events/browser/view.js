// The tournament as one of the lobby's games. Its room is drawn by the extension's page, and not as a table.
import { h, route } from "/web/kit.js";
/** @import { Table } from "/web/types.js" */

export { createSetup } from "./settings-form.js";

/** @param {Table} table */
export function createView({ info }) {
  const href = route("events", info.room);
  location.replace(href);
  return { draw: () => h("a.button", { href }, "Open the event") };
}

/** @param {Record<string, any>} options */
export function describeOptions({ title }) {
  return title;
}
export const home = { pitch: "Run an event for a game of two, with pairings, standings and judges." };
