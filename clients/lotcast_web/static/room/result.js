// A result and a series' score, in words for whoever reads them.
import { listed, titled } from "../core/words.js";
/** @import { Endings, Table } from "../types.js" */

/** @typedef {{best_of: number, game: number, wins: number[], over: boolean, declined: number[]}} Series */
/** @typedef {Pick<Table, "info" | "seat" | "result" | "log">} Reader */

/** @type {Endings} */
const REASONS = new Map(
  Object.entries({
    conceded: ({ who }) => `${who} conceded.`,
    time: ({ who }) => `${who} ran out of time.`,
    away: ({ who }) => `${who} stayed away for too long.`,
    at_time: "Time was called, and the tiebreakers decided it.",
    no_show: "It never began, since a player did not come.",
    dropped: ({ who }) => `${who} left the event.`,
    awarded: "A judge decided it.",
    cancelled: "The event was cancelled.",
    closed: "The server's host ended it.",
    abandoned: "It was abandoned.",
  }),
);

/** Such as "You lead" or "Bob leads". @param {Reader} reader @param {number[]} seats @param {string} verb */
function doing({ info, seat }, seats, verb) {
  const others = seats.filter((each) => each !== seat).map((each) => info.players[each].name);
  if (others.length < seats.length) return `${listed(["You", ...others])} ${verb}`;
  return `${listed(others)} ${verb}${seats.length > 1 ? "" : "s"}`;
}

/** @param {Series} series */
function standing({ wins, best_of }) {
  const [most, least] = wins.toSorted((a, b) => b - a);
  return { leader: wins.indexOf(most), score: `${most}–${least}`, level: most === least, won: most > best_of / 2 };
}

/** Who is ahead. It is empty before any game is won. @param {Reader} reader @param {Series} series */
function lead(reader, series) {
  const { leader, score, level, won } = standing(series);
  if (level) return series.wins[0] ? `Level at ${score}` : "";
  return `${doing(reader, [leader], won ? "win" : "lead")} ${score}`;
}

/** For the bar. @param {Reader} reader @param {Series | undefined} series */
export function seriesScore(reader, series) {
  if (!series || series.best_of === 1) return "";
  return [`Game ${series.game} of ${series.best_of}`, lead(reader, series)].filter(Boolean).join(" · ");
}

/** @param {Reader} reader @param {Series | undefined} series @param {Endings} [endings] The game's own reasons. */
export function resultWords(reader, series, endings) {
  const winners = reader.result?.winners ?? [];
  const title = winners.length ? doing(reader, winners, "win") : "No result";
  const why = reason(reader, endings);
  if (!series || series.best_of === 1) return { title, text: why };
  const { score, won } = standing(series);
  if (won) return { title: `${title} the series, ${score}`, text: why };
  const ahead = lead(reader, series);
  const rest = series.over ? `The series has ended unfinished, at ${score}.` : ahead && `${ahead}.`;
  return { title: winners.length ? `${title} game ${series.game}` : title, text: `${why} ${rest}`.trim() };
}

/** @param {Reader} reader @param {Endings} [endings] */
function reason({ info, seat, result, log }, endings) {
  const { reason = "", winners = [] } = result ?? {};
  const wording = REASONS.get(reason) ?? endings?.get(reason) ?? `${titled(reason)}.`;
  if (typeof wording === "string") return wording;
  const losers = [...info.players.keys()].filter((each) => !winners.includes(each));
  // Of several, the reason concerns whoever went out last.
  const loser = losers.length === 1 ? losers[0] : log.findLast(({ type }) => type === "eliminated")?.seat;
  if (loser !== undefined && loser === seat) return wording({ who: "You", whose: "Your" });
  const who = info.players[loser]?.name ?? "The last opponent";
  return wording({ who, whose: `${who}'s` });
}
