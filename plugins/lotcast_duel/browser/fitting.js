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
  ["names", 0.9],
  ["names", 0.76],
];

export class Fitting {
  /** Once it has been laid out. @type {HTMLElement | undefined} */
  #board;
  #cards = "";

  /** For the board, as it is first drawn. @param {HTMLElement} board */
  watch = (board) => {
    // The border box, which a scroll bar does not change.
    new ResizeObserver(() => board.isConnected && fit((this.#board = board))).observe(board, { box: "border-box" });
  };

  /**
   * After each new view is drawn. While the same cards are in play they only ever shrink, so that dice coming and going
   * do not keep moving them.
   * @param {string} cards Names all that is in play.
   */
  check(cards) {
    const board = this.#board;
    if (board && (cards !== this.#cards || this.#outgrown(board))) fit(board);
    this.#cards = cards;
  }

  /** @param {HTMLElement} board */
  #outgrown(board) {
    return board.dataset.scrolls !== "true" && board.scrollHeight > board.clientHeight + 1;
  }
}

/** @param {HTMLElement} board */
function fit(board) {
  const zones = /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".zone")]).reverse();
  const { scrollTop } = board;
  board.dataset.measuring = "";
  const room = board.clientHeight - (board.querySelector(".middle")?.getBoundingClientRect().height ?? 0);
  const rows = [...Map.groupBy(zones.keys(), (at) => zones[at].offsetTop).values()];
  /** By level, then by zone. @type {number[][]} */
  const heights = [];
  const fits = (/** @type {number[]} */ levels) =>
    rows.reduce((sum, row) => sum + Math.max(...row.map((at) => heights[levels[at]][at])), 0) <= room;
  /** @type {number[]} */
  let levels;
  do {
    levels = zones.map(() => heights.length);
    for (const zone of zones) show(zone, heights.length);
    heights.push(zones.map((zone) => zone.getBoundingClientRect().height));
  } while (!fits(levels) && heights.length < LEVELS.length);
  // One crowded side need not make the others plain. The nearest has first call on what is left.
  for (let richer = heights.length - 2; richer >= 0; richer--) {
    for (const at of zones.keys()) if (fits(levels.with(at, richer))) levels[at] = richer;
  }
  zones.forEach((zone, at) => show(zone, levels[at]));
  delete board.dataset.measuring;
  board.dataset.scrolls = String(!fits(levels));
  if (scrollTop) board.scrollTop = scrollTop;
}

/** @param {HTMLElement} zone @param {number} level */
function show(zone, level) {
  const [detail, scale] = LEVELS[level];
  zone.dataset.detail = detail;
  zone.style.setProperty("--scale", String(scale));
}
