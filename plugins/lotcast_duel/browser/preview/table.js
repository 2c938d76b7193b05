// A table at which the author plays every seat. Its address holds the position and the moves since.
import {
  Choice,
  Frame,
  Remote,
  button,
  h,
  iconButton,
  input,
  link,
  loadGame,
  log,
  notice,
  page,
  route,
  select,
  strip,
  titled,
} from "/web/kit.js";
import { mistakes, output, status, testTitle } from "./status.js";
/** @import { GameView, Screen, Table } from "/web/types.js" */

/** @typedef {{seat: number, answer?: unknown, turns?: number}} Move */
/** @typedef {{seat: number, snapshot: any, log: any[], printed: object, played: number, rolled: boolean, fault: string, step: number, steps: number}} Shown */

/** @param {string} kind @param {Record<string, string>} fields @returns {Screen} */
export function tableScreen(kind, { name = "", seed, ...fields }) {
  const frame = new Frame();
  let step = Math.max(1, Math.trunc(+fields.step) || 1);
  let moves = readMoves(fields.moves);
  /** Whose view is shown, if not that of whoever must act. @type {number | undefined} */
  let viewer;
  /** @type {{table: Table, view: GameView} | undefined} */
  let seated;
  /** @type {Shown | undefined} */
  let drawn;
  const position = new Remote(async () => {
    const asked = link.call("preview.position", { kind, name, step, seed, moves, seat: viewer });
    const [game, shown] = await Promise.all([loadGame("duel"), /** @type {Promise<Shown>} */ (asked)]);
    return { game, shown };
  });

  /** @param {number} newStep @param {Move[]} newMoves */
  function show(newStep, newMoves) {
    [step, moves] = [newStep, newMoves];
    const kept = { name, seed, step: kind === "test" ? step : undefined };
    const address = route("preview", kind, { ...kept, moves: moves.length ? JSON.stringify(moves) : undefined });
    history.replaceState(history.state, "", address);
  }

  /** @param {Awaited<ReturnType<typeof loadGame>>} game @param {Shown} shown */
  function sit({ module, reference }, shown) {
    const { seat, snapshot, printed, played } = shown;
    const play = (/** @type {unknown} */ answer) =>
      position.current && show(shown.step, [...moves.slice(0, played), { seat, answer }]);
    const players = Object.values(snapshot.view.players).map(({ name }) => ({ name, ready: true }));
    const info = { room: "", game: "duel", status: "playing", seats: players.length, players, options: {} };
    const cards = { ...reference.catalogue.cards, ...Reflect.get(printed, "cards") };
    /** @type {Table} */
    const table = {
      ...reference,
      catalogue: { ...reference.catalogue, cards },
      info: /** @type {Table["info"]} */ ({ ...info, private: true, commitments: [], created: 0 }),
      seat,
      view: snapshot.view,
      waiting: snapshot.waiting,
      result: snapshot.result,
      log: shown.log,
      choice: snapshot.prompt ? new Choice(snapshot.prompt, play) : null,
      live: true,
      cancel: () => play(undefined),
      command: async () => false,
      clock: () => null,
    };
    return { table, view: module.createView(table) };
  }

  /** @param {Shown} shown @param {Table} table */
  function controls({ step: at, steps, played, rolled }, { info }) {
    const before = moves.slice(0, Math.max(0, played - 1));
    const last = moves[played - 1];
    /** @type {[number | undefined, string][]} */
    const views = info.players.map(({ name }, seat) => [seat, `${name}'s view`]);
    const to = (/** @type {number} */ next) => show(Math.max(1, Math.min(steps, next)), []);
    return h(
      "div.transport",
      { role: "group", "aria-label": "Preview controls" },
      h("a.button", { href: route("preview") }, "Preview"),
      iconButton("first", "Start again", () => to(1)),
      iconButton("undo", "Take back my move", () => show(step, before)),
      kind === "test" && [
        iconButton("previous", "Step back", () => to(Math.min(step, steps) - 1)),
        iconButton("next", "Step forward", () => to(step + 1)),
        input(String(at), (value) => to(+value), { type: "range", min: 1, max: steps, "aria-label": "Step" }),
        h("span.tally", {}, `${at} / ${steps}`),
      ],
      select(viewer, [[undefined, "Whoever acts"], ...views], (seat) => (viewer = seat), { "aria-label": "Whose view" }),
      button("Next side", () => show(step, [...before, { ...last, turns: (last.turns ?? 0) + 1 }]), {
        disabled: !rolled || !last,
        title: "The dice that your last move rolled land on their next side",
        "data-repeats": true,
      }),
    );
  }

  function draw() {
    const tests = status.get()?.tests;
    const result = kind === "test" ? tests?.results.find(({ id }) => id === name) : undefined;
    const running = kind === "test" && !result && !tests?.done;
    const value = running ? undefined : position.get(step, moves, viewer);
    const title = kind === "test" ? testTitle(name) : name;
    const failure = result?.outcome === "failed" && output(result.message);
    if (!value) {
      const why = running ? h("p.hint", {}, "The tests are running…") : position.status();
      return page("preview", h("div.stack.preview-page", {}, h("h1", {}, title), why, mistakes(), failure));
    }
    const { game, shown } = value;
    if (shown !== drawn || !seated) [drawn, seated] = [shown, sit(game, shown)];
    const { table, view } = seated;
    const dropped = position.current && shown.played < moves.length;
    return frame.draw({
      title: `${titled(kind)} · ${kind === "card" ? table.catalogue.cards[name].name : title}`,
      view,
      busy: !position.current,
      above: [
        mistakes(),
        dropped && strip("dropped", "Your later moves are no longer legal, so the table stops here."),
        table.result && strip("over", "The game is over."),
        shown.fault ? [notice("bad", "A script failed, so its action was taken back."), output(shown.fault)] : failure,
      ],
      below: controls(shown, table),
      side: [log(table.log, view)],
    });
  }

  return { draw };
}

/** @param {string | undefined} text @returns {Move[]} */
function readMoves(text) {
  try {
    return [...JSON.parse(text ?? "[]")];
  } catch {
    return [];
  }
}
