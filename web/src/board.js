// Draws a board, for every view. One unit is one square. Each mark has a shape of its own, so that
// none relies on its colour.

import { range, svg } from "./dom.js";
import { allSquares, fileLetter, fromColumns, holds } from "./squares.js";
import { words } from "./words/language.js";

/** @import { Square } from "./squares.js" */

/**
 * @typedef {object} Scene
 * @property {number} size
 * @property {Square[]} queens
 * @property {Square[]} [given] Queens that cannot be lifted.
 * @property {Square[]} [ghosts] Queens that are only tried, suggested or just lifted.
 * @property {[Square, Square][]} [attacks] Pairs to join with a line.
 * @property {Square[]} [dots]
 * @property {Square[]} [blocked]
 * @property {Square[]} [rings] Squares to draw the eye to.
 * @property {number[]} [litRows]
 * @property {(number | null)[][]} [counts] A number to write on each square.
 * @property {"chess" | "numbers"} [coordinates]
 * @property {string} [caption]
 */

/** The room that the coordinates take, as a share of the board's side. */
export const MARGIN = 0.055;

/** @type {(x: number, y: number) => string} */
const pearl = (x, y) => `M${x - 5} ${y}a5 5 0 1 1 10 0a5 5 0 1 1-10 0z`;

/** A queen, in a square of side 100. */
export const QUEEN =
  "M28 68L17 35 34 53 33 25 45 50 50 20 55 50 67 25 66 53 83 35 72 68Q50 64 28 68z" +
  "M28 72Q50 68 72 72L75 81Q75 84 72 84H28Q25 84 25 81z" +
  [pearl(17, 34), pearl(33, 24), pearl(50, 19), pearl(67, 24), pearl(83, 34)].join("");

/** @param {Scene} scene */
export function drawBoard(scene) {
  const { size, queens, given = [], attacks = [], coordinates } = scene;
  const margin = coordinates ? size * MARGIN : 0;
  const top = coordinates === "numbers" ? -margin : 0;
  const attacking = attacks.flat();
  /** @param {Square} square */
  const mood = (square) => (holds(attacking, square) ? "attacking" : "");
  const dark = allSquares(size).filter(([row, column]) => (row + column + size) % 2 === 1);
  return svg(
    "svg",
    {
      class: "board",
      viewBox: `${-margin} ${top} ${size + margin} ${size + margin}`,
      role: "img",
      "aria-label": words.board.describe(size, queens),
    },
    svg("rect", { class: "light", width: size, height: size }),
    coordinates && drawCoordinates(size, margin, coordinates === "chess"),
    stamp("dark", dark, "h1v1h-1z"),
    ...(scene.litRows ?? []).map((y) => svg("rect", { class: "lit", y, width: size, height: 1 })),
    stamp("plinth", given, "m.06 .06h.88v.88h-.88z"),
    stamp("dots", scene.dots ?? [], "m.42 .5a.08 .08 0 1 1 .16 0a.08 .08 0 1 1-.16 0z"),
    stamp("blocked", scene.blocked ?? [], "m.3 .3l.4 .4m0-.4l-.4 .4"),
    ...drawCounts(scene.counts ?? []),
    svg("path", { class: "attack", d: attacks.map((pair) => centre(...pair)).join("") }),
    ...queens.map((square) => drawQueen(square, holds(given, square) ? "given" : mood(square))),
    ...(scene.ghosts ?? []).map((square) => drawQueen(square, `ghost ${mood(square)}`)),
    stamp("rings", scene.rings ?? [], "m.04 .04h.92v.92h-.92z"),
    svg("rect", { class: "edge", width: size, height: size }),
  );
}

/**
 * A solution in small, with faint squares so that its pattern shows.
 * @param {number[]} columns
 */
export function drawThumbnail(columns) {
  const board = drawBoard({ size: columns.length, queens: fromColumns(columns) });
  board.classList.add("thumbnail");
  return board;
}

/**
 * One path that repeats `shape` from the top left corner of each square.
 * @param {string} kind
 * @param {Square[]} squares
 * @param {string} shape
 */
function stamp(kind, squares, shape) {
  const d = squares.map(([row, column]) => `M${column} ${row}${shape}`).join("");
  return svg("path", { class: kind, d });
}

/**
 * A path through the centres of the squares.
 * @param {Square[]} squares
 */
function centre(...squares) {
  return `M${squares.map(([row, column]) => `${column + 0.5} ${row + 0.5}`).join("L")}`;
}

/**
 * @param {Square} square
 * @param {string} kind
 */
function drawQueen([row, column], kind) {
  const transform = `translate(${column} ${row}) scale(.01)`;
  return svg("path", { class: `queen ${kind}`, d: QUEEN, transform });
}

/** @param {(number | null)[][]} counts */
function drawCounts(counts) {
  const most = Math.max(...counts.flat().map(Number));
  return allSquares(counts.length).map(([row, column]) => {
    const count = counts[row][column];
    if (count === null) return null;
    const tile = { x: column + 0.08, y: row + 0.08, width: 0.84, height: 0.84, rx: 0.12 };
    return svg(
      "g",
      { class: count > 0 ? "count" : "count none" },
      count > 0 && svg("rect", { class: "light", ...tile }),
      count > 0 && svg("rect", { class: "heat", opacity: 0.1 + (0.6 * count) / most, ...tile }),
      label(String(count), column + 0.5, row + 0.5, most < 1000 ? 0.36 : 0.29),
    );
  });
}

/**
 * @param {number} size
 * @param {number} margin
 * @param {boolean} chess
 */
function drawCoordinates(size, margin, chess) {
  const height = margin * (chess ? 0.5 : 0.6);
  const [beside, above, below] = [-margin * 0.55, -margin * 0.55, size + margin * 0.55];
  const labels = range(0, size).flatMap((at) => [
    label(String(chess ? size - at : at), beside, at + 0.5, height),
    label(chess ? fileLetter(at) : String(at), at + 0.5, chess ? below : above, height),
  ]);
  return svg("g", { class: "coordinates" }, ...labels);
}

/**
 * Scaled down from a large font, since browsers enforce a least font size.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} height
 */
function label(text, x, y, height) {
  const transform = `translate(${x} ${y}) scale(${height / 32})`;
  return svg("text", { "font-size": 32, transform }, text);
}
