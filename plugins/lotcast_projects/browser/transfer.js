// Export and import, by the same requests as transfer.py.
import { button, checkbox, download, field, h, toast } from "/web/kit.js";
/** @import { Chronicle } from "./chronicle.js" */

const BYTES_PER_PART = 100_000;
const RECORDS_PER_PART = 400;

/** Gives a function that draws the panel. @param {Chronicle} chronicle */
export function transferPanel(chronicle) {
  let notes = false;
  let busy = false;
  /** @param {() => Promise<unknown>} work */
  const run = (work) => {
    busy = true;
    return work().finally(() => (busy = false));
  };
  /** @param {string} label @param {"json" | "markdown"} format */
  const exporter = (label, format) => button(label, () => run(() => save(chronicle, format, notes && chronicle.isHg)), { disabled: busy });
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const file = target.files?.[0];
    return file && run(() => upload(chronicle, file)).finally(() => (target.value = ""));
  };
  return () =>
    h(
      "section.panel.chr-card",
      { key: "transfer", "aria-busy": busy },
      h("h3", {}, "Keep a copy"),
      h("p.hint", {}, "Markdown is for reading. JSON can be imported into a new chronicle, on any server."),
      chronicle.isHg && checkbox("Include my private notes", notes, (on) => (notes = on)),
      chronicle.isHg &&
        !Object.keys(chronicle.view.characters).length &&
        field("Import a JSON export", h("input", { type: "file", accept: ".json", disabled: busy, onchange }), busy && "Working…"),
      h("div.actions", {}, exporter("Export Markdown", "markdown"), exporter("Export JSON", "json")),
    );
}

/** @param {Chronicle} chronicle @param {"json" | "markdown"} format @param {boolean} notes */
async function save(chronicle, format, notes) {
  const pages = [];
  let cursor = null;
  do {
    const page = await chronicle.read("export", { format, notes, cursor });
    pages.push(page.text);
    cursor = page.next;
  } while (cursor);
  download(`${chronicle.view.title}.${format === "json" ? "json" : "md"}`, pages);
}

/** @param {Chronicle} chronicle @param {File} file */
async function upload(chronicle, file) {
  let fields;
  try {
    fields = Object.entries(JSON.parse(await file.text()));
  } catch (error) {
    return toast(`The file is not JSON. ${error}`);
  }
  const head = Object.fromEntries(fields.filter(([, value]) => !Array.isArray(value)));
  if (size(head) > BYTES_PER_PART) return toast("The file is not a chronicle's JSON export.");
  if (!(await chronicle.send("begin_import", { head }))) return;
  for (const [list, all] of fields.filter(([, value]) => Array.isArray(value))) {
    for (const records of parts(all)) if (!(await chronicle.send("import_part", { list, records }))) return;
  }
  if (await chronicle.send("finish_import")) toast("Imported. Give each player a seat under People.");
}

/** @param {unknown} value */
const size = (value) => new TextEncoder().encode(JSON.stringify(value)).length;

/** @param {unknown[]} records */
function* parts(records) {
  let [part, bytes] = [/** @type {unknown[]} */ ([]), 0];
  for (const record of records) {
    const length = size(record);
    if (part.length && (bytes + length > BYTES_PER_PART || part.length === RECORDS_PER_PART)) {
      yield part;
      [part, bytes] = [[], 0];
    }
    part.push(record);
    bytes += length;
  }
  if (part.length) yield part;
}
