// Steps, scrubs and plays through a replay.
import { h, redraw } from "../core/dom.js";
import { download } from "../core/download.js";
import { link } from "../core/link.js";
import { go, linkTo, route } from "../core/routes.js";
import { plural } from "../core/words.js";
import { Frame } from "../room/frame.js";
import { log } from "../room/log.js";
import { needsConsent } from "../room/staked.js";
import { strip } from "../room/strip.js";
import { button, copyField, iconButton, input, notice, select } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { openDialog, toast } from "../ui/overlays.js";
import { ChancesGraph } from "./chances.js";
/** @import { Game } from "../core/games.js" */
/** @import { Table } from "../types.js" */
/** @import { Reel } from "./reel.js" */

const STEP_MS = 1100;
/** Safari refuses more than 100 changes of address in 30 seconds. */
const ADDRESS_MS = 350;

export class Viewer {
  step = 1;
  #frame = new Frame();
  #chances;
  #playing = 0;
  #addressing = 0;
  #addressed = -Infinity;

  /** @param {Reel} reel @param {Game} game @param {number} step */
  constructor(reel, { module, reference }, step) {
    const { info, seat, printed } = reel.replay;
    this.reel = reel;
    /** @type {Table} */
    this.table = {
      ...reference,
      ...reel.moment(1),
      catalogue: { ...reference.catalogue, ...printed },
      info,
      seat: seat ?? undefined,
      choice: null,
      live: false,
      cancel() {},
      command: async () => false,
      clock: () => null,
    };
    this.view = module.createView(this.table);
    this.#chances = new ChancesGraph(reel, this.view, (to) => this.#jump(to));
    this.#show(step);
  }

  pause() {
    clearInterval(this.#playing);
    this.#playing = 0;
  }

  close() {
    this.pause();
    clearTimeout(this.#addressing);
  }

  draw() {
    const { reel, table, view } = this;
    const { problem } = reel.verdict;
    return this.#frame.draw({
      title: `Replay · ${table.info.players.map(({ name }) => name).join(" v ")}`,
      view,
      tools: button(
        [icon(problem ? "warning" : "check"), problem ? "Dice not verified" : "Dice verified"],
        () => this.#openProof(),
        { look: problem ? "danger" : "verified" },
      ),
      above: reel.frames[this.step - 1].voided && strip("undo", "This step was later taken back."),
      below: [this.#controls(), this.#chances.draw(this.step)],
      side: [!view.ownLog && log(table.log, view)],
    });
  }

  /** @param {number} step */
  #jump(step) {
    this.pause();
    this.#show(step);
  }

  /** @param {number} step */
  #show(step) {
    const { frames } = this.reel;
    const next = Math.max(1, Math.min(frames.length, step));
    Object.assign(this.table, this.reel.moment(next));
    if (next === this.step + 1) this.view.onEvents?.(frames[next - 1].events);
    this.step = next;
    if (next === frames.length) this.pause();
    this.#keepInAddress();
    redraw();
  }

  /** So that a reload, or Back from another page, returns to this moment. */
  #keepInAddress() {
    const { info, seat } = this.table;
    const wait = this.#addressed + ADDRESS_MS - performance.now();
    clearTimeout(this.#addressing);
    if (wait > 0) {
      this.#addressing = setTimeout(() => this.#keepInAddress(), wait);
    } else if (location.hash.startsWith(route("replay", info.room))) {
      this.#addressed = performance.now();
      history.replaceState(null, "", route("replay", info.room, { at: this.step, seat }));
    }
  }

  #controls() {
    const { step, table } = this;
    const last = this.reel.frames.length;
    const jump = (/** @type {number} */ to) => this.#jump(to);
    const play = () => {
      if (step === last) this.#show(1);
      this.#playing = setInterval(() => this.#show(this.step + 1), STEP_MS);
    };
    /** @type {[number | undefined, string][]} */
    const sides = this.reel.replay.seats.map((seat) => [seat, `${table.info.players[seat].name}'s view`]);
    const turnTo = (/** @type {number | undefined} */ seat) => go(route("replay", table.info.room, { at: step, seat }));
    return h(
      "div.transport",
      { role: "group", "aria-label": "Replay controls" },
      iconButton("first", "Start", () => jump(1)),
      iconButton("previous", "Step back", () => jump(step - 1)),
      this.#playing ? iconButton("pause", "Pause", () => this.pause()) : iconButton("play", "Play", play),
      iconButton("next", "Step forward", () => jump(step + 1)),
      iconButton("last", "End", () => jump(last)),
      input(String(step), (value) => jump(+value), { type: "range", min: 1, max: last, "aria-label": "Step" }),
      h("span.tally", {}, `${step} / ${last}`),
      sides.length > 0 &&
        select(table.seat, [[undefined, "Public view"], ...sides], turnTo, { "aria-label": "Whose view" }),
      iconButton("link", "Link to this moment", () => this.#openSharing()),
    );
  }

  #openSharing() {
    const { room } = this.table.info;
    const consent = async (/** @type {string} */ name, /** @type {object} */ parameters) => {
      await link.request("resume", { room });
      await link.request("call", { room, name, arguments: parameters }).finally(() => link.send("leave", { room }));
    };
    const share = async (/** @type {boolean} */ shared) => {
      await consent("replay.share", { shared });
      toast(shared ? "The campaign can see it, if the other players agree." : "The campaign can no longer see it.");
    };
    const release = async (/** @type {boolean} */ released) => {
      await consent("replay.release", { released });
      toast(
        released ? "Others can see your hands once the whole match is over." : "Your hands are hidden from others.",
      );
    };
    openDialog("Share this replay", () => [
      copyField("Link to this moment", linkTo("replay", room, { at: this.step })),
      h("p.hint", {}, "The link shows the public view. If you played, you can let others see your hands as well."),
      h(
        "div.actions",
        {},
        button("Hide my hands", () => release(false)),
        button("Show my hands", () => release(true)),
      ),
      needsConsent(this.table.info) && [
        h(
          "p.hint",
          {},
          "If this match was played for a campaign, its readers see the replay while every player agrees.",
        ),
        h(
          "div.actions",
          {},
          button("Hide it from them", () => share(false)),
          button("Let them see it", () => share(true)),
        ),
      ],
    ]);
  }

  #openProof() {
    const { replay, verdict, kept } = this.reel;
    const save = () => download(`lotcast-${replay.info.room}.json`, JSON.stringify(replay));
    openDialog("Were the dice fair?", () => [
      notice(
        verdict.problem ? "bad" : "good",
        verdict.problem ?? `This browser worked out ${plural(verdict.rolls, "roll")} again, and found no difference.`,
      ),
      h(
        "p",
        {},
        "Before the match the server committed to a secret, and each player added randomness of their own. Together they fix every roll, so nobody could choose one.",
      ),
      copyField("The replay's commitment", replay.info.commitments[0]),
      kept && verdict.problem
        ? copyField("The one shown before the match", kept.commitments[0])
        : h(
            "p",
            {},
            kept
              ? "It is the one that this browser was shown before the match."
              : "This browser did not see it before the match. Compare it with a player's.",
          ),
      h(
        "p.hint",
        {},
        "To check the faces too, download the replay and run ",
        h("code", {}, "lotcast verify FILE"),
        ".",
      ),
      h("div.actions", {}, button("Download the replay", save)),
    ]);
  }
}
