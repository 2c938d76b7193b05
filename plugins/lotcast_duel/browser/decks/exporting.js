// Takes a deck out as a link, a text or a file. The server writes them.
import { Remote, button, download, h, icon, openDialog, shareable } from "/web/kit.js";
/** @import { Deck, Server } from "../types.js" */

const FORMS = [
  { form: "link", label: "Link", hint: "Whoever opens it gets a copy of the deck as it is now." },
  { form: "text", label: "Text", hint: "A list as the deck sites write it." },
  { form: "json", label: "JSON", hint: "As the deck sites' API gives it." },
  {
    form: "tts",
    label: "Tabletop Simulator",
    hint: "Put the file in Tabletop Simulator's Saves/Saved Objects folder.",
  },
];

/** @param {Server} server @param {Deck} deck @param {string} format */
export function openExport(server, deck, format) {
  /** @type {Remote<{text: string, filename: string}>} */
  const written = new Remote(async (form) => {
    const { text, filename } = await server.query("export", { deck, form, format });
    return { text: form === "link" ? shareable(text) : text, filename };
  });
  let chosen = FORMS[0];
  /** @type {HTMLTextAreaElement | undefined} */
  let box;
  let copied = "";

  function copy() {
    box?.select();
    // Unlike navigator.clipboard, this works over plain HTTP.
    if (document.execCommand("copy")) copied = chosen.form;
  }

  function draw() {
    const latest = written.get(chosen.form);
    const { text = "", filename = "" } = (written.current && latest) || {};
    const tab = (/** @type {typeof chosen} */ each) =>
      button(each.label, () => (chosen = each), { look: "filter", "aria-pressed": each === chosen });
    return [
      h("div.choices", { role: "group", "aria-label": "Form" }, FORMS.map(tab)),
      h("p.hint", {}, chosen.hint),
      h("textarea.exported", {
        readonly: true,
        rows: 12,
        value: text,
        "aria-label": "The exported deck",
        mount: (/** @type {HTMLTextAreaElement} */ element) => (box = element),
      }),
      written.status(),
      h(
        "div.actions",
        {},
        chosen.form !== "link" && button("Download", () => download(filename, text), { key: "file", disabled: !text }),
        button(copied === chosen.form ? [icon("check"), "Copied"] : "Copy", copy, {
          look: "primary",
          key: "copy",
          disabled: !text,
        }),
      ),
    ];
  }

  openDialog("Share or export", draw);
}
