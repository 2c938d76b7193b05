/** @import { Catalogue } from "../types.js" */

/** @param {Catalogue} catalogue @returns {[code: string, name: string][]} */
export function playableFormats({ formats }) {
  return formats.filter(({ playable }) => playable !== false).map(({ code, name }) => [code, name]);
}

/** Of these, the one to play in: a built-in one if it can be, and Open last. @param {string[]} codes */
export function usualFormat(codes) {
  return ["all", "starter"].find((code) => codes.includes(code)) ?? codes.find((code) => code !== "open") ?? codes[0];
}
