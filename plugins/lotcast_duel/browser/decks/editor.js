// One deck beside the card browser. A phone shows one pane at a time.
import {
  Remote,
  button,
  checkbox,
  confirmThen,
  field,
  go,
  h,
  icon,
  iconButton,
  input,
  link,
  notice,
  plural,
  redraw,
  route,
  select,
  toast,
} from "/web/kit.js";
import { CardBrowser } from "./browser.js";
import { codesIn, total } from "./contents.js";
import { openExport } from "./exporting.js";
import { formatOf, playableFormats, startingFormat } from "./formats.js";
import { DeckList } from "./list.js";
import { DeckStats } from "./stats.js";
import { DeckTest } from "./testing.js";
import { verdictNotice } from "./verdict.js";
/** @import { Server } from "../types.js" */
/** @import { Report } from "./types.js" */
/** @import { Work } from "./work.js" */

/** @typedef {"deck" | "cards" | "stats" | "test"} Pane */

const NAME_LENGTH = 100;

export class Editor {
  #server;
  #work;
  #browser;
  #list;
  #stats;
  #test;
  /** @type {Remote<Report>} */
  #verdict;
  /** @type {Pane} */
  #pane = "deck";
  /** How far down each pane was left. @type {Partial<Record<Pane, number>>} */
  #scrolled = {};
  #addsOutside = false;

