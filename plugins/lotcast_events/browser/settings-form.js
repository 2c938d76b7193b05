// What an organiser chooses. The server checks it.
import { checkbox, field, gameOptions, h, input, redraw, select, twoPlayerGames } from "/web/kit.js";
/** @import { Child, Setup, SetupContext } from "/web/types.js" */
/** @import { Settings } from "./types.js" */

/** @type {[Settings["structure"], string][]} */
const STRUCTURES = [
  ["basic", "Swiss, Basic"],
  ["advanced", "Swiss, Advanced"],
  ["round_robin", "Round robin"],
];
const HINTS = {
  basic: "3 to 7 rounds by attendance, and a cut from 17 players.",
  advanced: "More rounds, and a cut whose matches are best of three.",
  round_robin: "Everyone meets everyone. Up to 20 players.",
};
/** @typedef {[number | null, string]} Count */
/** @type {Count} */
const USUAL = [null, "By the structure"];
/** @type {Count[]} */
const LENGTHS = [
  [1, "One game"],
  [3, "Best of three"],
];
/** @type {Count[]} */
const ROUNDS = [USUAL, ...Array.from({ length: 10 }, (_, at) => /** @type {Count} */ ([at + 1, `${at + 1}`]))];
/** @type {Count[]} */
const CUTS = [USUAL, [0, "None"], ...[2, 4, 8, 16, 32].map((size) => /** @type {Count} */ ([size, `Top ${size}`]))];

/** `options` are the settings of an event that is being changed. @param {SetupContext} context @returns {Setup} */
export function createSetup({ schemas, options: given }) {
  const fields = Object.entries(schemas.options?.$defs?.Settings.properties ?? {});
  const usual = Object.fromEntries(fields.map(([name, schema]) => [name, schema.default]));
  const games = twoPlayerGames();
  /** @type {Record<string, any>} */
  const chosen = { ...usual, title: "", ...given };
  if (!games.some(({ name }) => name === chosen.game)) chosen.game = games[0]?.name;
  /** What is in the number fields, where "1." is on its way to being a number. @type {Record<string, string>} */
  const typed = {};
  let starts = chosen.starts ? localTime(chosen.starts) : "";
  /** @type {{draw(): Child, value(): unknown} | undefined} */
  let own;

  /** @param {string} game */
  async function chooseGame(game) {
    [chosen.game, own] = [game, undefined];
    const form = await gameOptions(game, game === given?.game ? given.options : undefined);
    if (chosen.game === game) own = form;
    redraw();
  }

  const set = (/** @type {string} */ name) => (/** @type {unknown} */ value) => (chosen[name] = value);
  /** @param {string} label @param {string} name @param {Count[]} choices */
  const choice = (label, name, choices) => field(label, select(chosen[name], choices, set(name)));
  /** @param {string} label @param {string} name @param {object} [limits] */
  const number = (label, name, limits) => {
    const props = { type: "number", min: 0, max: 1440, step: "any", placeholder: usual[name] ?? "Usual", ...limits };
    const type = (/** @type {string} */ text) => {
      typed[name] = text;
      chosen[name] = text === "" ? usual[name] : Number(text);
    };
    return field(label, input(typed[name] ?? String(chosen[name] ?? ""), type, props));
  };
  const swiss = () => chosen.structure !== "round_robin";
  const details = () => [
    swiss() && choice("Swiss rounds", "rounds", ROUNDS),
    choice("Cut", "cut", CUTS),
    choice("Matches", "best_of", LENGTHS),
    number("Minutes a round", "round_minutes"),
    choice("Matches in the cut", "cut_best_of", [USUAL, ...LENGTHS]),
    number("Minutes in the cut", "cut_minutes"),
    number("Minutes for the final", "final_minutes"),
    number("Minutes on each clock", "clock_minutes"),
    number("Minutes to arrive", "arrival_minutes"),
    number("Minutes of break", "break_minutes"),
    number("Most players", "most_players", { min: 2, max: usual.most_players, step: 1 }),
  ];
  if (chosen.game) chooseGame(chosen.game);
  return {
    draw: () => [
      field("Title", input(chosen.title, set("title"), { required: true, maxlength: 80 })),
      h(
        "div.fields.ev-fields",
        {},
        games.length > 1 &&
          field(
            "Game",
            select(
              chosen.game,
              games.map(({ name, title }) => [name, title]),
              chooseGame,
            ),
          ),
        own?.draw(),
        field(
          "Structure",
          select(chosen.structure, STRUCTURES, set("structure")),
          HINTS[/** @type {Settings["structure"]} */ (chosen.structure)],
        ),
        field(
          "Start",
          input(starts, (text) => (starts = text), { type: "datetime-local" }),
          "In your time zone. Leave it empty to start by hand.",
        ),
      ),
      field("Description", input(chosen.about, set("about"), { tag: "textarea", rows: 2, maxlength: 1000 })),
      checkbox("Open lists: everyone sees every list from the start", chosen.open_lists, set("open_lists")),
      h("details.ev-details", {}, h("summary", {}, "Rounds, cut and times"), h("div.fields.ev-fields", {}, details())),
    ],
    value() {
      if (!own) return null;
      const unchanged = given?.starts && starts === localTime(given.starts);
      const at = unchanged ? given.starts : starts ? new Date(starts).getTime() / 1000 : null;
      return { options: { ...chosen, options: own.value() ?? {}, starts: at } };
    },
  };
}

/** As a `datetime-local` field writes it. @param {number} seconds */
function localTime(seconds) {
  const offset = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - offset) * 1000).toISOString().slice(0, 16);
}
