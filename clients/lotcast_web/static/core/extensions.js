// What plugins add to the client: pages of their own, and parts of its screens.
import { extensionNames } from "../hosted.js";
import { addStylesheet, importPlugin } from "./loading.js";
/** @import { Extension, Slots } from "../types.js" */

/** @type {Extension[]} */
const extensions = [];

/** One that fails to load is left out. */
export async function importExtensions() {
  const found = await Promise.all(extensionNames.map(load));
  extensions.push(...found.filter((each) => !!each));
}

/** @param {string} name */
async function load(name) {
  /** @type {Extension | undefined} */
  const extension = await importPlugin(`/extensions/${name}/main.js`);
  await Promise.all((extension?.stylesheets ?? []).map(addStylesheet));
  return extension;
}

export function extensionPages() {
  return extensions.flatMap(({ pages = [] }) => pages);
}

/**
 * What each extension gives for that part of a screen.
 * @template {keyof Slots} Name
 * @param {Name} name @param {Parameters<Slots[Name]>} context @returns {ReturnType<Slots[Name]>[]}
 */
export function slot(name, ...context) {
  return extensions.flatMap(({ slots }) => (slots?.[name] ? [Reflect.apply(slots[name], null, context)] : []));
}
