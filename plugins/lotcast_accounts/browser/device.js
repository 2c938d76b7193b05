// What this browser tells the server of itself as it signs in.
import { randomHex, recall, remember } from "/web/kit.js";

/** Each list is in an order that finds the right one, since browsers also claim to be others. */
const BROWSERS = { Edg: "Edge", Firefox: "Firefox", Chrome: "Chrome", Safari: "Safari" };
const SYSTEMS = { iPhone: "iPhone", Android: "Android", Mac: "Mac", Windows: "Windows", Linux: "Linux" };

/** @param {Record<string, string>} names */
const named = (names) => Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1];

export function device() {
  const key = recall("device", randomHex());
  remember("device", key);
  return { label: [named(BROWSERS) ?? "A browser", named(SYSTEMS)].filter(Boolean).join(" on "), key };
}
