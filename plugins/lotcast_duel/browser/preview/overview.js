// The preview's first page: the set's mistakes, cards, decks and tests.
import { Remote, h, icon, listed, loadGame, page, plural, randomHex, route } from "/web/kit.js";
import { mistakes, output, status, testTitle } from "./status.js";
/** @import { Screen } from "/web/types.js" */
/** @import { Result, Status, Tests } from "./status.js" */

const duel = new Remote(() => loadGame("duel"));

/** @returns {Screen} */
export function overview() {
  const seed = randomHex().slice(0, 6);
  return { draw: () => page("preview", status.draw((now) => draw(now, seed))) };
}

/** @param {Status} now @param {string} seed */
function draw({ plugins, cards, decks, tests, mistakes: found }, seed) {
  return h(
    "div.stack.preview-page",
    {},
    h("h1", {}, plugins.length ? `Preview of ${listed(plugins)}` : "Preview"),
    h("p.hint", {}, "Save a file, and this page follows. At these tables you play every seat."),
    mistakes(),
    cards.length > 0 && section("Cards", h("p.hint", {}, "Choose a card to try it at a table."), gallery(cards)),
    decks.length > 0 &&
      section(
        "Ready decks",
        h(
          "div.preview-decks",
          {},
          decks.map((name) => h("a.button", { href: route("preview", "deck", { name, seed }) }, `Play ${name}`)),
        ),
      ),
    // A set that did not load fails every test, for the reason that is given above.
    (cards.length > 0 || found.length === 0) && section("Tests", testList(tests)),
  );
}

/** @param {string} title @param {...import("/web/types.js").Child} content */
function section(title, ...content) {
  return h("section.panel.stack", { key: title }, h("h2", {}, title), content);
}

/** @param {string[]} codes */
function gallery(codes) {
  return duel.draw(({ module, reference: { catalogue } }) => {
    const { cardDetails } = /** @type {typeof import("../view.js")} */ (module);
    const tile = (/** @type {string} */ name) =>
      h(
        "a",
        { key: name, href: route("preview", "card", { name }) },
        cardDetails({ card: catalogue.cards[name], catalogue }),
      );
    return h("div.preview-cards", {}, codes.filter((code) => code in catalogue.cards).map(tile));
  });
}

/** @param {Tests} tests */
function testList({ results, done, problem }) {
  const failed = results.filter(({ outcome }) => outcome === "failed");
  const hint = results.length ? " Choose one to step through it." : "";
  const tally = `${plural(results.length, "test")}${done ? "" : " so far"}, ${failed.length} failed.${hint}`;
  const rows = [...failed, ...results.filter(({ outcome }) => outcome !== "failed")].map(testRow);
  return [output(problem) || h("p.hint", { role: "status" }, tally), h("ul.preview-tests", {}, rows)];
}

/** A failed test opens where it stopped. @param {Result} result */
function testRow({ id, outcome, message, steps }) {
  const href = route("preview", "test", { name: id, step: outcome === "failed" ? steps : 1 });
  const mark = icon(outcome === "passed" ? "check" : outcome === "failed" ? "close" : "minus");
  return h(
    `li.${outcome}`,
    { key: id },
    h("span", { role: "img", "aria-label": outcome }, mark),
    steps ? h("a", { href, title: id }, testTitle(id)) : h("span", { title: id }, testTitle(id)),
    output(message),
  );
}
