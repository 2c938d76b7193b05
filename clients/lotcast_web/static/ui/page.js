// The frame around the screens that are not a table.
import { h } from "../core/dom.js";
import { extensionPages } from "../core/extensions.js";
import { gamePages } from "../core/games.js";
import { link } from "../core/link.js";
import { route } from "../core/routes.js";
import { openIdentity } from "../lobby/identity.js";
import { button } from "./controls.js";
import { LOGO, icon } from "./icons.js";
/** @import { Child } from "../core/dom.js" */

const LAST = 100;

export function brand() {
  return h("a.brand", { href: route(""), "aria-label": "Lotcast lobby" }, LOGO, h("span", {}, "Lotcast"));
}

export function connection() {
  if (link.barrier) return null;
  const text = link.online ? "Connected" : link.user ? "Reconnecting…" : "Connecting…";
  return h(
    "span.connection",
    { role: "status", class: { lost: !link.online } },
    link.online ? h("i") : icon("warning"),
    h("span", {}, text),
  );
}

/** @param {string} current The name of the screen, to mark in the navigation. @param {...Child} content */
export function page(current, ...content) {
  const tab = (/** @type {string} */ screen, /** @type {string} */ label) =>
    h("a", { href: route(screen), "aria-current": screen === current ? "page" : null }, label);
  return [
    h(
      "header.bar",
      {},
      brand(),
      h(
        "nav.grow",
        {},
        tab("", "Play"),
        gamePages().map(({ name, title }) => tab(name, title)),
        extensionPages()
          .toSorted((a, b) => (a.order ?? LAST) - (b.order ?? LAST))
          .map(({ name, title }) => title?.() && tab(name, `${title()}`)),
      ),
      connection(),
      link.user &&
        button([icon("person"), h("span", {}, link.name)], openIdentity, {
          look: "quiet.me",
          title: "Your name and devices",
        }),
    ),
    h("main.page", {}, content),
  ];
}

/** @param {string} title @param {...Child} content */
export function message(title, ...content) {
  return page("none", h("div.panel.message", {}, h("h1", {}, title), content));
}

export function backToLobby() {
  return h("a.button", { href: route("") }, "Back to the lobby");
}
