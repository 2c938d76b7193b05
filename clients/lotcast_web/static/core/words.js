const LIST = new Intl.ListFormat("en-GB");
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} count @param {string} one @param {string} [many] */
export function plural(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** `max_players` becomes "Max players". @param {string} name */
export function titled(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** @param {string[]} names */
export function listed(names) {
  return LIST.format(names);
}

/** A date and time, as the reader writes them. @param {number} seconds Since 1970. */
export function when(seconds) {
  return WHEN.format(seconds * 1000);
}

/** For searching: no case, accents or punctuation, and one space between words. @param {string} text */
export function folded(text) {
  return text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}\s]/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}
