// What an event adds above its tables: the round and its time, the way to a judge, and what judges have done.
import { button, go, h, link, listen, recall, remember, route, strip, toast } from "/web/kit.js";
import { countdown } from "./countdown.js";
import { openTools } from "./judging.js";
import { openMessage } from "./message.js";
/** @import { Room } from "/web/kit.js" */
/** @import { EventTable } from "./types.js" */

const TABLES_REMEMBERED = 20;

/** @param {EventTable} table */
const eventPage = ({ event, code }) => route("events", event, { code: code ?? undefined });

/** Where each table's event is, since a patch does not say. @type {Map<string, EventTable>} */
const latest = new Map();

// A table that closes before its game begins leaves nothing to look at.
listen(({ type, name, room, state, ops }) => {
  if (name !== "event") return;
  if (type === "feature") latest.set(room, state);
  const table = latest.get(room);
  const outcome = state?.outcome ?? ops?.find((/** @type {{path: string}} */ op) => op.path === "/outcome")?.value;
  if (!table || !outcome || !location.hash.endsWith(`/${room}`)) return;
  toast(outcome);
  go(eventPage(table));
});

/** @param {Room} room @param {boolean} clean */
export function strips(room, clean) {
  /** @type {EventTable | undefined} */
  const table = room.features.event;
  if (!table || !room.info) return null;
  if (clean) return scoreboard(room, table);
  const { result, seat, info } = room;
  const judging = seat === undefined && link.user in table.judges && !result;
  const { wanted } = room.features.judge ?? {};
  const call = () =>
    openMessage("Call a judge", "What is it about?", (text) => room.call("judge.call", { text }), { required: false });
  const score = table.best_of > 1 && `Best of ${table.best_of}, ${gamesWon(room, table).join("–")}`;
  const place = [table.round_name, `Table ${table.table}`, score].filter(Boolean).join(" · ");
  const bar = h(
    "div.strip.ev-bar",
    { key: "event" },
    h("a.grow", { href: eventPage(table) }, h("b", {}, place), h("span", {}, table.title)),
    !result && table.time && countdown(table.time, table.received),
    seat !== undefined && !result && !wanted && button("Call a judge", call, { key: "call" }),
    judging && button("Judge's tools", () => openTools(room), { key: "tools", look: "primary" }),
    result && h("a.button.primary", { href: eventPage(table) }, "Back to the event"),
  );
  const mayClose = judging || (seat !== undefined && !info.paused);
  return [
    bar,
    info.status === "waiting" &&
      strip(
        "ev-arrival",
        "Whoever is not here and ready in time loses the match.",
        countdown(table.arrival, table.received),
      ),
    info.status === "waiting" && info.paused && strip("paused", info.paused),
    !result && table.time_called && strip("ev-time", timeCalled(table)),
    wanted && strip("ev-call", wanted, mayClose && button("Close the call", () => room.call("judge.done"))),
    notices(room, wanted),
  ];
}

/** @param {EventTable} table */
function timeCalled({ tiebreaks }) {
  return tiebreaks
    ? "Time is called. Finish this round of the game, and the tiebreakers decide."
    : "Time is called. Each clock has at most two minutes left.";
}

/** Each stays until it is acknowledged, through a reload too. @param {Room} room @param {string | null} wanted */
function notices(room, wanted) {
  /** @type {[room: string, read: number][]} */
  const kept = recall("events.notices", []);
  const read = new Map(kept).get(room.id) ?? 0;
  /** @type {{id: number, text: string}[]} */
  const all = room.features.judge?.notices ?? [];
  const unread = all.filter(({ id, text }) => id > read && text !== wanted);
  if (!unread.length || room.seat === undefined) return null;
  const others = kept.filter(([other]) => other !== room.id).slice(-TABLES_REMEMBERED);
  const acknowledge = () => remember("events.notices", [...others, [room.id, all[all.length - 1].id]]);
  return strip("ev-notices", unread.map(({ text }) => text).join(" "), button("OK", acknowledge));
}

/** @param {Room} room @param {EventTable} table */
function gamesWon({ result }, { wins }) {
  return wins.map((count, seat) => count + Number(result?.winners.includes(seat) ?? 0));
}

/** @param {Room} room @param {EventTable} table */
function scoreboard(room, table) {
  const player = (/** @type {number} */ seat) =>
    h(
      "div",
      {},
      h("b.ev-name", {}, room.info?.players[seat].name),
      h("small", {}, [table.records[seat], table.teams[seat]].filter(Boolean).join(" · ")),
    );
  const note = room.info?.paused ? "Paused" : table.time_called && "Time";
  return h(
    "section.ev-scoreboard",
    { key: "event", "aria-label": "Score" },
    player(0),
    h(
      "div",
      {},
      h("strong", {}, gamesWon(room, table).join(" – ")),
      h(
        "small",
        {},
        `${table.title} · ${table.round_name}`,
        (note || table.time) && " · ",
        note || (table.time && countdown(table.time, table.received)),
      ),
    ),
    player(1),
  );
}
