// Questions to the server, which does all the searching, and the shapes of its answers.

import { words } from "./words/language.js";

/** @import { Scene } from "./board.js" */
/** @import { Square } from "./squares.js" */
/** @import { Stretch } from "./learn/trace.js" */

/**
 * @typedef {object} Outlook What can still be made of a game.
 * @property {number} total The solutions of the empty board.
 * @property {number} completions
 * @property {number[][]} through The completions through each square.
 * @property {Square | null} hint A square that leads to a completion.
 * @property {Square[]} lift The fewest queens to lift, where there is no completion.
 * @property {number | null} number Which solution the board is, if it is one.
 */

/** @typedef {{ number: number, columns: number[] }} Numbered A solution, and its place in order. */

/**
 * @typedef {object} Gallery One page of solutions.
 * @property {number} total
 * @property {[members: number, classes: number][]} classes How many classes have each size.
 * @property {number} page
 * @property {number} pages
 * @property {{ number: number, members: Numbered[] }[]} groups The classes, or one group of all.
 */

/**
 * @typedef {object} Report What the server makes of pasted text.
 * @property {"correct" | "wrong" | "unreadable"} verdict
 * @property {{ title: string, sentences: string[], boards: Scene[] }[]} sections The first title is
 *   the verdict.
 * @property {string[]} notes
 * @property {string | null} excerpt The part of the text that could not be read.
 */

/**
 * @typedef {object} Routes Each route's question and answer.
 * @property {[{ n: number, from: number }, Stretch]} steps
 * @property {[{ n: number, given: Square[], placed: Square[] }, Outlook]} outlook
 * @property {[{ n: number, seed: number }, { given: Square[] }]} challenge
 * @property {[{ n: number, page: number, grouped: boolean }, Gallery]} solutions
 * @property {[Record<string, string | number | null>, Report]} check
 */

/** The server refuses a longer body. */
const MAX_BODY_BYTES = 2 ** 21;

/** A failure whose message is a sentence for the reader. */
export class Trouble extends Error {}

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route][0]} question
 * @returns {Promise<Routes[Route][1]>}
 */
export async function ask(route, question) {
  const body = new TextEncoder().encode(JSON.stringify(question));
  if (body.length > MAX_BODY_BYTES) throw new Trouble(words.trouble.tooLong);
  const headers = { "content-type": "application/json" };
  /** @returns {never} */
  const gone = () => {
    throw new Trouble(words.trouble.gone);
  };
  const response = await fetch(`api/${route}`, { method: "POST", headers, body }).catch(gone);
  const text = await response.text().catch(gone);
  if (response.status === 503) throw new Trouble(words.trouble.tooSlow);
  if (!response.ok) throw new Trouble(words.trouble.refused(text));
  return JSON.parse(text);
}
