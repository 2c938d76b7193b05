// A player who is elsewhere in the client only watches their waiting tables, so that no match starts without them,
// and is called to one that fills. It uses timers and not drawings, since a hidden tab gets none.
import { Refusal, alertCall, button, currentRoute, h, icon, link, listen, redraw, route } from "/web/kit.js";
/** @import { RoomInfo } from "/web/types.js" */

const LOOK_MS = 5000;
const MOST_TABLES = 30;

/** The tables being watched. `called` is known once the room has the feature. @type {Map<string, {info?: RoomInfo, called?: boolean}>} */
const tables = new Map();
/** Those whose call has been put off. @type {Set<string>} */
const postponed = new Set();

/** @param {...string} screens */
function roomOn(...screens) {
  const { screen, subject } = currentRoute();
  return screens.includes(screen) ? subject : undefined;
}

/** The next look tries again. @param {unknown} error */
function unlessRefused(error) {
  if (!(error instanceof Refusal)) throw error;
}

async function look() {
  const page = await link.request("list", { mine: true, status: "waiting", limit: MOST_TABLES }).catch(unlessRefused);
  if (!page) return;
  const mine = new Set(/** @type {RoomInfo[]} */ (page.rooms).map(({ room }) => room));
  for (const room of tables.keys()) if (!mine.has(room)) release(room);
  for (const room of mine) {
    if (tables.has(room) || room === roomOn("table")) continue;
    tables.set(room, {});
    link.request("watch", { room }).catch((error) => (tables.delete(room), unlessRefused(error)));
  }
  announce();
}

/** @param {string} room */
function release(room) {
  tables.delete(room);
  if (room !== roomOn("table", "watch", "stream")) link.request("leave", { room }).catch(unlessRefused);
}

function filled() {
  return [...tables.values()].flatMap(({ info, called = true }) =>
    info && called && info.players.length === info.seats && !info.parked && !postponed.has(info.room) ? [info] : [],
  );
}

function announce() {
  alertCall(filled().length ? "Your table is ready" : "");
  redraw();
}

listen((message) => {
  if (message.type === "welcome") {
    tables.clear();
    return void look();
  }
  const room = message.room ?? message.info?.room;
  const table = tables.get(room);
  if (!table) return;
  if (message.type === "left" || message.info?.status === "closed") tables.delete(room);
  else if (message.type === "feature" && message.name === "presence") table.called = message.state.called;
  else if (message.type === "room") {
    table.info = message.info;
    if (message.info.status !== "waiting") release(room);
    if (message.info.players.length < message.info.seats) postponed.delete(room);
  }
  announce();
});
addEventListener("hashchange", () => {
  tables.delete(roomOn("table") ?? "");
  announce();
  look();
});
addEventListener("lotcast:seated", look);
setInterval(look, LOOK_MS);

export function calls() {
  const [info] = filled();
  if (!info) return null;
  const later = () => {
    postponed.add(info.room);
    announce();
  };
  return h(
    "section.table-call",
    { key: info.room, role: "alert", "aria-label": "Your table is ready" },
    icon("table"),
    h(
      "p.grow",
      {},
      h("b", {}, "Your table is ready"),
      h("small", {}, info.players.map(({ name }) => name).join(" v ")),
    ),
    h(
      "div.actions",
      {},
      button("Not now", later, { look: "quiet" }),
      h("a.button.primary", { href: route("table", info.room) }, "Go to the table"),
    ),
  );
}
