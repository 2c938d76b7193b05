// One deck beside the card browser.
import {
  button,
  checkbox,
  confirmThen,
  field,
  go,
  h,
  icon,
  iconButton,
  input,
  plural,
  recall,
  redraw,
  remember,
  route,
  select,
  stepper,
  titled,
} from "/web/kit.js";
import { printed, tint } from "../card.js";
import { readable } from "../inspect.js";
import { CardBrowser } from "./browser.js";
import { changed, copies, counted, flawOf } from "./contents.js";
import { playableFormats } from "./formats.js";
import { deleteDeck, judge, newDeckId, saveDeck } from "./server.js";
import { deckSize } from "./tile.js";
import { verdictNotice } from "./verdict.js";
/** @import { Child } from "/web/types.js" */
/** @import { Deck, Printed, Server, Verdict } from "../types.js" */

const DRAFT = "duel.draft";
const DICE = ["", "Elite, "];

export class Editor {
  /** @type {{verdict: Verdict, format: string, checks: number} | undefined} */
  #judged;
  #checks = 0;
  #addsOutside = false;
  #start;
  #key;

  /** @param {Server} server @param {{deck: Deck, format: string, id?: string}} start */
  constructor(server, { deck, format, id }) {
    this.server = server;
    this.catalogue = server.catalogue;
    this.browser = new CardBrowser(server.catalogue);
    this.#start = { deck, format };
    this.#key = id ?? newDeckId();
    const draft = recall(DRAFT, { address: "", deck, format });
    this.changed = draft.address === location.hash;
    this.deck = this.changed ? draft.deck : deck;
    this.format = this.changed ? draft.format : format;
    this.id = id;
    this.unsaved = !id || this.changed;
    this.#check();
  }

