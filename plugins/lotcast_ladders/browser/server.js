import { link } from "/web/kit.js";

/** @param {string} name @param {object} [parameters] @returns {Promise<any>} */
export function call(name, parameters = {}) {
  return link.value("call", { name, arguments: parameters });
}

/** Without the accounts plugin nobody has a role or a badge, and there are no ladders. */
export function hasAccounts() {
  return link.roles.length > 0 || !!link.badge;
}
