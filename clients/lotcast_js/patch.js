/** @import { Op } from "./protocol.js" */

/**
 * Applies the protocol's part of RFC 6902. The old document is left as it was, and shares
 * what did not change, so a replay can keep every moment cheaply.
 * @param {any} document @param {Op[]} ops @returns {any}
 */
export function patched(document, ops) {
  for (const op of ops) {
    const keys = op.path.split("/").slice(1);
    document = change(
      document,
      keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~")),
      op,
    );
  }
  return document;
}

/** @param {any} parent @param {string[]} keys @param {Op} op @returns {any} */
function change(parent, keys, op) {
  if (!keys.length) return op.value;
  const [key, ...rest] = keys;
  const kind = rest.length ? "replace" : op.op;
  const value = change(parent[key], rest, op);
  if (Array.isArray(parent)) {
    const at = key === "-" ? parent.length : Number(key);
    return [
      ...parent.slice(0, at),
      ...(kind === "remove" ? [] : [value]),
      ...parent.slice(at + Number(kind !== "add")),
    ];
  }
  const copy = { ...parent, [key]: value };
  if (kind === "remove") delete copy[key];
  return copy;
}