  draw() {
    const { deck, format, catalogue, id } = this;
    const judged = this.#judged;
    const remove = () =>
      confirmThen("Delete this deck?", `${deck.name} will be gone for good.`, "Delete", () =>
        deleteDeck(this.server, id ?? "").then(() => go(route("decks"))),
      );
    return h(
      "div.editor",
      {},
      h(
        "section.panel.stack.deck-list",
        { "aria-label": "Deck" },
        h(
          "div.copy",
          {},
          h("h1.grow", {}, "Edit deck"),
          this.changed && iconButton("undo", "Discard changes", () => this.#revert()),
          id && iconButton("trash", "Delete deck", remove),
          button(this.unsaved ? "Save" : "Saved", () => this.#save(), { look: "primary", disabled: !this.unsaved }),
        ),
        h(
          "div.fields",
          {},
          field(
            "Name",
            input(deck.name, (name) => this.#change({ ...deck, name }), {
              maxlength: 60,
            }),
          ),
          field(
            "Format",
            select(format, playableFormats(catalogue), (code) => this.#edit(deck, code)),
          ),
        ),
        judged &&
          h(
            "div.judged",
            { "aria-busy": judged.checks !== this.#checks },
            verdictNotice(judged.verdict, judged.format, catalogue, (code) => this.#edit(deck, code)),
          ),
        this.#contents(),
      ),
      this.browser.draw(
        (card) => (this.#addsOutside ? this.#outsideStepper(card) : this.#stepper(card)),
        checkbox("Add cards outside the deck", this.#addsOutside, (on) => (this.#addsOutside = on)),
      ),
    );
  }

  #contents() {
    const { deck, catalogue } = this;
    const named = (/** @type {string} */ code) => printed(catalogue, code);
    const cards = Object.keys(deck.cards)
      .map(named)
      .sort((a, b) => a.cost - b.cost || a.name.localeCompare(b.name));
    const rows = (/** @type {Printed[]} */ list) => list.map((card) => this.#row(card, this.#stepper(card)));
    const part = (/** @type {string} */ title, /** @type {Child[]} */ lines) =>
      lines.length > 0 && [h("h2.caption", {}, title), h("ul.rows", {}, lines)];
    const beside = Object.keys(deck.outside).map((code) => this.#row(named(code), this.#outsideStepper(named(code))));
    return [
      part("Team", [...this.#members("characters"), ...this.#members("plots")]),
      part("Battlefield", rows(deck.battlefields.map((code) => ({ ...named(code), type: "battlefield" })))),
      h("p.tally", {}, `${plural(deckSize(deck), "card")} in the deck`),
      [...new Set(cards.map(({ type }) => type))]
        .sort()
        .map((type) => part(`${titled(type)}s`, rows(cards.filter((card) => card.type === type)))),
      part("Outside the deck", beside),
    ];
  }

  /** @param {"characters" | "plots"} part */
  #members(part) {
    const { deck } = this;
    const adjusted = this.catalogue.formats.find(({ code }) => code === this.format)?.points;
    return deck[part].map(({ code, dice }, at) => {
      const card = printed(this.catalogue, code);
      const prices = (adjusted?.[code] ?? card.points ?? [0]).map(
        (points, more) => /** @type {const} */ ([more + 1, `${DICE[more] ?? `${more + 1} dice, `}${points} points`]),
      );
      const setDice = (/** @type {number} */ count) =>
        this.#edit({ ...deck, [part]: deck[part].with(at, { code, dice: count }) });
      return this.#row(card, [
        select(dice, prices, setDice, { "aria-label": `Points: ${card.name}` }),
        iconButton("close", `Remove ${card.name}`, () => this.#edit({ ...deck, [part]: deck[part].toSpliced(at, 1) })),
      ]);
    });
  }

  /** @param {Printed} card @param {Child} controls */
  #row(card, controls) {
    const flaw = flawOf(card.code, this.catalogue);
    return h(
      "li",
      { key: card.code },
      h(
        "button.named.grow",
        { ...readable(() => ({ card, catalogue: this.catalogue })), class: tint(card) },
        card.name,
      ),
      flaw && h("small.flaw", {}, icon("warning"), flaw),
      controls,
    );
  }

  /** @param {Printed} card */
  #stepper(card) {
    const count = copies(this.deck, card);
    return stepper(card.name, count, count > 0, true, (by) => this.#edit(changed(this.deck, card, by)));
  }

  /** @param {Printed} card */
  #outsideStepper({ code, name }) {
    const count = this.deck.outside[code] ?? 0;
    const change = (/** @type {number} */ by) =>
      this.#edit({ ...this.deck, outside: counted(this.deck.outside, code, by) });
    return stepper(name, count, count > 0, true, change);
  }

  /** @param {Deck} deck */
  #edit(deck, format = this.format) {
    this.#change(deck, format);
    return this.#check();
  }

  /** Kept in the browser until it is saved, so that Back or a reload loses nothing. @param {Deck} deck */
  #change(deck, format = this.format) {
    Object.assign(this, { deck, format, unsaved: true, changed: true });
    remember(DRAFT, { address: location.hash, deck, format });
  }

  #revert() {
    remember(DRAFT, null);
    Object.assign(this, { deck: this.#start.deck, format: this.#start.format, unsaved: !this.id, changed: false });
    return this.#check();
  }

  async #check() {
    const { deck, format } = this;
    const checks = ++this.#checks;
    const current = () => checks === this.#checks;
    const verdict = await judge(this.server, { source: deck, format }, current);
    if (verdict && current()) this.#judged = { verdict, format, checks };
    redraw();
  }

  async #save() {
    const { deck, format } = this;
    const address = location.hash;
    await saveDeck(this.server, { id: this.#key, deck, format });
    Object.assign(this, { id: this.#key, unsaved: false, changed: false });
    this.#start = { deck, format };
    remember(DRAFT, null);
    if (location.hash !== address) return;
    history.replaceState(null, "", route("decks", this.#key));
    if (deck !== this.deck || format !== this.format) this.#change(this.deck);
  }
}
