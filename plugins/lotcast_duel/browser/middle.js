// The strip between the players: the round, the battlefield and the queue.
import { h, titled } from "/web/kit.js";
import { latestOf } from "./narration.js";
import { attachments, mention, slip } from "./pieces.js";
/** @import { Scene } from "./scene.js" */
/** @import { QueueEntry } from "./types.js" */

/** @type {Record<string, string>} */
const TIMINGS = {
  play: "being played",
  die: "die",
  special: "special",
  action: "action",
  power: "power action",
  claim: "claim ability",
  instead: "“instead” ability",
  before: "“before” ability",
  after: "“after” ability",
};
/** @type {Record<string, string>} */
const SPANS = { turn: "this turn", phase: "this phase", round: "this round", game: "lasting" };

/** @param {Scene} scene */
export function middle(scene) {
  const { status, cards, queue } = scene.view;
  const field = status.battlefield && cards[status.battlefield];
  const holder = field && field.controller != null && scene.name(field.controller);
  return h(
    "section.middle",
    { "aria-label": "Battlefield and queue" },
    h(
      "div.round",
      {},
      h("b", {}, status.round ? `Round ${status.round}` : "Setup"),
      status.round > 0 && h("span.caption", {}, `${titled(status.phase)} phase`),
    ),
    status.battlefield &&
      field &&
      h(
        "div.battlefield",
        {},
        h("span.caption", {}, holder ? `${status.claimed.length ? "Claimed" : "Held"} by ${holder}` : "Battlefield"),
        h("div.entries", {}, slip(scene, status.battlefield, field), attachments(scene, status.battlefield)),
      ),
    h(
      "div.queue",
      { tabindex: 0, role: "group", "aria-label": "The queue" },
      queue.resolving.length + queue.waiting.length ? stages(scene) : latest(scene),
      lingering(scene),
    ),
  );
}

/** @param {string} look @param {string} caption @param {import("/web/types.js").Child[]} entries */
function stage(look, caption, entries) {
  return (
    entries.length > 0 && h(`div.stage.${look}`, {}, h("span.caption", {}, caption), h("div.entries", {}, entries))
  );
}

/** @param {Scene} scene */
function stages(scene) {
  const { resolving, waiting } = scene.view.queue;
  const last = resolving.length - 1;
  const caption = (/** @type {number} */ at) => {
    if (at < last) return "Paused";
    return at > 0 && ["before", "instead"].includes(resolving[at].timing)
      ? "Interrupts, so goes first"
      : "Resolving now";
  };
  return [
    resolving.map((each, at) => stage(at === last ? "now" : "paused", caption(at), [entry(scene, each)])),
    stage(
      "waiting",
      waiting.length > 1 ? "Waiting, in this order" : "Waiting its turn",
      waiting.map((each) => entry(scene, each)),
    ),
  ];
}

/** @param {Scene} scene @param {QueueEntry} queued */
function entry(scene, { code, name, label, timing, seat, object }) {
  const named = timing === "after" || timing === "before";
  const what =
    named && label.toLowerCase() !== name?.toLowerCase() ? `“${timing}”: ${label}` : (TIMINGS[timing] ?? label);
  const note = `${scene.name(seat)} · ${what}`;
  return code
    ? mention(scene, code, note, scene.lettered(object, code))
    : h("span.slip.rule", {}, h("span.words", {}, h("span.title", {}, name ?? label), h("small", {}, note)));
}

/** While nothing resolves, the action that came last. @param {Scene} scene */
function latest(scene) {
  const [event, ...consequences] = latestOf(scene.table.log);
  if (!event) return h("p.idle", {}, "Cards and abilities queue up here while they resolve.");
  const told = h("p", {}, event.text, " ", h("span", {}, consequences.map(({ text }) => text).join(" ")));
  return stage("latest", "Queue empty · latest", [[event.code && mention(scene, event.code), told]]);
}

/** Lasting effects, and hidden cards that were shown. @param {Scene} scene */
function lingering(scene) {
  const { lasting, revealed, secrets } = scene.view;
  const seen = [...revealed, ...Object.values(secrets).flatMap((each) => each.seen)];
  return [
    stage(
      "aside",
      "In effect",
      lasting.map(({ code, seat, until }) =>
        mention(scene, code, `${scene.name(seat)} · ${SPANS[until] ?? until.replaceAll("_", " ")}`),
      ),
    ),
    stage(
      "aside",
      "Seen",
      seen.map(({ code, owner, zone }) => mention(scene, code, `${scene.name(owner)}'s ${zone}`)),
    ),
  ];
}
