// The steps of one search. They come a stretch at a time, and only a few are kept.

/** @import { Search } from "./question.js" */
/** @import { Stretch } from "./routes.js" */

/** @typedef {(step: number, unwanted: AbortSignal) => Promise<Stretch>} Load */

const KEPT_STRETCHES = 4;

export class Trace {
  /** @type {Stretch[]} The most recently used is last. */
  #kept;
  #load;

  /**
   * @param {Search} question
   * @param {Stretch} first
   * @param {Load} load Gives the stretch that holds a step.
   */
  constructor(question, first, load) {
    this.#kept = [first];
    this.#load = load;
    this.question = question;
    this.last = first.last;
    this.solutions = first.solutions;
    this.betterSeed = "better_seed" in first ? first.better_seed : null;
  }

  /** @param {number} number */
  has(number) {
    return this.#kept.some((stretch) => covers(stretch, number));
  }

  /**
   * @param {number} number
   * @param {AbortSignal} unwanted
   */
  async fetch(number, unwanted) {
    const stretch = await this.#load(number, unwanted);
    this.#kept = [...this.#kept.slice(1 - KEPT_STRETCHES), stretch];
  }

  /** @param {number} number A step that has been fetched. */
  stretchWith(number) {
    const [stretch] = this.#kept.filter((kept) => covers(kept, number));
    this.#kept = [...this.#kept.filter((kept) => kept !== stretch), stretch];
    return stretch;
  }
}

/**
 * @param {Stretch} stretch
 * @param {number} number
 */
function covers({ from, steps }, number) {
  return from <= number && number < from + steps.length;
}
