// The Solutions view's words in English.

import { list } from "../words/grammar.js";

export const solutions = {
  /** @type {(total: string, size: number) => string} */
  total: (total, size) => `${total} solutions for ${size} queens`,
  /** @type {(count: string, members: number) => string} */
  classesOf: (count, members) => `${count} ${count === "1" ? "class" : "classes"} of ${members}`,
  /** @type {(total: string, parts: string[]) => string} */
  makeUp: (total, parts) =>
    `Boards that turn or flip into each other make a class: ${total} is ${list.format(parts)}.`,
  arrangement: "Arrangement",
  inOrder: "In order",
  bySymmetry: "By symmetry",
  /** @type {(number: string) => string} */
  class: (number) => `Class ${number}`,
  /** @type {(count: number) => string} */
  members: (count) =>
    `${count} boards` +
    (count === 8 ? "" : `: a ${count === 4 ? "half" : "quarter"} turn leaves each as it was`),
  found: "found",
  page: "Page",
  /** @type {(pages: number, shown: number) => string} */
  noSuchPage: (pages, shown) => `The pages go from 1 to ${pages}. This is page ${shown}.`,
  previous: "Previous page",
  next: "Next page",
};
