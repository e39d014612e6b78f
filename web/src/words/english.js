// The page's own words in English. Every other language has this shape, as the type check enforces.
// Sentences about steps, verdicts and mistakes come from the server.

/** @import { Square } from "../squares.js" */

const list = new Intl.ListFormat("en-GB");

/** @type {(count: string | number, noun: string) => string} */
const some = (count, noun) => `${count} ${noun}${String(count) === "1" ? "" : "s"}`;

export const english = {
  tag: "en",
  title: "Queens",
  otherLanguage: { tag: "zh", name: "中文" },
  switchTheme: "Switch between light and dark",
  views: { play: "Play", learn: "Learn", solutions: "Solutions", check: "Check" },
  trouble: {
    gone: "The server is not answering. Start it again with “queens serve”, then try again.",
    tooSlow: "That took too long, so the server stopped it.",
    tooLong:
      "That text makes a request of over 2 MiB. Save it as a file, and use “queens check” or “queens diagnose”.",
    /** @type {(reason: string) => string} */
    refused: (reason) => `The server refused: ${reason}`,
    retry: "Try again",
  },
  board: {
    size: "Board",
    /** @type {(size: number, queens: Square[]) => string} */
    describe: (size, queens) =>
      `A board of ${size} by ${size}. Queens: ` +
      (queens.map(([row, column]) => `row ${row}, column ${column}`).join("; ") || "none"),
  },
  play: {
    rule: "No two may share a row, a column or a diagonal. Press a square to place a queen, and again to lift it.",
    challengeRule: "The queens on dark tiles are fixed. There is exactly one way to finish.",
    safe: "So far no queen attacks another.",
    /** @type {(count: number) => string} */
    toPlace: (count) => (count === 1 ? "One queen to go" : `${count} queens to place`),
    underAttack: "Under attack",
    /** @type {(one: string, other: string, more: number) => string} */
    attack: (one, other, more) =>
      `The queens on ${one} and ${other} attack each other` +
      (more === 0 ? "." : more === 1 ? ", as does one more pair." : `, as do ${more} more pairs.`),
    deadEnd: "A dead end",
    /** @type {(squares: string[]) => string} */
    lift: (squares) =>
      squares.length === 1
        ? `This board cannot be finished. Lifting one queen is enough: ${squares[0]}.`
        : `This board cannot be finished. The fewest queens to lift is ${squares.length}: ${list.format(squares)}.`,
    hopeless: "No solution has these fixed queens. Try a new challenge.",
    /** @type {(square: string) => string} */
    tryHere: (square) => `Try ${square}`,
    /** @type {(count: string) => string} */
    ways: (count) =>
      count === "1"
        ? "There is one way to finish from here."
        : `There are ${count} ways to finish from here.`,
    won: "Solved",
    wonAnew: "Solved, and a new one for you",
    /** @type {(number: string, total: string) => string} */
    which: (number, total) => `This is solution ${number} of ${total}.`,
    hint: "Hint",
    undo: "Undo",
    redo: "Redo",
    clear: "Clear",
    newChallenge: "New challenge",
    leaveChallenge: "Free play",
    showAttacked: "Mark the attacked squares",
    showCounts: "Count the completions through each square",
    finds: "Your solutions",
    /** @type {(found: string, total: string) => string} */
    tally: (found, total) => `${found} of ${total} found`,
    seeAll: "See all",
    forget: "Forget",
    confirmForget: "Forget the solutions that you have found on this size of board?",
    keys: "Arrow keys move, Enter or Space places and lifts, H hints, and Ctrl+Z undoes.",
    square: {
      queen: "queen",
      given: "fixed",
      attacked: "attacked",
      lift: "to be lifted",
      suggested: "suggested",
      /** @type {(count: string) => string} */
      completions: (count) => some(count, "completion"),
    },
  },
  learn: {
    /** @type {(size: number) => string} */
    start: (size) =>
      `Place ${some(size, "queen")}, one in each row, trying columns from the left. Press play, or step forward.`,
    /** @type {(solutions: string, checks: string) => string} */
    end: (solutions, checks) =>
      `Row 0 has no columns left, so the search is over: ${some(solutions, "solution")} in ${some(checks, "check")}.`,
    counters: ["Solutions", "Checks", "Placements", "Comparisons"],
    array: "Array",
    arrayLegend: "queens[row] = column",
    code: "Code",
    dialect: "Programming language",
    stack: "Call stack",
    stackLegend: "each call has its own col",
    tree: "Search tree",
    treeLegend: "⊥ dead end   ★ solution",
    /** @type {(columns: number[]) => string} */
    describeTree: (columns) =>
      `The search tree. Columns on the path from its root: ${columns.join(", ") || "none"}`,
    play: "Play",
    pause: "Pause",
    toStart: "To the start",
    toEnd: "To the end",
    stepBack: "Step back",
    stepForward: "Step forward",
    nextSolution: "Next solution",
    timeline: "Timeline",
    /** @type {(step: string, last: string) => string} */
    place: (step, last) => `Step ${step} of ${last}`,
    speed: "Speed",
    /** @type {(steps: string) => string} */
    perSecond: (steps) => `${some(steps, "step")}/s`,
    pauseAtSolutions: "Pause at solutions",
  },
  solutions: {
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
    previous: "Previous page",
    next: "Next page",
  },
  check: {
    prompt: "Paste a board, or what your program printed",
    explanation:
      "Rows of numbers, grids, chess squares and lists all work, and so does a count alone. Nothing that you paste is run.",
    fields: {
      as: "Read as",
      n: "N",
      base: "Count from",
      queen: "Queen symbol",
      blocked: "Blocked symbol",
    },
    automatic: "Auto",
    asBoards: "Boards",
    asOutput: "A program’s output",
    more: "If the text is misread",
    submit: "Check",
    tryExample: "Examples:",
    examples: { board: "a board", output: "a faulty program’s output", count: "a wrong count" },
    waiting: "The verdict will appear here, with the boards drawn.",
    unreadable: "This text could not be judged",
    notInLink: "The text is too long for the address, so a link to this page will not include it.",
  },
};
