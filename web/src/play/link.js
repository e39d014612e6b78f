// A game as a link, and a link as a game.

import { linkTo } from "../address.js";
import { holds, names, readNames } from "../squares.js";
import { words } from "../words/language.js";
import { survey } from "./game.js";

/** @import { LinkReader } from "../link-reader.js" */
/** @import { Square } from "../squares.js" */
/** @import { Position } from "./game.js" */

export const SIZES = { least: 4, most: 12, usual: 8 };

/**
 * @param {LinkReader} link
 * @returns {Position}
 */
export function readPosition(link) {
  const size = link.number("n", SIZES);
  /** @param {string} name */
  const read = (name) => {
    const { squares, others } = readNames(link.text(name), size);
    if (others.length > 0) link.leaveOut(others.join(" "), () => words.play.noSquare(size));
    return squares;
  };
  const [given, copied] = [read("given"), read("copied")];
  const placed = read("queens").filter((queen) => !holds(given, queen));
  const { won, queens } = survey({ size, given, placed });
  return { size, given, placed, copied: won ? queens : copied };
}

/**
 * The address holds the game. It leaves out the counts in a challenge, as they are its answer.
 * @param {Position} position
 * @param {{ dots: boolean, counts: boolean }} aids
 */
export function addressOf(position, aids) {
  const { size, given, placed, copied } = position;
  /** @param {Square[]} squares */
  const list = (squares) => names(squares, size).join(" ");
  return {
    n: size,
    given: list(given),
    queens: list(placed),
    copied: !survey(position).won && list(copied),
    counts: aids.counts && given.length === 0 && 1,
    bare: !aids.dots && 1,
  };
}

/**
 * The whole link to a challenge as it was set, with none of the player's queens or aids.
 * @param {Position} position
 */
export function challengeLink({ size, given }) {
  const link = linkTo("play", { n: size, given: names(given, size).join(" ") });
  return new URL(link, location.href).href;
}
