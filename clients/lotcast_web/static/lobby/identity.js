// The player's name, and carrying their identity to another device.
import { h } from "../core/dom.js";
import { slot } from "../core/extensions.js";
import { link } from "../core/link.js";
import { route, shareable } from "../core/routes.js";
import { plural } from "../core/words.js";
import { button, copyField, field, input } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlays.js";
import { backToLobby, message } from "../ui/page.js";
/** @import { Screen } from "../types.js" */

const REPLACES = "This browser then has that player's name, matches and saved work in place of its own.";

/** What taking a code does to the player that this browser is now. */
function consequence() {
  const told = slot("pairing").filter(Boolean);
  return [h("p.hint", {}, told.length ? "This browser then plays as whoever made the code." : REPLACES), told];
}

/** A field that renames a guest as they leave it, or take a seat. A slip must not give up an account's name. */
export function nameField() {
  const props = { maxlength: 40, autocomplete: "nickname", onchange: () => link.saveName() };
  return () =>
    field(
      "Your name",
      input(link.typedName ?? link.name, (value) => (link.typedName = value), {
        ...props,
        readonly: link.roles.includes("account"),
      }),
    );
}

/** Takes the code that another device made. */
export function codeForm() {
  let code = "";
  const onsubmit = () => {
    link.adopt(code.trim());
    closeDialog();
  };
  return () =>
    h(
      "form.copy",
      { key: "code", onsubmit },
      field(
        "Its code",
        input(code, (value) => (code = value), { required: true, autocomplete: "off", autocapitalize: "off" }),
      ),
      h("button.button", {}, "Continue"),
    );
}

export function openIdentity() {
  const name = nameField();
  /** @type {{code: string, seconds: number} | undefined} */
  let offer;
  const pairing = codeForm();
  openDialog("You", () => [
    name(),
    slot("identity"),
    h("h3", {}, "Play on another device"),
    offer
      ? [
          copyField("Open this link there", shareable(route("pair", offer.code))),
          copyField("Or type this code there", offer.code),
          h(
            "p.hint",
            {},
            `It works once, within ${plural(Math.round(offer.seconds / 60), "minute")}. Whoever uses it plays as you.`,
          ),
        ]
      : button("Make a code", async () => (offer = await link.value("pair"))),
    h("h3", {}, "Continue from another device"),
    pairing(),
    consequence(),
  ]);
}

/** A link alone must not change who you are, so this asks first. @param {string} code @returns {Screen} */
export function pairingScreen(code) {
  const adopt = () => {
    link.adopt(code);
    location.replace(route(""));
  };
  return {
    draw: () =>
      message(
        "Continue from your other device?",
        consequence(),
        h("div.actions", {}, backToLobby(), button("Continue", adopt, { look: "primary" })),
      ),
  };
}
