/** @import { Catalogue } from "../types.js" */

/** @param {Catalogue} catalogue @returns {[code: string, name: string][]} */
export function playableFormats({ formats }) {
  return formats.filter(({ playable }) => playable !== false).map(({ code, name }) => [code, name]);
}

/**
 * Of these, the one to play in: the host's default, or else a built-in one, and Open last.
 * @param {string[]} codes @param {Catalogue} catalogue
 */
export function usualFormat(codes, { default_format }) {
  const preferred = [default_format, "all", "starter"].find((code) => codes.includes(code));
  return preferred ?? codes.find((code) => code !== "open") ?? codes[0];
}

/** What a table or a deck starts with. @param {Catalogue} catalogue */
export function startingFormat(catalogue) {
  const codes = playableFormats(catalogue).map(([code]) => code);
  return usualFormat(codes, catalogue);
}
