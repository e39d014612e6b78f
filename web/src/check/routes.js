// The Check view's questions to the library, and the shapes of the answers.

/** @import { Scene } from "../board.js" */

/**
 * @typedef {object} Part One of these.
 * @property {string} [heading]
 * @property {string} [sentence]
 * @property {string[]} [quote]
 * @property {Scene} [figure]
 * @property {string} [note]
 */

/**
 * @typedef {object} Report What the library makes of pasted text.
 * @property {"correct" | "wrong" | "unjudged"} verdict
 * @property {string} headline
 * @property {Part[]} parts
 * @property {boolean} more Whether the same question, if it is not `quick`, may name the mistake.
 * @property {{ line: number, role: string, word: string, text: string }[]} lines What each line was
 *   taken for. `word` is the role in the reader's language.
 */

/**
 * @typedef {object} Routes Each route's question and answer.
 * @property {[Record<string, string | number | boolean | null>, Report]} check
 */

export {};
