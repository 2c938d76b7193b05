// Shows as much of each player's cards as the board has room for. It measures, since text and fonts vary.

/** From the richest: what each card shows (css/pieces.css), and its size. @type {[detail: string, scale: number][]} */
const LEVELS = [
  ["text all", 1.3],
  ["text all", 1.05],
  ["text all", 0.92],
  ["text", 1.05],
  ["text stacked", 1.05],
  ["text", 0.92],
  ["text stacked", 0.92],
  ["faces", 1.15],
  ["faces", 1],
  ["faces", 0.88],
  ["faces", 0.8],
  ["names", 0.9],
  ["names", 0.76],
];
const FIRST_LEVEL = LEVELS.findIndex(([detail, scale]) => detail === "faces" && scale === 1);
/** A richer level is not always taller, so the search looks this far past one that does not fit. */
const LOOK_AHEAD = 3;
/** Less room than this comes and goes with the prompts, and is not worth moving the cards for. */
const WORTH_GROWING_PX = 48;
const NARROW_PX = 640;

/** A zone's cards shrink when they must. They grow only at a few moments, so that they mostly stay where they are. */
export class Fitting {
  /** Once it has been laid out. @type {HTMLElement | undefined} */
  #board;
  /** The board's size when cards last changed theirs. */
  #size = { width: 0, height: 0 };
  #round = 0;
  /** How many cards each zone had. @type {number[]} */
  #counts = [];

  /** For the board, as it is first drawn. @param {HTMLElement} board */
  watch = (board) => {
    const resized = () => {
      this.#board = board;
      this.check(this.#round);
    };
    // The border box, which a scroll bar does not change.
    new ResizeObserver(resized).observe(board, { box: "border-box" });
  };

  /** After each new view or prompt is drawn. @param {number} round */
  check(round) {
    const board = this.#board;
    const anew = round !== this.#round;
    this.#round = round;
    if (!board?.isConnected) return;
    const zones = /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".zone")]).reverse();
    // A container query would do, but makes every layout of a zone several times slower.
    const narrow = zones.map((zone) => zone.offsetWidth < NARROW_PX);
    zones.forEach((zone, at) => zone.toggleAttribute("data-narrow", narrow[at]));
    const counts = zones.map((zone) => zone.querySelectorAll(".piece:not(.die)").length);
    const size = { width: board.offsetWidth, height: board.offsetHeight };
    const roomier = size.width !== this.#size.width || size.height > this.#size.height + WORTH_GROWING_PX;
    const growing = zones.filter((_, at) => anew || roomier || counts[at] < this.#counts[at]);
    const outgrown = board.scrollHeight > board.clientHeight && zones.some((zone) => levelOf(zone) < LEVELS.length - 1);
    this.#counts = counts;
    if (outgrown || growing.length) fit(board, zones, growing);
    if (outgrown || roomier) this.#size = size;
  }
}

/** @param {HTMLElement} board @param {HTMLElement[]} zones The nearest first. @param {HTMLElement[]} growing */
function fit(board, zones, growing) {
  const { scrollTop } = board;
  board.dataset.measuring = "";
  const room = board.clientHeight - (board.querySelector(".middle")?.getBoundingClientRect().height ?? 0);
  const sides = zones.map((zone) => new Side(zone, growing.includes(zone)));
  const rows = [...Map.groupBy(sides, ({ zone }) => zone.offsetTop).values()];
  const tallest = (/** @type {Side[]} */ row) => Math.max(...row.map((side) => side.height()));
  const fits = () => rows.reduce((sum, row) => sum + tallest(row), 0) <= room;
  while (!fits()) {
    const blamed = rows.flatMap((row) => row.filter((side) => side.height() === tallest(row)));
    const [richest] = blamed.reverse().sort((a, b) => a.level - b.level);
    if (richest.level === LEVELS.length - 1) break;
    richest.level += 1;
  }
  while (fits()) {
    const [poorest] = sides.filter(({ level, best }) => level > best).sort((a, b) => b.level - a.level);
    if (!poorest) break;
    poorest.grow(fits);
  }
  for (const side of sides) side.settle();
  delete board.dataset.measuring;
  if (scrollTop) board.scrollTop = scrollTop;
}

/** One zone, while its level is being chosen. Each level that is tried costs a layout of that zone. */
class Side {
  /** By level. @type {number[]} */
  #heights = [];

  /** @param {HTMLElement} zone @param {boolean} growing */
  constructor(zone, growing) {
    this.zone = zone;
    this.level = levelOf(zone);
    /** The richest level that it may still try. */
    this.best = growing ? 0 : this.level;
  }

  height() {
    if (this.#heights[this.level] === undefined) {
      this.#show();
      this.#heights[this.level] = this.zone.getBoundingClientRect().height;
    }
    return this.#heights[this.level];
  }

  /** Takes the next richer level that fits, or stops growing. @param {() => boolean} fits */
  grow(fits) {
    const { level } = this;
    while (this.level > Math.max(this.best, level - LOOK_AHEAD)) {
      this.level -= 1;
      if (fits()) return;
    }
    this.level = this.best = level;
  }

  settle() {
    this.#show();
    delete this.zone.dataset.trying;
  }

  #show() {
    const { zone, level } = this;
    if (zone.dataset.level === String(level)) return;
    const [detail, scale] = LEVELS[level];
    Object.assign(zone.dataset, { level, detail, trying: "" });
    zone.style.setProperty("--scale", String(scale));
  }
}

/** @param {HTMLElement} zone */
function levelOf(zone) {
  return Number(zone.dataset.level ?? FIRST_LEVEL);
}
