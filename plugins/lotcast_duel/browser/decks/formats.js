/** @import { Catalogue, Printed } from "../types.js" */
/** @import { FormatRules } from "./types.js" */

/** @param {Catalogue} catalogue @returns {[code: string, name: string][]} */
export function playableFormats({ formats }) {
  return formats.filter(({ playable }) => playable !== false).map(({ code, name }) => [code, name]);
}

/** @param {string} code @param {Catalogue} catalogue @returns {FormatRules} */
export function formatOf(code, { formats }) {
  return formats.find((each) => each.code === code) ?? { code, name: code };
}

/** A character's or plot's point values in a format. @param {Printed} card @param {string} format @param {Catalogue} catalogue */
export function pricesOf(card, format, catalogue) {
  return formatOf(format, catalogue).points?.[card.code] ?? card.points ?? [];
}

/**
 * Of these, the one to play in: the host's default, or else a built-in one, and Open last.
 * @param {string[]} codes @param {Catalogue} catalogue
 */
export function usualFormat(codes, { default_format }) {
  const preferred = [default_format, "all", "starter"].find((code) => codes.includes(code));
  return preferred ?? codes.find((code) => code !== "open") ?? codes[0];
}

/** What a table or a deck starts with. @param {Catalogue} catalogue @param {string} [wanted] Taken if this server has it. */
export function startingFormat(catalogue, wanted = "") {
  const codes = playableFormats(catalogue).map(([code]) => code);
  return codes.includes(wanted) ? wanted : usualFormat(codes, catalogue);
}
