// The HG's private notes. They are not in the view, so they are read again after each change.
import { RemoteList, button, confirmThen, h, when } from "/web/kit.js";
import { openForm, openSheet, textField } from "./forms.js";
import { listEnd } from "./ledger.js";
/** @import { Chronicle } from "./chronicle.js" */
/** @import { Note } from "./types.js" */

/** @param {Chronicle} chronicle */
export function openNotes(chronicle) {
  /** @type {RemoteList<Note>} */
  const pages = new RemoteList((cursor) => chronicle.read("notes", { cursor }));
  let changes = 0;
  /** @param {string} command @param {object} parameters */
  const change = (command, parameters) => chronicle.send(command, parameters).finally(() => changes++);

  /** @param {Note} [note] */
  function write(note) {
    const values = { text: note?.text ?? "" };
    const submit = (/** @type {string} */ once) => change("write_note", { ...values, note: note?.id, once });
    openForm("A private note", "Save", () => textField("Note", values, "text", "text"), submit, () => values.text.trim());
  }

  /** @param {Note} note */
  function row(note) {
    const remove = () => confirmThen("Delete this note?", "It cannot be brought back.", "Delete", () => change("delete_note", { note: note.id }));
    const tools = [button("Delete", remove, { look: "quiet" }), button("Edit", () => write(note), { look: "quiet" })];
    return h("li", { key: note.id }, h("p.chr-quote", {}, note.text), h("div.chr-row", {}, h("small.grow", {}, when(note.at)), tools));
  }

  openSheet("Private notes", () => [
    h("div.chr-row", {}, h("p.hint.grow", {}, "Only you can read these."), button("Write a note", () => write(), { look: "primary" })),
    h("ol.chr-entries", {}, pages.get(changes)?.map(row)),
    listEnd(pages, "Earlier notes"),
  ]);
}
