// What mending and reports add to a duel's table: two items in its menu, and the strip that asks for consent.
import {
  button,
  closeDialog,
  field,
  h,
  input,
  link,
  listed,
  loadGame,
  openDialog,
  recall,
  remember,
  strip,
  toast,
} from "/web/kit.js";
/** @import { Room } from "/web/kit.js" */
/** @import { Extension } from "/web/types.js" */

const LONGEST_REPORT = 1000;
/** Where this browser keeps its latest proposal until its fate is read, so that a reload does not lose it. */
const PROPOSED = "duel.proposed";

/** @type {Extension["slots"]} */
export const slots = {
  menu(room) {
    if (room.info?.game !== "duel" || room.seat === undefined) return [];
    const { status, players } = room.view;
    const mendable = !room.result && status && status.phase !== "setup" && !players[room.seat].out;
    return [
      ...(mendable ? [{ label: "Mend the board…", act: () => mend(room) }] : []),
      { label: "Report a problem…", act: () => report(room) },
    ];
  },
  strips: (room, clean) => !clean && !room.result && (proposal(room) ?? outcome(room)),
};

/** @param {Room} room @param {object[]} [changes] To begin from. */
async function mend(room, changes) {
  const { module, reference } = await loadGame("duel");
  const context = {
    get view() {
      return room.view;
    },
    catalogue: await room.pinned(reference.catalogue),
    info: room.info,
    seat: room.seat,
    changes,
  };
  module.openMending?.(context, async (changes) => {
    remember(PROPOSED, { room: room.id, number: await room.call("mending.propose", { changes }), changes });
  });
}

/** @param {Room} room @param {number} seat */
function nameOf(room, seat) {
  return room.info?.players[seat].name ?? "";
}

/** @param {Room} room */
function proposal(room) {
  /** @type {{number: number, seat: number, changes: string[], waiting: number[]} | undefined} */
  const asked = room.features.mending?.proposal;
  if (!asked) return null;
  const answer = (/** @type {boolean} */ agree) => () => room.call("mending.answer", { proposal: asked.number, agree });
  const own = asked.seat === room.seat;
  const awaited = room.seat !== undefined && asked.waiting.includes(room.seat);
  const others = listed(asked.waiting.map((seat) => nameOf(room, seat)));
  const who = own ? "You ask" : `${nameOf(room, asked.seat)} asks`;
  return h(
    "div.strip.mend-proposal",
    { key: `mend ${asked.number}`, role: "status" },
    h(
      "div.grow",
      {},
      h("b", {}, `${who} to mend the board.`),
      asked.changes.length > 3 && ` There are ${asked.changes.length} changes.`,
      !awaited && ` Waiting for ${others}.`,
      h(
        "ul",
        { tabindex: 0, "aria-label": "The changes" },
        asked.changes.map((sentence) => h("li", {}, sentence)),
      ),
    ),
    own && button("Withdraw", answer(false)),
    awaited && [button("Refuse", answer(false)), button("Allow", answer(true), { look: "primary" })],
  );
}

/** @param {Room} room */
function outcome(room) {
  const last = room.features.mending?.last;
  if (!last || last.seat !== room.seat || !["refused", "lapsed"].includes(last.outcome)) return null;
  const own = recall(PROPOSED, { room: "", number: 0, changes: [] });
  if (own.room !== room.id || own.number !== last.number) return null;
  const refused = last.outcome === "refused";
  return strip(
    "mend-outcome",
    refused ? `${nameOf(room, last.by)} refused your mend.` : "Play went on before your mend was agreed.",
    button("Propose again", () => mend(room, own.changes)),
    button("OK", () => remember(PROPOSED, null)),
  );
}

/** @param {Room} room */
function report(room) {
  let text = "";
  const onsubmit = async () => {
    const id = await link.call("duel.report", { room: room.id, text });
    closeDialog();
    toast(`Thank you. The host has your report, ${id}.`);
  };
  const placeholder = "Which card, what it did, and what it should have done";
  const look = { tag: "textarea", rows: 5, required: true, maxlength: LONGEST_REPORT, placeholder };
  const kept = "The server's host gets your words, the last moves and the position, with every hand. No player does.";
  openDialog("Report a problem", () =>
    h(
      "form.stack",
      { onsubmit },
      field(
        "What went wrong?",
        input(text, (typed) => (text = typed), look),
      ),
      h("p.hint", {}, kept),
      h("div.actions", {}, h("button.button.primary", {}, "Send the report")),
    ),
  );
}
