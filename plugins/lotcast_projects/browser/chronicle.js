// What every part of the view asks of the room.
import { RemoteList, linkTo } from "/web/kit.js";
/** @import { Table } from "/web/types.js" */
/** @import { Pool, Project, View } from "./types.js" */

/** @type {Pool[]} */
export const POOLS = ["aspect", "domain", "persona", "treasure"];
export const ADVANCEMENT = 15;

export class Chronicle {
  /** @param {Table<View>} table */
  constructor(table) {
    this.table = table;
    /** @type {RemoteList<Project>} */
    this.closed = new RemoteList((cursor) => this.read("closed_projects", { limit: 100, cursor }));
  }

  get view() {
    return this.table.view;
  }

  get isHg() {
    return this.view.you.role === "hg";
  }

  get characters() {
    return Object.values(this.view.characters).filter(({ retired }) => !retired);
  }

  /** The characters whom this person may act for. */
  get playable() {
    return this.characters.filter(({ id }) => this.plays(id));
  }

  get closedProjects() {
    return this.view.closed_projects ? (this.closed.get(this.view.entries) ?? []) : [];
  }

  /** The Projects that can gain Destiny. */
  get earning() {
    return [...Object.values(this.view.projects), ...(this.view.settings.closed_projects_earn ? this.closedProjects : [])];
  }

  /** The Project to offer first: this person's own, or the HG's only choice. */
  get likelyProject() {
    const { earning } = this;
    return (this.isHg ? (earning.length === 1 ? earning[0] : null) : earning.find(({ owner }) => this.owns(owner)))?.id ?? null;
  }

  /** @param {string | null} character */
  owns(character) {
    const { characters, you, hg } = this.view;
    return !!character && (characters[character].player ?? hg) === you.member;
  }

  /** @param {string | null} character */
  plays(character) {
    return this.isHg || this.owns(character);
  }

  /** @param {string} character */
  keepsMp(character) {
    return this.isHg || (this.owns(character) && this.view.settings.players_keep_mp);
  }

  /** @param {string | null} character */
  nameOf(character) {
    return character ? this.view.characters[character].name : "";
  }

  /** @param {string} project */
  titleOf(project) {
    return (this.view.projects[project] ?? this.closedProjects.find(({ id }) => id === project))?.title ?? "A closed Project";
  }

  /** @param {string} code */
  linkWith(code) {
    return linkTo("table", `${this.table.info.room}/${code}`);
  }

  /** @param {string} name @param {object} [parameters] */
  send(name, parameters = {}) {
    return this.table.command(name, parameters);
  }

  /** @param {string} name @param {object} parameters */
  async read(name, parameters) {
    return (await this.table.request("query", { room: this.table.info.room, name, arguments: parameters })).value;
  }
}
