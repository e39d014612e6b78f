// The Play view's words in English.

import { fileLetter } from "../squares.js";
import { list, some } from "../words/grammar.js";

export const play = {
  rule: "No two may share a row, a column or a diagonal. Press a square to place a queen, and again to lift it.",
  /** @type {(more: string) => string} */
  challengeRule: (more) => `The queens on dark tiles are fixed. ${more}`,
  safe: "So far no queen attacks another.",
  /** @type {(count: number) => string} */
  toPlace: (count) => (count === 1 ? "One queen to go" : `${count} queens to place`),
  underAttack: "Under attack",
  /** @type {(one: string, other: string, more: number) => string} */
  attack: (one, other, more) =>
    `The queens on ${one} and ${other} attack each other` +
    (more === 0 ? "." : more === 1 ? ", as does one more pair." : `, as do ${more} more pairs.`),
  deadEnd: "A dead end",
  /** @type {(squares: string[]) => string} */
  lift: (squares) =>
    squares.length === 1
      ? `This board cannot be finished. Lifting one queen is enough: ${squares[0]}.`
      : `This board cannot be finished. The fewest queens to lift is ${squares.length}: ${list.format(squares)}.`,
  hopeless: "No solution has these fixed queens. Try a new challenge.",
  /** @type {(square: string) => string} */
  tryHere: (square) => `Try ${square}`,
  /** @type {(count: string) => string} */
  ways: (count) =>
    count === "1"
      ? "There is exactly one way to finish from here."
      : `There are ${count} ways to finish from here.`,
  /** @type {(count: string) => string} */
  leaves: (count) => `A queen there leaves ${some(count, "way")} to finish.`,
  opened: "A solution",
  won: "Solved",
  wonAnew: "Solved, and a new one for you",
  /** @type {(number: string, total: string) => string} */
  which: (number, total) => `This is solution ${number} of ${total}.`,
  hint: "Hint",
  undo: "Undo",
  redo: "Redo",
  clear: "Clear",
  newChallenge: "New challenge",
  leaveChallenge: "Free play",
  share: "Share",
  link: "Link to this challenge",
  linkCopied: "Copied. The link holds the fixed queens and nothing else.",
  copyLink: "Copy this link. It holds the fixed queens and nothing else.",
  showAttacked: "Mark the attacked squares",
  showCounts: "Count the completions through each square",
  finds: "Your solutions",
  /** @type {(found: string, total: string) => string} */
  tally: (found, total) => `${found} of ${total} found`,
  seeAll: "See all",
  forget: "Forget",
  confirmForget: "Forget the solutions that you have found on this size of board?",
  keys: "Arrow keys move, Enter or Space places and lifts, H hints, Ctrl+Z undoes, and Ctrl+Y redoes.",
  /** @type {(size: number) => string} */
  noSquare: (size) => `the squares here go from a1 to ${fileLetter(size - 1)}${size}`,
  square: {
    queen: "queen",
    given: "fixed",
    attacked: "attacked",
    lift: "to be lifted",
    suggested: "suggested",
    /** @type {(count: string) => string} */
    completions: (count) => some(count, "completion"),
  },
};
