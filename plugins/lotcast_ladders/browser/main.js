import { currentRoute, page } from "/web/kit.js";
import { playerPage } from "./player.js";
import { searchPanel, stopSearch } from "./search.js";
import { seasonPage } from "./season.js";
import { hasAccounts } from "./server.js";
import { ratedStrip } from "./strip.js";
import { watchScreen } from "./watch.js";
/** @import { Extension, Screen } from "/web/types.js" */

export const stylesheets = [import.meta.resolve("./ladder.css"), import.meta.resolve("./watch.css")];

/** @type {Extension["pages"]} */
export const pages = [
  { name: "ladder", title: () => hasAccounts() && "Ladder", order: 20, open: ladderScreen },
  { name: "live", title: () => "Watch", order: 30, open: (_, fields) => watchScreen(fields.team ?? "") },
];

/** @type {Extension["slots"]} */
export const slots = { strips: ratedStrip };

/** A search goes on among the ladder's pages, and ends on leaving them. @type {(...route: any[]) => Screen} */
function ladderScreen(season, { player }) {
  const draw = season && player ? playerPage(season, player) : seasonPage(season);
  return {
    draw: () => page("ladder", searchPanel(), draw()),
    close: () => currentRoute().screen === "ladder" || stopSearch(),
  };
}
