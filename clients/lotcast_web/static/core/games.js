// Loads what the client needs for one game: its view module, styles, catalogue and schemas.
import { createView, stylesheets } from "../generic/view.js";
import { settings } from "../hosted.js";
import { redraw } from "./dom.js";
import { link } from "./link.js";
import { addStylesheet, fetchJson, importPlugin } from "./loading.js";
/** @import { GameModule, Reference } from "../types.js" */

/** @typedef {{module: GameModule, reference: Reference}} Game */

/** @type {Map<string, Promise<Game>>} */
const loading = new Map();
/** The games that have finished loading. @type {Map<string, Game>} */
export const loaded = new Map();
/** The games' own view modules, for what they add to the lobby. @type {Map<string, GameModule>} */
export const modules = new Map();

/** Fills `modules`, in the server's order. A module that fails is left out, and fails again when its game is opened. */
export async function importModules() {
  const { games } = link;
  const found = await Promise.all(games.map(({ view }) => view && importPlugin(view)));
  games.forEach(({ name }, at) => found[at] && modules.set(name, found[at]));
  redraw();
}

/** The pages that games add beside the lobby. */
export function gamePages() {
  return [...modules].flatMap(([game, { pages = [] }]) => pages.map((page) => ({ game, ...page })));
}

/** What the server's host has set for the client. */
export async function clientSettings() {
  return settings;
}

/** @param {string} name */
export function gameInfo(name) {
  return link.games.find((each) => each.name === name);
}

/** @param {string} name */
export function loadGame(name) {
  if (!loading.has(name)) {
    const forget = (/** @type {unknown} */ error) => {
      loading.delete(name);
      throw error;
    };
    loading.set(name, load(name).catch(forget));
  }
  return /** @type {Promise<Game>} */ (loading.get(name));
}

/** @param {string} name @returns {Promise<Game>} */
async function load(name) {
  const info = gameInfo(name);
  const published = (/** @type {string} */ file) => (info ? fetchJson(`/games/${name}/${file}.json`) : {});
  const view = info?.view ? import(info.view) : { createView, stylesheets };
  const [module, catalogue, schemas] = await Promise.all([view, published("catalogue"), published("schemas")]);
  await Promise.all((module.stylesheets ?? []).map(addStylesheet));
  /** @type {Reference["query"]} */
  const query = (query, parameters) => link.value("query", { game: name, name: query, arguments: parameters });
  const game = { module, reference: { catalogue, schemas, query, request: link.request.bind(link) } };
  loaded.set(name, game);
  redraw();
  return game;
}
