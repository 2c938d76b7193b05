// A guest's ways in: signing in, claiming a name and recovering an account.
import { button, copyField, download, h, link, notice, route } from "/web/kit.js";
import { device } from "./device.js";
import { Form } from "./form.js";
import { mergeChoice } from "./guests.js";
/** @import { Child } from "/web/core/dom.js" */

/** A recovery code that the player has yet to say they have kept. @type {{name: string, code: string} | undefined} */
let unsaved;

export const unsavedCode = () => unsaved;

/** @param {string} name @param {{code: string}} made */
export function showCode(name, { code }) {
  unsaved = { name, code };
}

/** @param {{name: string, code: string}} fresh @param {() => unknown} done */
export function recoveryCode({ name, code }, done) {
  const text = `The recovery code of ${name} at ${link.publicUrl}\n\n${code}\n`;
  const kept = () => {
    unsaved = undefined;
    done();
  };
  return [
    h("h1", {}, "Keep your recovery code"),
    h("p", {}, "If you lose your password, this code is the only way back in. It is not shown again."),
    copyField("Recovery code", code),
    h(
      "div.actions",
      {},
      button("Download", () => download("lotcast-recovery-code.txt", text)),
      button("I have kept it", kept, { look: "primary" }),
    ),
  ];
}

/** @param {string} way @param {Record<string, string>} fields @returns {() => Child} */
export function wayIn(way, fields) {
  const to = (/** @type {string} */ other, /** @type {string} */ label, look = "") =>
    h(`a.button${look}`, { href: route("account", other, fields) }, label);
  const otherwise = (/** @type {string} */ text, /** @type {Child} */ other) =>
    h("div.account-other", {}, h("span.hint", {}, text), other);

  if (way === "claim") {
    const claim = async (/** @type {{name: string}} */ values) =>
      showCode(values.name, await link.call("accounts.claim", { ...values, device: device() }));
    const form = new Form("Claim this name", claim, { name: /^Guest\b|\(guest\)$/.test(link.name) ? "" : link.name });
    return () => [
      h("h1", {}, "Claim a name"),
      h("p", {}, "Nobody else can then use it. You keep your decks, seats and history, and have them on any device."),
      form.draw([form.name("Name"), form.newPassword("Password", "password")]),
      otherwise("No email is needed. Claimed one before?", to("sign-in", "Sign in instead")),
    ];
  }
  if (way === "recover") {
    const form = new Form("Set the password", async (values) => {
      const made = await link.call("accounts.recover", { ...values, device: device() });
      showCode(values.name, made);
      link.adopt(made.token);
    });
    const props = { maxlength: 60, autocomplete: "one-time-code", autocapitalize: "characters", spellcheck: "false" };
    return () => [
      h("h1", {}, "Recover your account"),
      form.draw([
        form.name("Name"),
        form.field("Recovery code", "code", props, "You were given it when you claimed your name."),
        form.newPassword("New password", "password"),
        mergeChoice(),
      ]),
      notice("plain", "This signs out every other device. If you have lost the code too, the host can make you one."),
    ];
  }
  const form = new Form("Sign in", async (values) => {
    link.adopt((await link.call("accounts.sign_in", { ...values, device: device() })).token);
  });
  return () => [
    h("h1", {}, "Sign in"),
    form.draw([form.name("Name"), form.password(), mergeChoice()], {
      beside: to("recover", "Lost your password?", ".quiet"),
    }),
    otherwise("You are playing as a guest. No account yet?", to("claim", "Claim a name")),
  ];
}
