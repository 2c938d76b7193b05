/** @import { Option, Prompt } from "../types.js" */

/** An answer that is being put together. It knows the protocol's limits on answers, and no game. */
export class Choice {
  /** @param {Prompt} prompt @param {(answer: unknown) => void} send */
  constructor(prompt, send) {
    this.prompt = prompt;
    this.send = send;
    /** @type {Option[]} */
    this.options = prompt.options ?? [];
    this.least = prompt.min ?? 0;
    this.most = prompt.max ?? 0;
    /** The positions picked, in order, or each option's share. @type {number[]} */
    this.numbers = [];
    if (prompt.kind === "order") this.numbers = [...prompt.default];
    if (prompt.kind === "distribute") this.numbers = this.options.map((option) => option.min ?? 0);
    /** The positions of the options that a hint points out. @type {number[]} */
    this.hinted = [];
    this.typed = prompt.kind === "number" ? String(prompt.default) : "";
  }

  /** Whether one click answers. */
  get instant() {
    return this.prompt.kind === "pick" && this.most === 1;
  }

  get left() {
    return (this.prompt.total ?? 0) - sum(this.numbers);
  }

  get weight() {
    return sum(this.numbers.map((at) => this.options[at].weight ?? 0));
  }

  /** @param {number} at */
  picked(at) {
    return this.prompt.kind === "pick" && this.numbers.includes(at);
  }

  /** Whether a click on the option would do anything. @param {number} at */
  open(at) {
    const { kind, groups, max_weight = Infinity } = this.prompt;
    const option = this.options[at];
    if (kind === "distribute") return this.left > 0 && this.numbers[at] < (option.max ?? 0);
    if (kind !== "pick") return false;
    if (this.picked(at)) return true;
    const alike = this.numbers.filter((other) => this.options[other].group === option.group).length;
    if (groups && alike !== (groups === "same" ? this.numbers.length : 0)) return false;
    return this.numbers.length < this.most && this.weight + (option.weight ?? 0) <= max_weight;
  }

  /** What a click on the option does. @param {number} at */
  touch(at) {
    if (!this.open(at)) return;
    if (this.prompt.kind === "distribute") this.numbers[at] += 1;
    else if (this.instant) this.send([at]);
    else this.numbers = this.picked(at) ? this.numbers.filter((each) => each !== at) : [...this.numbers, at];
  }

  /** @param {number} place @param {number} by */
  move(place, by) {
    if (place + by in this.numbers) this.numbers.splice(place + by, 0, ...this.numbers.splice(place, 1));
  }

  get complete() {
    const { kind, min_weight = -Infinity } = this.prompt;
    const count = this.numbers.length;
    if (kind === "pick") return count >= this.least && (count === 0 || this.weight >= min_weight);
    if (kind === "number") return this.typed !== "" && +this.typed >= this.least && +this.typed <= this.most;
    return kind !== "distribute" || this.left === 0;
  }

  submit() {
    const { kind } = this.prompt;
    if (this.complete) this.send(kind === "text" ? this.typed : kind === "number" ? +this.typed : this.numbers);
  }
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
