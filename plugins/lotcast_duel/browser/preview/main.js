// What `lotcast cards preview` adds to the client.
import { currentRoute, h, notice, plural, route } from "/web/kit.js";
import { overview } from "./overview.js";
import { status } from "./status.js";
import { tableScreen } from "./table.js";
/** @import { Extension } from "/web/types.js" */

export const stylesheets = [import.meta.resolve("./preview.css")];

/** @type {Extension["pages"]} */
export const pages = [
  {
    name: "preview",
    title: () => "Preview",
    order: 0,
    open: (kind, fields) => (kind ? tableScreen(kind, fields) : overview()),
  },
];

/** @type {Extension["slots"]} */
export const slots = {
  // Every page draws this, and so every page follows a reload.
  banner() {
    const count = status.get()?.mistakes.length;
    if (!count || currentRoute().screen === "preview") return null;
    return notice("bad", h("a", { href: route("preview") }, `Your set has ${plural(count, "mistake")}.`));
  },
};
