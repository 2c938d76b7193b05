// This tab's search for a rated match. It asks every second, which keeps its place in the queue.
import {
  Refusal,
  button,
  closeDialog,
  currentRoute,
  go,
  h,
  link,
  listen,
  openDialog,
  plural,
  redraw,
  route,
  setupFor,
  toast,
  unlessOffline,
} from "/web/kit.js";
/** @import { Search, Season } from "./types.js" */

const ASK_MS = 1000;
const PASSING = ["offline", "unavailable", "limited"];

/** @typedef {{season: Season, entry: unknown, state?: Search, timer?: number}} Wish */

/** @type {Wish | undefined} */
let wish;
/** The table that the latest search found. @type {{room: string, wish: Wish} | undefined} */
let found;

export const isSearching = () => !!wish;

/** Asks what the player brings, if the game takes anything, and begins. @param {Season} season */
export async function openSearch(season) {
  const setup = await setupFor(season.game, { options: season.options, bots: false });
  const onsubmit = async () => {
    await begin({ season, entry: setup.value()?.entry });
    closeDialog();
  };
  const submit = () => h("button.button.primary", { disabled: !setup.value() }, "Find an opponent");
  const draw = () => h("form.stack", { onsubmit }, setup.draw(), h("div.actions.pinned", {}, submit()));
  openDialog(`Rated match: ${season.title}`, draw, "wide");
}

/** Gives the room, if an opponent was found first. @returns {Promise<string | undefined>} */
export async function stopSearch() {
  const stopped = wish;
  wish = undefined;
  if (!stopped) return;
  clearTimeout(stopped.timer);
  // With no connection, the server has withdrawn it.
  return (await link.call("ladder.cancel", { season: stopped.season.season }).catch(unlessOffline))?.room;
}

/** @param {Wish} fresh */
async function begin(fresh) {
  stopSearch();
  await ask((wish = fresh));
}

/** A refusal that would not pass ends the search, and is thrown. @param {Wish} asking */
async function ask(asking) {
  try {
    asking.state = await link.call("ladder.seek", { season: asking.season.season, entry: asking.entry });
  } catch (error) {
    if (wish === asking && !(error instanceof Refusal && PASSING.includes(error.code))) {
      wish = undefined;
      throw error;
    }
  } finally {
    redraw();
  }
  if (wish !== asking) return;
  const room = asking.state?.room;
  if (!room) return void (asking.timer = setTimeout(ask, ASK_MS, asking));
  [wish, found] = [undefined, { room, wish: asking }];
  go(route("table", room));
}

// A table that closes before its match begins puts the player back in the queue.
listen(({ type, info }) => {
  if (type !== "room" || !found || info.room !== found.room || info.status === "waiting") return;
  const { season, entry } = found.wish;
  const { screen, subject } = currentRoute();
  found = undefined;
  if (info.status !== "closed" || screen !== "table" || subject !== info.room) return;
  toast("That match did not begin in time, and is not rated.");
  location.replace(route("ladder", season.season));
  begin({ season, entry });
});

export function searchPanel() {
  if (!wish) return null;
  const { waited = 0, reach = 0, others = 0, overplayed = 0 } = wish.state ?? {};
  const stop = async () => {
    const room = await stopSearch();
    if (room) go(route("table", room));
  };
  const facts = [
    `${Math.floor(waited / 60)}:${String(waited % 60).padStart(2, "0")}`,
    reach > 0 && `within ${reach} points`,
    others ? `${plural(others, "other")} waiting` : "nobody else is waiting",
    overplayed > 0 && `${overplayed} of them you have met too often`,
  ];
  return h(
    "section.panel.searching",
    { "aria-label": "Search" },
    h("i"),
    h(
      "div.grow",
      {},
      h("b", { role: "status" }, `Looking for an opponent in ${wish.season.title}…`),
      h("p.hint", {}, facts.filter(Boolean).join(" · ")),
    ),
    button("Stop looking", stop),
  );
}
