// Bots play a deck against others. The server plays a few games at a time, for as long as this pane is shown.
import { Remote, button, checkbox, h, link, notice, plural, recall, remember } from "/web/kit.js";
import { formatOf } from "./formats.js";
import { returns, savedDecks } from "./saved.js";
/** @import { Deck, Server } from "../types.js" */

/** @typedef {{games: number, wins: number, losses: number, errors: number}} Tally */
/** @typedef {Tally & {deck: Deck}} Row */
/** @typedef {{id: string, cards: string, format: string, rows: Row[], running: boolean}} Test */

const GAMES = 100;
const MOST_OPPONENTS = 5;
const SUGGESTED = 3;
const Z_95 = 1.96;

export class DeckTest {
  #server;
  #id;
  #saved;
  /** @type {Remote<Deck[]>} */
  #suggested;
  /** @type {Remote<void>} */
  #batches = new Remote((test, row) => this.#playSome(test, row));
  /** The ids of the opponents that are ticked, once the player has changed any. @type {string[] | null} */
  #ticked = null;
  /** This browser keeps the latest test, so that it goes on after a reload. @type {Test | null} */
  #test;

  /** @param {Server} server @param {string} id The deck's. */
  constructor(server, id) {
    this.#server = server;
    this.#id = id;
    this.#saved = savedDecks(server);
    this.#suggested = new Remote((format) => server.query("suggest", { format, count: SUGGESTED }));
    const latest = recall(storageKey(), /** @type {Test | null} */ (null));
    this.#test = latest?.id === id ? latest : null;
  }

  /** @param {Deck} deck @param {string} format @param {boolean | undefined} legal Undefined until it is known. */
  draw(deck, format, legal) {
    const test = this.#test;
    // The rows fill together, so that a test can be stopped early.
    const row = test?.running && test.rows.toSorted((a, b) => a.games - b.games).find(({ games }) => games < GAMES);
    if (row) this.#batches.get(test, row, row.games);
    const outdated = test && (test.cards !== cardsOf(deck) || test.format !== format);
    return [
      test && [
        h("h2.caption", {}, "Results"),
        table(test.rows),
        outdated && notice("plain", "These results are from before your latest changes."),
        h("p.hint", {}, "The true rate is likely to be in the range. Bots play some decks better than others."),
      ],
      row ? this.#progress(test) : this.#setup(deck, format, legal),
    ];
  }

  /** @param {Test} test */
  #progress(test) {
    const played = test.rows.reduce((sum, { games }) => sum + games, 0);
    return [
      h(
        "div.actions",
        {},
        h("progress", { max: GAMES * test.rows.length, "aria-label": "Games played", value: played }),
        button("Stop", () => this.#keep({ ...test, running: false })),
      ),
      (!link.online || this.#batches.refusal) && this.#batches.status(),
    ];
  }

  /** @param {Deck} deck @param {string} format @param {boolean | undefined} legal */
  #setup(deck, format, legal) {
    const offers = this.#offers(format);
    const others = offers.filter((each) => each.deck.name !== deck.name);
    const ticked = this.#ticked ?? others.slice(0, SUGGESTED).map(({ id }) => id);
    const chosen = offers.filter(({ id }) => ticked.includes(id));
    const tick = (/** @type {string} */ id, /** @type {boolean} */ on) =>
      (this.#ticked = on ? [...ticked, id] : ticked.filter((each) => each !== id));
    const start = () => {
      const rows = chosen.map(({ deck }) => ({ deck, games: 0, wins: 0, losses: 0, errors: 0 }));
      this.#keep({ id: this.#id, cards: cardsOf(deck), format, rows, running: true });
    };
    const { name } = formatOf(format, this.#server.catalogue);
    const problem =
      (legal === false && `Only a deck that is legal in ${name} can be tested. Mend it, or change its format.`) ||
      (chosen.length > MOST_OPPONENTS && `Choose at most ${MOST_OPPONENTS} decks.`);
    return [
      h("h2.caption", {}, "Test against"),
      h("p.hint", {}, `The standard bot plays both sides, in ${GAMES} games against each deck that you tick.`),
      button("Start the test", start, { look: "primary", disabled: !legal || !!problem || !chosen.length }),
      problem && notice("bad", problem),
      this.#saved.status(),
      h(
        "div.opponents",
        { role: "group", "aria-label": "Test against" },
        offers.map(({ id, deck }) => checkbox(deck.name, ticked.includes(id), (on) => tick(id, on))),
      ),
    ];
  }

  /** The player's other decks and the ready ones, and suggested ones if those are few. @param {string} format */
  #offers(format) {
    const saved = this.#saved.get(returns);
    if (!saved && !this.#saved.refusal) return [];
    const ready = this.#server.catalogue.decks.map((deck) => ({ id: deck.name, deck, formats: deck.formats }));
    const known = [...(saved ?? []), ...ready].filter(({ id, formats }) => id !== this.#id && formats.includes(format));
    const suggested = (known.length < SUGGESTED && this.#suggested.get(format)) || [];
    const current = this.#suggested.current ? suggested : [];
    return [...known, ...current.map((deck, at) => ({ id: `suggested ${at}`, deck }))];
  }

  /** Each game has its own seed, so a batch that is asked for twice must count once. @param {Test} test @param {Row} row */
  async #playSome(test, row) {
    const { games } = row;
    /** @type {Tally} */
    const tally = await link.call("duel.test", {
      deck: JSON.parse(test.cards),
      against: contents(row.deck),
      format: test.format,
      seed: games + 1,
      games: GAMES - games,
    });
    if (test !== this.#test || games !== row.games) return;
    for (const name of /** @type {const} */ (["games", "wins", "losses", "errors"])) row[name] += tally[name];
    this.#keep(test);
  }

  /** @param {Test} test */
  #keep(test) {
    remember(storageKey(), (this.#test = test));
  }
}

function storageKey() {
  return `duel.test.${link.user}`;
}

/** What matters to play. @param {Deck} deck */
function contents({ characters, plots, battlefields, cards, outside }) {
  return { characters, plots, battlefields, cards, outside };
}

/** @param {Deck} deck */
function cardsOf(deck) {
  return JSON.stringify(contents(deck));
}

/** @param {Row[]} rows */
function table(rows) {
  const line = (/** @type {Row} */ row) =>
    h(
      "tr",
      {},
      h(
        "th.wording",
        { scope: "row" },
        row.deck.name,
        row.errors > 0 && h("small", {}, `A card failed in ${plural(row.errors, "game")}, not counted here.`),
      ),
      h("td", {}, row.wins),
      h("td", {}, row.losses),
      rate(row).map((text) => h("td", {}, text)),
    );
  const headings = ["Won", "Lost", "Win rate", "95% range"].map((text) => h("th", { scope: "col" }, text));
  return h(
    "table.figures",
    { "aria-label": "Results" },
    h("thead", {}, h("tr", {}, h("th.wording", { scope: "col" }, "Against"), headings)),
    h("tbody", {}, rows.map(line)),
  );
}

/** The share of wins, with a draw as half of one, and its Wilson interval. @param {Tally} tally */
function rate({ games, wins, losses, errors }) {
  const count = games - errors;
  if (!count) return ["–", "–"];
  const share = (count + wins - losses) / 2 / count;
  const prior = Z_95 ** 2 / count;
  const [middle, reach] = [share + prior / 2, Math.sqrt(prior * (share * (1 - share) + prior / 4))];
  const percent = (/** @type {number} */ part) => Math.round(100 * part);
  return [`${percent(share)}%`, `${percent((middle - reach) / (1 + prior))}–${percent((middle + reach) / (1 + prior))}%`];
}
