// The Learn view's questions to the library, and the shapes of the answers.

/** @import { Square } from "../squares.js" */
/** @import { Counters, Event, Placement } from "./classic/step.js" */
/** @import { Question, SearchName, Settings } from "./question.js" */

/**
 * @typedef {object} Outline What every stretch of steps says of the whole search.
 * @property {number} n
 * @property {number} last The number of the search's last step; the first is 0.
 * @property {number[]} solutions The steps of the whole search that find a solution.
 * @property {number} from The number of the first step here.
 */

/**
 * @typedef {object} ClassicSteps
 * @property {[Event, depth: number, array: string, Counters, attackerRow: number | null,
 *   sentence: number | null][]} steps The array has a digit for each entry written so far.
 * @property {Record<string, string>[]} sentences Each in every language.
 * @property {Placement[]} tree The placements here and some before, each after its ancestors.
 */

/**
 * @typedef {object} MethodSteps
 * @property {SearchName} method
 * @property {Settings} settings
 * @property {string} seed
 * @property {string | null} max_steps Only a handout sets a limit of its own.
 * @property {number | null} better_seed One that has steps to show, if this starts on a solution.
 * @property {Point[]} curve Some of the steps, evenly spread over the whole search.
 * @property {MethodStep[]} steps They begin with one that can be drawn alone.
 */

/**
 * A step, its score (or its queens, in forward checking), and a temperature or a mean score.
 * @typedef {[step: number, value: number, second: number | null]} Point
 */

/**
 * A line of `queens learn --steps --json`, as docs/methods.md describes it, in every language.
 * @typedef {Common & (
 *   | { event: "start" | "restart" | "solution" }
 *   | { event: "choose" | "dead-end", row: number }
 *   | { event: "place", square: Square, struck: Square[] }
 *   | { event: "back", square: Square }
 *   | { event: "pick", square: Square, conflicts: number[] }
 *   | { event: "weigh", scores: number[][], best: number }
 *   | { event: "move", from: Square, to: Square, change: number }
 *   | { event: "propose", from: Square, to: Square, change: number, temperature: number,
 *       taken: boolean }
 *   | { event: "generation", population: number[][], population_scores: number[] }
 *   | { event: "child", parents: [number, number], cut: number, mutated: number | null }
 *   | { event: "end", solved: boolean, ending: string }
 * )} MethodStep
 */

/**
 * @typedef {object} Common
 * @property {Square[]} queens
 * @property {number} score
 * @property {number[][]} [left]
 * @property {string} steps
 * @property {string} comparisons
 * @property {string} restarts
 * @property {string} solutions
 * @property {Record<string, string>} sentence
 */

/** @typedef {Outline & ClassicSteps} ClassicStretch */
/** @typedef {Outline & MethodSteps} MethodStretch */
/** @typedef {ClassicStretch | MethodStretch} Stretch */

/**
 * @typedef {object} Column The methods' work at one size, as `queens learn compare` has it.
 * @property {number[]} sizes Those of the whole table.
 * @property {number} budget
 * @property {Record<string, [unit: string, measure: string]>} caption In every language.
 * @property {Cell[]} cells
 */

/**
 * @typedef {object} Cell
 * @property {SearchName} [method] Backtracking has none.
 * @property {Settings} [settings]
 * @property {Record<string, string>} title
 * @property {[colour: string, mark: string]} pen
 * @property {number | null} comparisons Null if they are over the budget.
 */

/**
 * @typedef {object} Routes Each route's question and answer.
 * @property {[{ n: number, from: number }, ClassicStretch]} steps
 * @property {[Question & { from: number }, MethodStretch]} method
 * @property {[{ n: number, seed: Question["seed"], column: number }, Column]} comparison
 */

export {};
