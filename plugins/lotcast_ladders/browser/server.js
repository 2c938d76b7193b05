import { link } from "/web/kit.js";

/** Without the accounts plugin nobody has a role or a badge, and there are no ladders. */
export function hasAccounts() {
  return link.roles.length > 0 || !!link.badge;
}
