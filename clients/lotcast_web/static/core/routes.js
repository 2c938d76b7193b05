// Addresses within the client. They follow the `#`, so an invitation code is in no request or server log.
import { link } from "./link.js";
import { recall, remember } from "./storage.js";

const KEPT_CODES = 200;

/** @param {string} screen @param {string} [subject] @param {Record<string, string | number | undefined>} [fields] */
export function route(screen, subject = "", fields = {}) {
  const given = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `#/${screen}${subject && `/${subject}`}${given.length ? `?${new URLSearchParams(given)}` : ""}`;
}

let destination = "";

/** @param {string} hash */
export function go(hash) {
  location.hash = hash;
  destination = location.hash;
}

/** Whether the address was changed by `go`, and not by Back or a link. It says so once. */
export function cameByGo() {
  const came = destination === location.hash && destination !== "";
  destination = "";
  return came;
}

/** @param {string} hash */
export function shareable(hash) {
  return `${link.publicUrl}/${hash}`;
}

/** The codes that the server has given for passing on, by room. @type {Map<string, Record<string, string | undefined>>} */
const toShare = new Map();

/** @param {string} room @param {{table?: string, watch?: string, replay?: string}} codes By the kind of link. */
export function shareWith(room, codes) {
  toShare.set(room, { ...toShare.get(room), ...codes });
}

/**
 * A link to share. It never has the code that this browser came in with, which may give more than the link says.
 * @param {"table" | "watch" | "stream" | "replay"} screen @param {string} invitation `ROOM` or `ROOM/CODE`.
 * @param {Record<string, string | number>} [fields]
 */
export function linkTo(screen, invitation, fields) {
  const [room, code = toShare.get(room)?.[screen === "stream" ? "watch" : screen]] = invitation.split("/");
  return shareable(route(screen, room, { ...fields, code }));
}

/** Reads the address, and takes any invitation code off the screen. */
export function currentRoute() {
  const [path, query] = location.hash.slice(2).split("?");
  const [screen, subject = ""] = path.split("/");
  const { code, ...fields } = Object.fromEntries(new URLSearchParams(query));
  if (code) {
    keepCode(screen === "replay" ? `${subject} replay` : subject, code);
    history.replaceState(history.state, "", route(screen, subject, fields));
  }
  return { screen, subject, fields };
}

/** @returns {[room: string, code: string][]} */
const codes = () => recall("codes", []);

/** Keeps the code that lets this browser in, or forgets it. @param {string} room @param {string | null | undefined} code */
export function keepCode(room, code) {
  const others = codes().filter(([other]) => other !== room);
  remember("codes", code ? [...others.slice(-KEPT_CODES), [room, code]] : others);
}

/** @param {string} room */
export function codeOf(room) {
  return new Map(codes()).get(room);
}

/** A replay link's code is kept apart, since it does not open the room. @param {string} room */
export function replayCodeOf(room) {
  return codeOf(`${room} replay`) ?? codeOf(room);
}
