// One game: its queens, its history, and what can be seen on the board without searching.

import { range } from "../dom.js";
import { allSquares, holds, inLine, same } from "../squares.js";
import { recallInTab, rememberInTab } from "../storage.js";

/** @import { Square } from "../squares.js" */

/**
 * @typedef {object} Position
 * @property {number} size
 * @property {Square[]} given A challenge's queens, which cannot be lifted.
 * @property {Square[]} placed
 * @property {Square[]} copied The solution that this board began as, if it was opened whole. Putting
 *   that one together again is no find.
 */

/** @typedef {{ position: Position, warned: boolean }} Moment */

/** The most moves to undo that outlast a reload. */
const KEPT_MOVES = 500;

export class Game {
  /** @type {Moment[]} */
  past = [];
  /** @type {Moment[]} */
  future = [];
  /** Whether the player has been told of a dead end, and has not yet come out of it. */
  warned = false;
  /** The counts give a challenge away, so they must be asked for each time that one is entered. */
  countsIn = { freePlay: false, challenge: false };

  /** @param {Position} position */
  constructor(position) {
    this.position = position;
  }

  /**
   * The game that this tab had before a reload, or else a new one.
   * @param {Position} position
   * @returns {Game}
   */
  static resume(position) {
    return Object.assign(new Game(position), JSON.parse(recallInTab("game") || "{}"));
  }

  keep() {
    const [past, future] = [this.past, this.future].map((moments) => moments.slice(-KEPT_MOVES));
    rememberInTab("game", JSON.stringify({ ...this, past, future }));
  }

  get counts() {
    return this.countsIn[this.#mode];
  }

  set counts(shown) {
    this.countsIn[this.#mode] = shown;
  }

  get #mode() {
    return this.position.given.length > 0 ? "challenge" : "freePlay";
  }

  /** @param {Partial<Position>} change */
  move(change) {
    const position = { ...this.position, ...change };
    if (position.placed.length === 0) position.copied = change.copied ?? [];
    this.future = [{ position, warned: false }];
    this.redo();
  }

  undo() {
    this.#shift(this.past, this.future);
  }

  redo() {
    this.#shift(this.future, this.past);
  }

  /**
   * @param {Moment[]} from
   * @param {Moment[]} to
   */
  #shift(from, to) {
    const next = from.pop();
    if (!next) return;
    const { position, warned } = this;
    const stays = samePuzzle(next.position, position);
    to.push({ position, warned });
    this.position = next.position;
    this.warned = next.warned || (stays && warned);
    this.countsIn.challenge &&= stays;
  }

  /**
   * Places a queen on `square`, or lifts the one that is there.
   * @param {Square} square
   */
  toggle(square) {
    const { placed } = this.position;
    const others = placed.filter((queen) => !same(queen, square));
    this.move({ placed: others.length < placed.length ? others : [...placed, square] });
  }
}

/** @type {(one: Position, other: Position) => boolean} */
const samePuzzle = (one, other) =>
  one.size === other.size && String(one.given) === String(other.given);

/** @type {(one: Position, other: Position) => boolean} */
export const sameBoard = (one, other) =>
  samePuzzle(one, other) && String(one.placed) === String(other.placed);

/**
 * Whether a finished board is the solution that was opened.
 * @param {Position} position
 */
export function isCopy({ given, placed, copied }) {
  return [...given, ...placed].every((queen) => holds(copied, queen));
}

/** @typedef {ReturnType<typeof survey>} Survey */

/** @param {Omit<Position, "copied">} position */
export function survey({ size, given, placed }) {
  const queens = [...given, ...placed];
  const attacks = queens.flatMap((queen, at) =>
    queens
      .slice(at + 1)
      .filter((other) => inLine(queen, other))
      .map((other) => /** @type {[Square, Square]} */ ([queen, other])),
  );
  const empty = allSquares(size).filter((square) => !holds(queens, square));
  const attacked = empty.filter((square) => queens.some((queen) => inLine(queen, square)));
  const usable = allSquares(size).filter((square) => !holds(attacked, square));
  /** @param {0 | 1} axis */
  const shut = (axis) => range(0, size).some((at) => !usable.some((square) => square[axis] === at));
  return {
    queens,
    attacks,
    attacked,
    won: queens.length === size && attacks.length === 0,
    /** Whether some row or column has no safe square left. */
    stuck: attacks.length === 0 && (shut(0) || shut(1)),
  };
}
