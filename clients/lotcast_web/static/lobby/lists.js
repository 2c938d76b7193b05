// The lobby's four lists of rooms.
import { h } from "../core/dom.js";
import { gameInfo } from "../core/games.js";
import { link } from "../core/link.js";
import { button } from "../ui/controls.js";
import { Remote } from "../ui/remote.js";
import { roomRow } from "./listing.js";
/** @import { Child } from "../core/dom.js" */
/** @import { RoomInfo } from "../types.js" */

/** @typedef {{info: RoomInfo, seat: number, series: {game: number, wins: number[], agreed: number[]}}} Between */

const REFRESH_MS = 4000;
const FIRST_ROWS = 6;
const LARGEST_PAGE = 100;
const MOST_PAGES = 10;

/** Reads on until more than `rows` rooms are kept, so that those left out cannot empty a list. @param {object} filter @param {number} rows @param {(info: RoomInfo) => boolean} [keep] */
export async function findRooms(filter, rows, keep = () => true) {
  /** @type {RoomInfo[]} */
  const found = [];
  let before;
  for (let pages = 0; pages < MOST_PAGES && found.length <= rows; pages++) {
    const limit = pages ? LARGEST_PAGE : Math.min(LARGEST_PAGE, 2 * rows);
    const page = await link.request("list", { ...filter, before, limit });
    found.push(...page.rooms.filter(keep));
    if ((before = page.next) == null) break;
  }
  return found;
}

/** Gives a function that draws them, with something between the games to play and those to watch. */
export function lobbyLists() {
  const rows = { mine: FIRST_ROWS, open: FIRST_ROWS, live: FIRST_ROWS, replays: FIRST_ROWS };
  const lists = new Remote(read, { everyMs: REFRESH_MS });

  async function read() {
    const hasSeries = link.games.some(({ features }) => features?.includes("series"));
    /** @type {[RoomInfo[], Between[]]} */
    const [mine, between] = await Promise.all([
      findRooms({ mine: true, status: ["waiting", "playing"] }, Infinity),
      hasSeries ? link.call("series.between") : [],
    ]);
    const own = new Set([...mine, ...between.map(({ info }) => info)].map(({ room }) => room));
    const others = (/** @type {RoomInfo} */ { room }) => !own.has(room);
    const [open, live, replays] = await Promise.all([
      findRooms({ status: "waiting" }, rows.open, (info) => others(info) && info.players.length < info.seats),
      findRooms({ status: "playing" }, rows.live, (info) => others(info) && info.table?.spectators !== false),
      findRooms({ mine: true, status: "finished" }, rows.replays, others),
    ]);
    return { mine, between, open, live, replays };
  }

  /** @param {keyof typeof rows} name @param {string} title @param {string} empty @param {Child[] | undefined} found */
  function section(name, title, empty, found) {
    const extend = () => {
      rows[name] *= 3;
      return lists.reload();
    };
    return h(
      "section.panel",
      { key: name, "aria-label": title },
      h("h2", {}, title),
      found?.length
        ? h("ul.rooms", {}, found.slice(0, rows[name]))
        : h("p.hint", {}, found ? empty : link.online && !lists.refusal ? "Loading…" : "This list cannot be read."),
      found && found.length > rows[name] && button("Show more", extend, { look: "quiet" }),
    );
  }

  return (/** @type {Child} */ middle) => {
    const { mine, between = [], open, live, replays } = lists.get() ?? {};
    return [
      lists.refusal && lists.status(),
      h(
        "div.listings",
        {},
        section(
          "mine",
          "Your unfinished games",
          "Matches that you leave, and series between games, are listed here.",
          mine && [...between.map(seriesRow), ...mine.map(ownRow)],
        ),
        section(
          "open",
          "Open tables",
          "Nobody is waiting. Open a table, and it shows here.",
          open?.map((info) => roomRow(info, "table", "Join")),
        ),
      ),
      middle,
      h(
        "div.listings",
        { key: "to watch" },
        section("live", "Live now", "No public match is being played.", live?.map(liveRow)),
        section(
          "replays",
          "Your replays",
          "Every match that you finish can be replayed.",
          replays?.map(finishedRow),
        ),
      ),
    ];
  };
}

/** @param {RoomInfo} info */
function ownRow(info) {
  const contested = info.status === "playing" && info.players.filter(({ bot }) => !bot).length > 1;
  const claimable = gameInfo(info.game)?.features?.includes("presence") && info.table?.presence?.claim !== false;
  const warning = contested && claimable ? "Keep the table waiting, and you may lose" : undefined;
  return roomRow(info, "table", "Resume", warning);
}

/** @param {RoomInfo} info */
function liveRow(info) {
  if (!gameInfo(info.game)?.drop_in) return roomRow(info, "watch", "Watch");
  const full = info.players.filter(({ gone }) => !gone).length >= info.seats;
  return roomRow(info, full ? "watch" : "table", "Visit");
}

/** @param {RoomInfo} info */
function finishedRow(info) {
  return gameInfo(info.game)?.drop_in ? roomRow(info, "table", "Open") : roomRow(info, "replay", "Replay");
}

/** @param {Between} between */
function seriesRow({ info, seat, series: { game, wins, agreed } }) {
  const [own, theirs] = [wins[seat], wins[1 - seat]];
  const score = `${own === theirs ? "Level at" : own > theirs ? "You lead" : "You trail"} ${own}–${theirs}`;
  const keen = agreed.includes(1 - seat) ? `, and ${info.players[1 - seat].name} is ready for the next` : "";
  return roomRow(info, "table", "Continue", `${score} after game ${game}${keen}`);
}
