// A screen that uses the kit with no care of its own, for test_kit.py.
import { Draft, RemoteList, button, checkbox, download, field, h, input, link, page, stepper } from "/web/kit.js";
import { closeDialog, openDialog } from "/web/kit.js";

const call = (name, parameters) => link.value("call", { name: `pantry.${name}`, arguments: parameters });

function openForm(jars) {
  const values = { label: "", sealed: false, secret: "" };
  const onsubmit = () => call("add", { label: values.label }).then(jars.reload.bind(jars)).then(closeDialog);
  openDialog("A new jar", () =>
    h(
      "form.stack",
      { onsubmit },
      field("Label", input(values.label, (text) => (values.label = text))),
      field("Secret", input(values.secret, (text) => (values.secret = text), { type: "password" })),
      checkbox("Sealed", values.sealed, (on) => (values.sealed = on)),
      h("button.button", {}, "Add"),
    ),
  );
}

function open() {
  const jars = new RemoteList((after) => call("list", { after: after ?? 0 }));
  const shelves = new Draft("shelves", 0);
  const eat = (label) => call("eat", { label }).then(() => jars.reload());
  const row = (label) => h("li", { key: label }, button("Eat", () => eat(label), { title: label }), label);
  window.refresh = () => jars.reload();
  return {
    draw: () =>
      page(
        "pantry",
        h(
          "div.actions",
          {},
          button("New jar", () => openForm(jars)),
          button("Export", () => download("jars.txt", jars.get().join())),
          stepper("Shelves", shelves.value, true, true, (by) => shelves.set(shelves.value + by)),
        ),
        jars.draw((labels) => h("ul.rows", {}, labels.map(row))),
      ),
  };
}

export const pages = [{ name: "pantry", title: () => "Pantry", open }];
