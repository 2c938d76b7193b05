// What the history plugin adds to the browser client.
import { historyPage } from "./page.js";
/** @import { Extension } from "/web/types.js" */

export const stylesheets = [import.meta.resolve("./history.css")];

/** @type {Extension["pages"]} */
export const pages = [{ name: "history", title: () => "History", order: 40, open: historyPage }];
