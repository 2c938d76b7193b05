// Files from the server. What a bad connection kept from loading is loaded when it returns.
import { listen } from "./link.js";

const RETRY_MS = 2000;
/** What a proxy answers while the server is away. */
const AWAY = [502, 503, 504];

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** @returns {Promise<void>} Settles with the next connection, and not with the present one. */
function reconnection() {
  return new Promise((done) => {
    let listening = false;
    const stop = listen(({ type }) => listening && type === "welcome" && (stop(), done()));
    listening = true;
  });
}

/** Waits for as long as the network is down. @param {string} path @returns {Promise<any>} */
export async function fetchJson(path) {
  for (;;) {
    try {
      const response = await fetch(path);
      if (response.ok) return await response.json();
      if (!AWAY.includes(response.status)) throw new Error(`${path} gave status ${response.status}.`);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
    await Promise.race([reconnection(), new Promise((resume) => setTimeout(resume, RETRY_MS))]);
  }
}

/**
 * A plugin's first module, or undefined if it fails. The linker asks again for a bundle, but a browser never asks
 * again for a plain module, so then the next reconnection reloads the page.
 * @param {string} address @returns {Promise<any>}
 */
export async function importPlugin(address) {
  try {
    return await import(address);
  } catch (error) {
    console.error(error);
    const unfetched = error instanceof TypeError && /\bmodule\b/i.test(error.message);
    if (unfetched) reconnection().then(() => location.reload());
  }
}

/** Settles once it applies, or has failed for now. @param {string} address */
export function addStylesheet(address) {
  const { href } = new URL(address, location.href);
  if (!stylesheets.has(href)) {
    const text = lotcastLinker.styles.get(href);
    stylesheets.set(href, text === undefined ? linkStylesheet(href) : adoptStylesheet(text));
  }
  return stylesheets.get(href);
}

/** @param {string} text */
async function adoptStylesheet(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  document.adoptedStyleSheets.push(sheet);
}

/** @param {string} href */
function linkStylesheet(href) {
  return new Promise((done) => {
    const element = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: done });
    element.onerror = (event) => {
      done(event);
      element.remove();
      reconnection().then(() => linkStylesheet(href));
    };
    document.head.append(element);
  });
}
