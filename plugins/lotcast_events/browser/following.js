// An event that this browser follows. Players and staff alike are spectators of its room.
import { Room, backToLobby, h, link, listen, loadGame, message, route, shareable } from "/web/kit.js";
/** @import { Child } from "/web/types.js" */
/** @import { Match, Round, Tournament } from "./types.js" */

export class FollowedEvent {
  /** What lets others into a private one. @type {string | undefined} */
  code;
  /** The game that is played, once it has loaded. @type {Awaited<ReturnType<typeof loadGame>> | undefined} */
  game;
  onChange = () => {};
  #stop;

  /** @param {string} id */
  constructor(id) {
    this.#stop = listen(
      ({ type, info, watch_code }) => type === "room" && info.room === id && (this.code = watch_code),
    );
    this.room = new Room(id, true);
    this.room.onChange = () => {
      if (!this.state) return;
      loadGame(this.state.settings.game).then((game) => (this.game = game));
      this.onChange();
    };
  }

  close() {
    this.#stop();
    this.room.close();
  }

  /** @returns {Tournament} */
  get state() {
    return this.room.features.tournament;
  }

  /** @returns {Round[]} */
  get rounds() {
    const { rounds, round } = this.state;
    return round ? [...rounds, { ...round, matches: Object.values(round.matches) }] : [];
  }

  /** The latest round's. */
  get matches() {
    return Object.values(this.state.round?.matches ?? {});
  }

  get playing() {
    return this.state.phase === "rounds" && this.matches.some(({ over }) => !over);
  }

  /** By the plan. Drops can end an event sooner. */
  get inLastRound() {
    const { round, plan } = this.state;
    return round?.elimination ? this.matches.length === 1 : !plan.cut && this.rounds.length >= plan.rounds;
  }

  get ended() {
    return this.state.phase === "finished" || this.state.phase === "cancelled";
  }

  get organising() {
    return this.state.organiser === link.user;
  }

  get judging() {
    return link.user in this.state.judges;
  }

  get listsArePublic() {
    const { phase, settings, standings } = this.state;
    return phase === "finished" || (settings.open_lists && standings.length > 0);
  }

  /** What a player brings. */
  get entryName() {
    return this.game?.module.entryName;
  }

  /** @param {string} user */
  name(user) {
    return this.state.entrants[user].name;
  }

  /** @param {string} page @param {Record<string, string>} [fields] */
  link(page, fields) {
    return shareable(route(page, this.room.id, { ...fields, code: this.code }));
  }

  /** The drawing, once there is an event to draw. @param {() => Child} draw */
  draw(draw) {
    const { refusal, info, features } = this.room;
    const problem = refusal?.message ?? (info && info.game !== "tournament" ? "That room is no event." : info?.parked);
    if (problem) return message("This event cannot be opened", h("p", {}, problem), backToLobby());
    return this.state && features.rounds ? draw() : message("Opening the event…");
  }
}

/** @param {Match} match */
export function openGame({ games = [], over }) {
  return over ? undefined : games.find(({ reason }) => !reason);
}

/** @param {Match} match @param {string} player */
export function wins({ games = [] }, player) {
  return games.filter(({ winner }) => winner === player).length;
}
