import { closeDialog, field, h, input, openDialog } from "/web/kit.js";

/** Asks for one line of text. @param {string} verb @param {string} label @param {(text: string) => Promise<unknown>} send @param {{required?: boolean}} [props] */
export function openMessage(verb, label, send, props = { required: true }) {
  let text = "";
  const onsubmit = () => send(text).then(closeDialog);
  openDialog(verb, () =>
    h(
      "form.stack",
      { onsubmit },
      field(
        label,
        input(text, (typed) => (text = typed), { maxlength: 300, ...props }),
      ),
      h("div.actions", {}, h("button.button.primary", {}, verb)),
    ),
  );
}
