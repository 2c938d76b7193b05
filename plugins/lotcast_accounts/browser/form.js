// A form that shows the server's refusal in its own place.
import { Refusal, field, h, input, notice } from "/web/kit.js";
/** @import { Child, Props } from "/web/core/dom.js" */

export class Form {
  #problem = "";

  /** @param {string} verb On its button. @param {(values: any) => Promise<unknown>} send @param {Record<string, any>} [values] */
  constructor(verb, send, values = {}) {
    this.verb = verb;
    this.send = send;
    this.values = values;
  }

  /** @param {string} label @param {string} name @param {Props} [props] @param {Child} [hint] */
  field(label, name, props, hint) {
    const set = (/** @type {string} */ value) => (this.values[name] = value);
    return field(label, input(this.values[name] ?? "", set, { name, required: true, ...props }), hint);
  }

  /** @param {string} label @param {Child} [hint] */
  name(label, hint) {
    return this.field(label, "name", { maxlength: 40, autocomplete: "username", autocapitalize: "off" }, hint);
  }

  /** @param {string} [label] */
  password(label = "Password") {
    return this.field(label, "password", { type: "password", maxlength: 256, autocomplete: "current-password" });
  }

  /** @param {string} label @param {string} name */
  newPassword(label, name) {
    const props = { type: "password", minlength: 8, maxlength: 256, autocomplete: "new-password" };
    return this.field(label, name, props, "At least 8 characters.");
  }

  /** @param {Child} fields @param {{beside?: Child, look?: string}} [options] */
  draw(fields, { beside, look = "primary" } = {}) {
    return h(
      "form.stack",
      { key: this.verb, onsubmit: () => this.#submit() },
      fields,
      this.#problem && notice("bad", this.#problem),
      h("div.actions", {}, beside, h(`button.button.${look}`, {}, this.verb)),
    );
  }

  async #submit() {
    this.#problem = "";
    try {
      await this.send({ ...this.values });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#problem = error.message;
      return false;
    }
  }
}

/** @param {string} title @param {...Child} content */
export function section(title, ...content) {
  return h("section.panel.stack", { key: title }, h("h2", {}, title), content);
}

/** @param {string} key @param {Child} title @param {Child} detail @param {...Child} controls */
export function row(key, title, detail, ...controls) {
  return h("li", { key }, h("span.grow", {}, title, detail && h("small", {}, detail)), controls);
}

/** @param {Child[]} rows @param {string} empty */
export function rows(rows, empty) {
  return rows.length ? h("ul.account-rows", {}, rows) : h("p.hint", {}, empty);
}
