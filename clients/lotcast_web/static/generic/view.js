// The view for a game that brings none: its state as an outline, its prompt, and a form for each command.
import { h } from "../core/dom.js";
import { listed, titled } from "../core/words.js";
import { promptForm } from "../prompts/form.js";
import { schemaForm } from "../ui/schema-form.js";
/** @import { Child } from "../core/dom.js" */
/** @import { GameView, Table } from "../types.js" */

export const stylesheets = [import.meta.resolve("./view.css")];

/** @param {Table} table @returns {GameView} */
export function createView(table) {
  const commands = Object.entries(table.schemas.commands ?? {}).map(([name, schema]) => {
    let form = schemaForm(schema, name);
    const onsubmit = async () => (await table.command(name, form.value())) && (form = schemaForm(schema, name));
    return () =>
      h(
        "form.panel.stack",
        { key: name, onsubmit },
        h("h2", {}, titled(name)),
        form.draw(),
        h("div.actions", {}, h("button.button", {}, titled(name))),
      );
  });
  return {
    draw: () =>
      h(
        "div.generic",
        {},
        h(
          "ul.seats",
          {},
          table.info.players.map(
            ({ name, gone }, seat) =>
              !gone &&
              h(
                "li",
                {},
                table.waiting.includes(seat) && "▶ ",
                name,
                seat === table.seat && " (you)",
                table.clock(seat),
              ),
          ),
        ),
        question(table),
        h("section.panel", { "aria-label": "State of the game" }, outline(table.view)),
        table.live && table.seat !== undefined && !table.result && commands.map((draw) => draw()),
      ),
  };
}

/** @param {Table} table */
function question(table) {
  const { choice, waiting, info } = table;
  if (choice) return h("section.panel.stack.question", {}, h("h2", {}, choice.prompt.text), promptForm(table));
  return (
    waiting.length > 0 && h("p.hint", {}, `Waiting for ${listed(waiting.map((seat) => info.players[seat].name))}…`)
  );
}

/** @param {unknown} value @returns {Child} */
function outline(value) {
  if (value === null || typeof value !== "object")
    return h("span", {}, value === true ? "yes" : value === false ? "no" : String(value ?? "none"));
  const entries = Object.entries(value);
  if (!entries.length) return h("span.hint", {}, "none");
  if (Array.isArray(value))
    return h(
      "ol",
      {},
      value.map((each) => h("li", {}, outline(each))),
    );
  return h(
    "dl",
    {},
    entries.map(([name, each]) => [h("dt", {}, titled(name)), h("dd", {}, outline(each))]),
  );
}
