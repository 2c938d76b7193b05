const KEPT_MS = 60_000;

/** Saves a file on the user's device. @param {string} name @param {string | string[]} text Whole, or in parts. */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text].flat(), { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once the user has agreed.
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
