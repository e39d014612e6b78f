// The programs that the page shows and hands out. `.ci/checks/programs` runs each of them.
//
// After `@`, a line names the moments at which it is the current one. A line has at most 46
// characters, which is what fits at a size that a class can read on a small projector.

import { backtracking } from "./backtracking.js";
import { METHOD_PROGRAMS } from "./methods.js";

/** @import { Search } from "../question.js" */

/** @typedef {keyof typeof FILES} Dialect */
/** @typedef {{ source: string, moments: string[] }} Line */

/** Java must have its class's name. */
export const FILES = {
  Java: "Queens.java",
  Python: "nqueens.py",
  "C++": "queens.cpp",
  Rust: "queens.rs",
};

export const DIALECTS = /** @type {Dialect[]} */ (Object.keys(FILES));

/**
 * The program for a search, with its size and settings, in each language that has one.
 * @param {Search} question
 * @returns {Partial<Record<Dialect, Line[]>>}
 */
export function programs({ method, n, settings }) {
  const texts =
    method === "backtracking" ? backtracking(n) : { Python: METHOD_PROGRAMS[method](n, settings) };
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, linesOf(text)]));
}

/** @param {string} text */
function linesOf(text) {
  const lines = text.trim().split("\n");
  return lines.map((line) => {
    const [source, moments] = line.split(/ +@/);
    return { source, moments: moments?.split(" ") ?? [] };
  });
}
