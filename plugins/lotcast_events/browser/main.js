// What tournaments add to the browser client.
import { eventScreen } from "./event-page.js";
import { listingScreen } from "./listing.js";
import { projectorScreen } from "./projector.js";
import { strips } from "./table.js";
import { topTableScreen } from "./top-table.js";
/** @import { Extension } from "/web/types.js" */

/** @type {Extension["pages"]} */
export const pages = [
  {
    name: "events",
    title: () => "Events",
    order: 10,
    open: (id, fields) => (id ? eventScreen(id, fields) : listingScreen()),
  },
  { name: "projector", open: projectorScreen },
  { name: "top-table", open: (id) => topTableScreen(id, "watch") },
  { name: "top-stream", open: (id) => topTableScreen(id, "stream") },
];
export const slots = { strips };
export const stylesheets = [import.meta.resolve("./events.css")];