  /** @param {Server} server @param {Work} work */
  constructor(server, work) {
    this.#server = server;
    this.#work = work;
    this.#browser = new CardBrowser(server);
    this.#stats = new DeckStats(server.catalogue);
    this.#test = new DeckTest(server, work.id);
    this.#list = new DeckList(work, server.catalogue, (types, outside = false) => {
      this.#browser.filters.reset({ type: types });
      this.#addsOutside = outside;
      this.#scrolled.cards = 0;
      this.#turnTo("cards");
    });
    this.#verdict = new Remote(async (cards, format) => ({
      ...(await server.query("deck", { source: JSON.parse(cards), format })),
      format,
    }));
  }

  /** The deck's own, unless the host has withdrawn it. */
  get #format() {
    return startingFormat(this.#server.catalogue, this.#work.format);
  }

  draw() {
    const { deck } = this.#work;
    const list = this.#list;
    const verdict = this.#verdict.get(JSON.stringify({ ...deck, name: "" }), this.#format);
    list.totals = verdict?.totals ?? undefined;
    return h(
      "div.editor",
      { "data-pane": this.#pane },
      h("h1.spoken", {}, "Edit deck"),
      this.#head(),
      this.#clash(),
      h(
        "section.panel.deck-list",
        { "aria-label": "Deck" },
        this.#bar(),
        this.#deckPane(),
        h("div.judged", { "aria-busy": !this.#verdict.current, tabindex: 0 }, this.#judgement()),
      ),
      this.#browser.draw({
        deck,
        format: this.#format,
        outside: this.#addsOutside,
        rules: String(list.totals?.outside ?? ""),
        controls: (card) => (this.#addsOutside ? list.outsideStepper(card) : list.controls(card)),
        switches: checkbox("Add cards outside the deck", this.#addsOutside, (on) => (this.#addsOutside = on)),
      }),
    );
  }

  #deckPane() {
    const { deck } = this.#work;
    if (this.#pane === "stats") return h("div.deck-pane", { key: "stats", tabindex: 0 }, this.#stats.draw(deck));
    if (this.#pane === "test") {
      const legal = this.#verdict.current ? this.#verdict.value?.legal : undefined;
      return h("div.deck-pane.deck-test", { key: "test" }, this.#test.draw(deck, this.#format, legal));
    }
    return h("div.deck-pane", { key: "deck" }, this.#list.draw(), !codesIn(deck).length && this.#suggestion());
  }

  #head() {
    const work = this.#work;
    const { deck } = work;
    const empty = !codesIn(deck).length;
    const leave = () => go(route("decks"));
    const remove = () =>
      confirmThen("Delete this deck?", `${deck.name} will be gone for good.`, "Delete", () =>
        work.delete().then(leave),
      );
    const discard = () =>
      confirmThen("Discard your changes?", "All that you have not saved will be gone.", "Discard", () => {
        work.discard();
        if (!work.isStored) leave();
      });
    const duplicate = async () => go(route("decks", await work.saveCopy()));
    const rename = (/** @type {string} */ name) => work.change({ ...work.deck, name });
    const once = { "data-repeats": false };
    return h(
      "div.editor-head",
      {},
      field("Name", input(deck.name, rename, { maxlength: NAME_LENGTH })),
      field(
        "Format",
        select(this.#format, playableFormats(this.#server.catalogue), (code) => work.change(work.deck, code)),
      ),
      h(
        "div.actions",
        {},
        button([icon("link"), "Share or export"], () => openExport(this.#server, deck, this.#format), {
          disabled: empty,
        }),
        button([icon("cards"), "Duplicate"], duplicate, { disabled: !work.isStored }),
        iconButton("undo", "Discard changes", discard, { ...once, disabled: !work.changed }),
        iconButton("trash", "Delete deck", remove, { ...once, disabled: !work.isStored }),
      ),
    );
  }

  #clash() {
    const work = this.#work;
    const { clash } = work;
    const keepBoth = async () => {
      const id = await work.saveCopy();
      work.discard();
      go(route("decks", id));
    };
    const choices =
      clash === "deleted"
        ? button("Save it again", () => work.save(true), { look: "primary" })
        : [
            button("Keep both", keepBoth, { look: "primary" }),
            button("Replace it with mine", () => work.save(true)),
            button("Discard mine", () => work.discard()),
          ];
    const text = `This deck was ${clash} in another tab or on another device. Your changes here are not saved.`;
    const mount = (/** @type {HTMLElement} */ element) => element.scrollIntoView({ block: "nearest" });
    return clash && h("div.clash", { mount }, notice("bad", text, h("p.formats", {}, choices)));
  }

  /** The totals, Save and the panes' tabs, which are always in view. */
  #bar() {
    const work = this.#work;
    const verdict = this.#verdict.value;
    const { totals } = this.#list;
    const rules = formatOf(this.#format, this.#server.catalogue);
    const figure = (
      /** @type {number | undefined} */ count,
      /** @type {number | undefined} */ limit,
      /** @type {string} */ unit,
    ) => {
      const most = rules.checks_building ? limit : undefined;
      const over = (count ?? 0) > (most ?? Infinity);
      return h(`span.figure.of-${unit}`, { class: { over } }, h("b", {}, count ?? "–", most && `/${most}`), ` ${unit}`);
    };
    const tab = (/** @type {Pane} */ pane, /** @type {string} */ label) =>
      button(label, () => this.#turnTo(pane), { look: `tab.to-${pane}`, "aria-pressed": pane === this.#pane });
    const known = verdict && !this.#unchecked();
    const unsaved = work.changed || !work.isStored;
    return h(
      "div.workbar",
      {},
      h(
        "div.totals",
        { role: "status" },
        figure(known ? totals?.points : undefined, rules.team_points, "points"),
        figure(total(work.deck.cards), totals?.deck_size ?? rules.deck_size, "cards"),
        known &&
          h(
            "span.legality",
            { class: { over: !verdict.legal } },
            icon(verdict.legal ? "check" : "warning"),
            verdict.legal ? "Legal" : plural(verdict.problems.length, "problem"),
          ),
      ),
      h("div.tabs", {}, tab("deck", "Deck"), tab("cards", "Cards"), tab("stats", "Stats"), tab("test", "Test")),
      button(unsaved ? "Save" : "Saved", () => work.save(), { look: "primary", disabled: !unsaved || !!work.clash }),
    );
  }

  /** Whether the verdict is for an earlier deck, and no newer one is on its way. */
  #unchecked() {
    return !this.#verdict.current && (!link.online || !!this.#verdict.refusal);
  }

  #judgement() {
    const verdict = this.#verdict.value;
    if (!verdict || this.#unchecked()) return this.#verdict.status();
    const switchTo = (/** @type {string} */ code) => this.#work.change(this.#work.deck, code);
    return verdictNotice(verdict, verdict.format, this.#server.catalogue, switchTo);
  }

  #suggestion() {
    const suggest = async () => {
      const seed = Math.floor(Math.random() * 2 ** 31);
      const [deck] = await this.#server.query("suggest", { format: this.#format, seed });
      if (!deck) toast("This server's cards make no legal deck in that format.");
      else if (!codesIn(this.#work.deck).length) this.#work.change(deck);
    };
    return button([icon("bolt"), "Start from a suggested deck"], suggest);
  }

  /** @param {Pane} pane */
  #turnTo(pane) {
    this.#scrolled[this.#pane] = scrollY;
    this.#pane = pane;
    redraw();
    requestAnimationFrame(() => scrollTo(0, this.#scrolled[pane] ?? 0));
  }
}
