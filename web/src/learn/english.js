// The Learn view's words in English.

import { some } from "../words/grammar.js";

export const learn = {
  /** @type {(size: number) => string} */
  start: (size) =>
    `Place ${some(size, "queen")}, one in each row, trying columns from the left. Press play, or step forward.`,
  /** @type {(solutions: string, checks: string) => string} */
  end: (solutions, checks) =>
    `Row 0 has no columns left, so the search is over: ${some(solutions, "solution")} in ${some(checks, "check")}.`,
  counters: ["Solutions", "Checks", "Placements", "Comparisons"],
  method: "Method",
  methods: {
    backtracking: "Backtracking",
    "forward-checking": "Forward checking",
    "min-conflicts": "Min-conflicts",
    "hill-climbing": "Hill climbing",
    "simulated-annealing": "Simulated annealing",
    genetic: "Genetic algorithm",
    compare: "Compare them all",
  },
  compare: {
    largest: "Largest board",
    /** @type {(size: number) => string} */
    upTo: (size) => `N up to ${size}`,
    measuring: "Running every method…",
    scale: "Each line up is ten times the work",
    describe: "A chart of each method’s work as N grows. The table has its figures.",
    command: "The command prints the same table: ",
  },
  settings: {
    fewest_first: "Fewest squares first",
    all: "Every solution",
    greedy_start: "Greedy start",
    sideways: "Sideways",
    restarts: "Restarts",
    temperature: "First temperature",
    population: "Population",
    mutation: "Mutation",
  },
  seed: "Seed",
  newSeed: "Another seed",
  /** @type {(most: number, seed: number | string) => string} */
  badSeed: (most, seed) =>
    `A seed is a whole number from 0 to ${most}. This is still seed ${seed}.`,
  /** @type {(seed: number | string) => string} */
  lucky: (seed) => `Seed ${seed} starts on a solution by luck, so the method has nothing to do.`,
  /** @type {(seed: number) => string} */
  trySeed: (seed) => `Try seed ${seed}`,
  /** @type {(lucky: number | string, seed: number) => string} */
  reseeded: (lucky, seed) => `Seed ${lucky} starts on a solution by luck, so this is seed ${seed}.`,
  cooledBy: "Cooling",
  maxSteps: "Step limit",
  oneSearch: "this file holds only the search on show",
  loading: "Fetching the steps…",
  notLoaded: "The steps could not be fetched.",
  counted: {
    score: "Attacking pairs",
    solutions: "Solutions",
    placements: "Placements",
    repairs: "Repairs",
    moves: "Moves",
    proposals: "Proposals",
    generations: "Generations",
    restarts: "Restarts",
    temperature: "Temperature",
    comparisons: "Comparisons",
  },
  array: { title: "Array", legend: "queens[row] = column" },
  left: { title: "Squares left", legend: "× already tried" },
  depth: { title: "Queens placed", legend: "over time" },
  conflicts: { title: "Conflicts", legend: "in each column" },
  moves: { title: "Moves", legend: "by their score" },
  kindsOfMove: ["Better", "Sideways", "Worse"],
  chances: { title: "Chance to be taken", legend: "" },
  /** @type {(change: number) => string} */
  worseBy: (change) => (change === 0 ? "No worse" : `Worse by ${change}`),
  score: { title: "Attacking pairs", legend: "over time" },
  cooling: { title: "Attacking pairs", legend: "- - temperature" },
  progress: { title: "Attacking pairs", legend: "— best  - - mean" },
  /** @type {(now: number) => string} */
  describeCurve: (now) => `A chart of the search so far. It now stands at ${now}.`,
  /** @type {(step: string) => string} */
  stepNumber: (step) => `step ${step}`,
  population: { title: "Population", legend: "board and score" },
  crossover: { title: "Crossover", legend: "◯ mutation" },
  child: "Child",
  /** @type {(place: number) => string} */
  parent: (place) => `No. ${place}`,
  code: "Code",
  dialect: "Programming language",
  copy: "Copy the program",
  copied: "Copied",
  selected: "Selected: now copy it",
  /** @type {(file: string) => string} */
  save: (file) => `Save ${file}`,
  stack: { title: "Call stack", legend: "each has its own col" },
  tree: { title: "Search tree", legend: "⊥ dead end  ★ solution" },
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
  keys: { play: "play", step: "step", solution: "solution", ends: "ends" },
  timeline: "Timeline",
  /** @type {(step: string, last: string) => string} */
  place: (step, last) => `Step ${step} of ${last}`,
  /** @type {(step: string, last: string) => string} */
  fetching: (step) => `Fetching step ${step}…`,
  speed: "Speed",
  /** @type {(steps: string) => string} */
  perSecond: (steps) => `${some(steps, "step")}/s`,
  pauseAtSolutions: "Pause at solutions",
};
