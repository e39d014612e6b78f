// The page's own words in English. Every other language has this shape, as the type check enforces.
// Sentences about steps, verdicts and mistakes come from the library.

import { check } from "../check/english.js";
import { learn } from "../learn/english.js";
import { play } from "../play/english.js";
import { solutions } from "../solutions/english.js";

/** @import { Square } from "../squares.js" */

export const english = {
  tag: "en",
  title: "Queens",
  otherLanguage: { tag: "zh", name: "中文" },
  switchTheme: "Switch between light and dark",
  views: { play: "Play", learn: "Learn", solutions: "Solutions", check: "Check" },
  working: "Still waiting for the answer…",
  cancel: "Cancel",
  spaceKey: "Space",
  dismiss: "Dismiss",
  link: {
    /** @type {(part: string, name: string, rule: string, used: string | number) => string} */
    amended: (part, name, rule, used) =>
      `The link has “${part}”, but here ${name} is ${rule}. This is ${name}=${used}.`,
    /** @type {(least: number, most: number) => string} */
    whole: (least, most) => `a whole number from ${least} to ${most}`,
    /** @type {(least: number, most: number) => string} */
    number: (least, most) => `a number from ${least} to ${most}`,
    /** @type {(choices: (string | number)[]) => string} */
    oneOf: (choices) => `one of ${choices.join(", ")}`,
    /** @type {(part: string, why: string) => string} */
    leftOut: (part, why) => `The link’s “${part}” was left out: ${why}.`,
    noUse: "it has no use here",
    noView: "this page has no such view",
  },
  failure: {
    /** @type {(command: string) => string} */
    gone: (command) =>
      `The server is not answering. Start it again with “${command}”, then try again.`,
    /** @type {(command: string) => string} */
    hung: (command) =>
      `The server is not answering. Stop it with Ctrl-C, start it again with “${command}”, then try again.`,
    notLoaded: "The part of this page that searches did not load. Check the connection.",
    /** @type {(reason: string) => string} */
    crashed: (reason) => `The search failed (${reason}).`,
    cancelled: "The search was cancelled.",
    tooSlow: "That took too long, so the server stopped it.",
    tooLong:
      "That text makes a request of over 2 MiB. Save it as a file, and use “queens check” or “queens diagnose”.",
    /** @type {(reason: string) => string} */
    refused: (reason) => `The request was refused: ${reason}`,
    retry: "Try again",
  },
  board: {
    size: "Board",
    /** @type {(size: number, queens: Square[]) => string} */
    describe: (size, queens) =>
      `A board of ${size} by ${size}. Queens: ` +
      (queens.map(([row, column]) => `row ${row}, column ${column}`).join("; ") || "none"),
  },
  play,
  learn,
  solutions,
  check,
};
