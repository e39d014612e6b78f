// The steps of one search. The server sends them a stretch at a time, and only a few are kept.

/** @import { Square } from "../squares.js" */

/** @typedef {"start" | "try" | "reject" | "place" | "solution" | "back" | "end"} Event */
/** @typedef {[solutions: number, checks: number, placements: number, comparisons: number]} Counters */
/** @typedef {[step: number, row: number, column: number]} Placement */

/**
 * @typedef {object} Stretch
 * @property {number} n
 * @property {number} last The number of the search's last step; the first is 0.
 * @property {number[]} solutions The steps of the whole search that find a solution.
 * @property {number} from The number of the first step here.
 * @property {[Event, depth: number, array: string, Counters, attackerRow: number | null,
 *   sentence: number | null][]} steps The array has a digit for each entry written so far.
 * @property {Record<string, string>[]} sentences Each in every language.
 * @property {Placement[]} tree The placements here and some before, each after its ancestors.
 */

/**
 * @typedef {object} Step
 * @property {number} number
 * @property {number} size
 * @property {Event} event
 * @property {number} depth The row that the running call is filling.
 * @property {number[]} array The entries written so far, left-over ones too.
 * @property {Counters} counters
 * @property {Square | null} attacker
 * @property {Record<string, string> | null} sentence
 * @property {Placement[]} tree
 */

const KEPT_STRETCHES = 4;

export class Trace {
  /** @type {Stretch[]} The most recently used is last. */
  #kept;
  #load;

  /**
   * @param {Stretch} first
   * @param {(step: number) => Promise<Stretch>} load Gives the stretch that holds a step.
   */
  constructor(first, load) {
    this.#kept = [first];
    this.#load = load;
    this.last = first.last;
    this.solutions = first.solutions;
  }

  /** @param {number} number */
  has(number) {
    return this.#kept.some((stretch) => covers(stretch, number));
  }

  /** @param {number} number */
  async fetch(number) {
    const stretch = await this.#load(number);
    this.#kept = [...this.#kept.slice(1 - KEPT_STRETCHES), stretch];
  }

  /**
   * @param {number} number
   * @returns {Step | undefined} Nothing, until the step has been fetched.
   */
  step(number) {
    const stretch = this.#kept.find((kept) => covers(kept, number));
    if (!stretch) return undefined;
    this.#kept = [...this.#kept.filter((kept) => kept !== stretch), stretch];
    const [event, depth, digits, counters, row, sentence] = stretch.steps[number - stretch.from];
    const array = Array.from(digits, Number);
    return {
      number,
      size: stretch.n,
      event,
      depth,
      array,
      counters,
      attacker: row === null ? null : [row, array[row]],
      sentence: sentence === null ? null : stretch.sentences[sentence],
      tree: stretch.tree,
    };
  }
}

/**
 * @param {Stretch} stretch
 * @param {number} number
 */
function covers({ from, steps }, number) {
  return from <= number && number < from + steps.length;
}

/**
 * How many queens stand safely on the board after a step.
 * @param {Step} step
 */
export function standing({ event, depth }) {
  return depth + Number(event === "place");
}
