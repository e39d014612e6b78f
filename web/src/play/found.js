// The solutions that the player has found, which the browser remembers.

import { recall, remember } from "../storage.js";

/**
 * Each solution as its columns, in the order of finding.
 * @param {number} size
 */
export function found(size) {
  const saved = recall(`found.${size}`).split(",");
  return saved.map((text) => text.split(" ").map(Number)).filter(({ length }) => length === size);
}

/**
 * Tells which solutions have been found.
 * @param {number} size
 * @returns {(columns: number[]) => boolean}
 */
export function finder(size) {
  const known = new Set(found(size).map(String));
  return (columns) => known.has(String(columns));
}

/**
 * Records a solution, and says whether it is a new one.
 * @param {number[]} columns
 */
export function recordFound(columns) {
  const size = columns.length;
  if (finder(size)(columns)) return false;
  const all = [...found(size), columns];
  remember(`found.${size}`, all.map((solution) => solution.join(" ")).join(","));
  return true;
}

/** @param {number} size */
export function forgetFound(size) {
  remember(`found.${size}`, "");
}
