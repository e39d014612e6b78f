// Squares, their chess names, and which of them are in line.

/** @typedef {[row: number, column: number]} Square */

/**
 * @param {Square} one
 * @param {Square} other
 */
export function same(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}

/**
 * @param {Square[]} squares
 * @param {Square} square
 */
export function holds(squares, square) {
  return squares.some((other) => same(other, square));
}

/**
 * Whether queens on two different squares attack each other.
 * @param {Square} one
 * @param {Square} other
 */
export function inLine(one, other) {
  const [down, right] = [Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1])];
  return !same(one, other) && (down === 0 || right === 0 || down === right);
}

/**
 * Every square of a board, in reading order.
 * @param {number} size
 * @returns {Square[]}
 */
export function allSquares(size) {
  return Array.from({ length: size * size }, (_, at) => [Math.floor(at / size), at % size]);
}

/**
 * @param {number[]} columns Entry r is the column of the queen in row r.
 * @returns {Square[]}
 */
export function fromColumns(columns) {
  return columns.map((column, row) => [row, column]);
}

/** @param {number} column */
export function fileLetter(column) {
  return String.fromCharCode(97 + column);
}

/**
 * Chess names, such as `d8`, with a1 at the bottom left.
 * @param {Square[]} squares
 * @param {number} size
 */
export function names(squares, size) {
  return squares.map(([row, column]) => `${fileLetter(column)}${size - row}`);
}

/**
 * The squares of the board that `text` names, in its order and once each, and its other words.
 * @param {string} text
 * @param {number} size
 */
export function readNames(text, size) {
  const all = allSquares(size);
  const known = names(all, size);
  const named = [...new Set(text.toLowerCase().split(/[\s,]+/))].filter(Boolean);
  return {
    squares: named.map((name) => all[known.indexOf(name)]).filter(Boolean),
    others: named.filter((name) => !known.includes(name)),
  };
}
