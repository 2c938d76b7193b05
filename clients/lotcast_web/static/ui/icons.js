import { h } from "../core/dom.js";

const STROKES = {
  bot: "M6 8h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM12 8V4M9 13v2M15 13v2M1 13v3M23 13v3",
  bolt: "M13 2 4 14h7l-1 8 9-12h-7z",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  cards: "M9 3h10a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H9a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM4 7v13a1 1 0 0 0 1 1h10",
  chat: "M4 5h16v11H10l-5 4v-4H4z",
  check: "m4 13 5 5L20 6",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 3",
  close: "M6 6l12 12M18 6 6 18",
  down: "m6 9 6 6 6-6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  first: "M6 5v14M19 5l-9 7 9 7z",
  flag: "M5 21V4h14l-3 4 3 4H5",
  hand: "M9 6h6v13H9zM9 8 4 9.5 7 20l3-1M15 8l5 1.5L17 20l-3-1",
  last: "M18 5v14M5 5l9 7-9 7z",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  next: "m9 5 7 7-7 7",
  pause: "M8 5v14M16 5v14",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c1-8 15-8 16 0",
  pile: "M3 9l9-5 9 5-9 5zM3 14l9 5 9-5",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  previous: "m15 5-7 7 7 7",
  table: "M3 9h18M5 9v10M19 9v10M6 5h12l3 4H3z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  up: "m6 15 6-6 6 6",
  warning: "M12 3 2 20h20zM12 10v4M12 17v.5",
};

/** @typedef {keyof typeof STROKES} IconName */

const icons = Object.fromEntries(
  Object.entries(STROKES).map(([name, d]) => [
    name,
    h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d })),
  ]),
);

/** @param {IconName} name */
export function icon(name) {
  return icons[name];
}

export const LOGO = h("img.logo", { src: "/web/icon.svg", alt: "" });
