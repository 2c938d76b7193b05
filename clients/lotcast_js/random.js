import { platform } from "./platform.js";

/** 128 random bits. */
export function randomHex() {
  const bytes = platform.crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
