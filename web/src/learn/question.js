// Which search is wanted: the method, its settings, the size and the seed, and their place in a link.

/** @import { LinkReader } from "../link-reader.js" */

/** @typedef {keyof typeof METHODS} MethodName */
/** @typedef {keyof typeof SETTINGS} SettingName */
/**
 * @typedef {Partial<Record<SettingName, number | boolean>>
 *   & { cooling?: number | null, max_steps?: string | null }} Settings Only a handout has these two.
 */

/**
 * @typedef {object} Question
 * @property {MethodName} method
 * @property {Settings} settings
 * @property {number} n
 * @property {number | string} seed A handout's may be too long for a number.
 */

/** @typedef {Exclude<MethodName, "compare">} SearchName */
/** @typedef {Question & { method: SearchName }} Search A question that has steps to show. */

export const SIZES = { least: 4, most: 10, usual: 8 };
/** The largest size in the comparison. */
export const LARGEST = {
  least: 4,
  most: 100,
  usual: 24,
  choices: [8, 12, 16, 24, 32, 48, 64, 100],
};
export const SEEDS = { least: 0, most: Number.MAX_SAFE_INTEGER, usual: 1 };

/** A menu offers the `choices`, and a link may give any value in range. `null` is a switch. */
export const SETTINGS = {
  fewest_first: null,
  all: null,
  greedy_start: null,
  sideways: { least: 0, most: 1000, usual: 0, choices: [0, 1, 10, 100] },
  restarts: { least: 0, most: 100, usual: 0, choices: [0, 1, 10, 100] },
  temperature: { least: 0.01, most: 1000, usual: 1, choices: [0.1, 0.3, 1, 10], fractions: true },
  population: { least: 2, most: 50, usual: 20, choices: [4, 10, 20] },
  mutation: { least: 0, most: 1, usual: 0.8, choices: [0, 0.2, 0.5, 0.8, 1], fractions: true },
};

/** @satisfies {Record<string, { settings: SettingName[], random: boolean }>} */
export const METHODS = {
  backtracking: { settings: [], random: false },
  "forward-checking": { settings: ["fewest_first", "all"], random: false },
  "min-conflicts": { settings: ["greedy_start"], random: true },
  "hill-climbing": { settings: ["sideways", "restarts"], random: true },
  "simulated-annealing": { settings: ["temperature"], random: true },
  genetic: { settings: ["population", "mutation"], random: true },
  compare: { settings: [], random: true },
};

/** @type {Record<string, MethodName>} The command takes these too. */
const ALIASES = { annealing: "simulated-annealing", "genetic-algorithm": "genetic" };

export const METHOD_NAMES = /** @type {MethodName[]} */ (Object.keys(METHODS));

/** @type {(method: MethodName) => typeof SIZES} */
export const sizesOf = (method) => (method === "compare" ? LARGEST : SIZES);

/**
 * @param {LinkReader} link
 * @returns {Question}
 */
export function readQuestion(link) {
  const method = link.choice("method", METHOD_NAMES, METHOD_NAMES[0], ALIASES);
  const settings = METHODS[method].settings.map((name) => {
    const range = SETTINGS[name];
    return [name, range ? link.number(name, range) : link.isOn(dashed(name))];
  });
  return {
    method,
    settings: Object.fromEntries(settings),
    n: link.number("n", sizesOf(method)),
    seed: link.number("seed", SEEDS),
  };
}

/**
 * @param {MethodName} method
 * @returns {Settings}
 */
export function usualSettings(method) {
  const names = METHODS[method].settings;
  return Object.fromEntries(names.map((name) => [name, SETTINGS[name]?.usual ?? false]));
}

/**
 * Reads only what agrees with a question that cannot be changed, and gives that question.
 * @param {LinkReader} link
 * @param {Question} question
 */
export function agreeWith(link, question) {
  const { settings, ...rest } = question;
  for (const [name, value] of Object.entries({ ...rest, ...settings })) {
    link.agree(dashed(name), value);
  }
  return question;
}

/**
 * What a link must say to ask this question. The usual values are left out.
 * @param {Question} question
 * @returns {import("../address.js").State}
 */
export function inLink({ method, settings, n, seed }) {
  const given = METHODS[method].settings.map((name) => {
    const [value, range] = [settings[name], SETTINGS[name]];
    return [dashed(name), range ? value !== range.usual && String(value) : value && 1];
  });
  return {
    method: method !== METHOD_NAMES[0] && method,
    n,
    ...Object.fromEntries(given),
    seed: METHODS[method].random && String(seed),
  };
}

/**
 * Links spell a setting as the command's flag does.
 * @param {string} name
 */
function dashed(name) {
  return name.replace("_", "-");
}
