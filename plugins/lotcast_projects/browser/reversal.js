// The dialog that shows what a reversal will do before it is made.
import { Remote, h, notice } from "/web/kit.js";
import { openForm, textField } from "./forms.js";
/** @import { Chronicle } from "./chronicle.js" */
/** @import { Entry, Preview } from "./types.js" */

/** @param {Preview} preview */
function effect({ changes, remarks }) {
  const row = (/** @type {Preview["changes"][number]} */ { name, label, before, after }) =>
    h("tr", {}, h("th", { scope: "row" }, name, h("small", {}, label)), h("td", {}, before), h("td", {}, h("b", {}, after)));
  const heads = ["Total", "Now", "After"].map((text) => h("th", { scope: "col" }, text));
  return [
    changes.length ? h("table.chr-changes", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, changes.map(row))) : notice("plain", "No total changes."),
    remarks.map((text) => h("p", {}, text)),
  ];
}

/** @param {Chronicle} chronicle @param {Entry} entry */
export function openReversal(chronicle, { number, text }) {
  /** @type {Remote<Preview>} */
  const preview = new Remote(() => chronicle.read("reversal", { entry: number }));
  const current = () => (preview.get(chronicle.view.entries)?.as_of === chronicle.view.entries ? preview.value : undefined);
  const values = { why: "" };
  const draw = () => {
    const shown = current();
    return [
      h("p.chr-quote", {}, text),
      h("div.stack", { "aria-live": "polite" }, shown ? effect(shown) : preview.status()),
      h("p.hint", {}, "The books become as if this had never happened, with later play counted again. Both entries stay in the ledger."),
      textField("Why", values, "why", "text"),
    ];
  };
  const submit = (/** @type {string} */ once) => chronicle.send("reverse", { entry: number, ...values, as_of: current()?.as_of, once });
  openForm(`Reverse entry ${number}`, "Reverse", draw, submit, () => current() && values.why.trim());
}
