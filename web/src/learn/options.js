// The controls that choose the search.

import { iconButton, menu, sizeMenu, toggle } from "../controls.js";
import { html } from "../dom.js";
import { words } from "../words/language.js";
import {
  LARGEST,
  METHODS,
  METHOD_NAMES,
  SEEDS,
  SETTINGS,
  SIZES,
  usualSettings,
} from "./question.js";

/** @import { Visit } from "../shell.js" */
/** @import { MethodName, Question, SettingName, Settings } from "./question.js" */

/** @typedef {(change: Partial<Question>) => void} Choose */

/** A drawn seed is short enough to read out to a class. */
const DRAWN_SEEDS = 9999;

/**
 * The method and the size, and then the method's own controls.
 * @param {Question} question
 * @param {Choose} choose
 * @param {Visit} visit
 */
export function drawOptions(question, choose, visit) {
  const text = words.learn;
  /** @type {[string, string][]} */
  const names = METHOD_NAMES.map((name) => [name, text.methods[name]]);
  const methods = menu(text.method, names, question.method, (name) => {
    const method = /** @type {MethodName} */ (name);
    choose({ method, settings: usualSettings(method) });
  });
  const sizes =
    question.method === "compare"
      ? numberMenu(
          text.compare.largest,
          LARGEST,
          question.n,
          (n) => choose({ n }),
          text.compare.upTo,
        )
      : sizeMenu(SIZES, question.n, (n) => choose({ n }));
  let { settings } = question;
  /** @param {Settings} change */
  const set = (change) => choose({ settings: (settings = { ...settings, ...change }) });
  const { settings: own, random } = METHODS[question.method];
  return [
    html("div", { class: "subject unlabelled" }, methods, sizes),
    ...own.map((name) => drawSetting(name, settings, set)),
    random && drawSeed(question.seed, choose, visit),
  ];
}

/**
 * What stands in place of the controls in a handout, which holds one search.
 * @param {Question} question
 */
export function drawTitle({ method, settings, seed }) {
  const text = words.learn;
  const { settings: own, random } = METHODS[method];
  const details = own.map((name) =>
    SETTINGS[name]
      ? `${text.settings[name]} ${settings[name]}`
      : settings[name] && text.settings[name],
  );
  const listed = [
    ...details,
    settings.cooling && `${text.cooledBy} ${settings.cooling}`,
    settings.max_steps && `${text.maxSteps} ${settings.max_steps}`,
    random && `${text.seed} ${seed}`,
  ];
  const title = html("h2", { class: "subject" }, text.methods[method]);
  return [title, html("small", {}, listed.filter(Boolean).join(" · "))];
}

/**
 * @param {SettingName} name
 * @param {Settings} settings
 * @param {(change: Settings) => void} set
 */
function drawSetting(name, settings, set) {
  const [label, range] = [words.learn.settings[name], SETTINGS[name]];
  if (!range) return toggle(label, Boolean(settings[name]), (on) => set({ [name]: on }));
  return numberMenu(label, range, Number(settings[name]), (value) => set({ [name]: value }));
}

/**
 * A menu of the usual numbers, and of the one that a link gave.
 * @param {string} label
 * @param {{ choices: number[] }} range
 * @param {number} value
 * @param {(value: number) => void} action
 * @param {(value: number) => string} name
 */
function numberMenu(label, { choices }, value, action, name = String) {
  const values = [...new Set([...choices, value])].sort((one, other) => one - other);
  /** @type {[number, string][]} */
  const options = values.map((one) => [one, name(one)]);
  return menu(label, options, value, (chosen) => action(Number(chosen)));
}

/**
 * @param {Question["seed"]} seed
 * @param {Choose} choose
 * @param {Visit} visit
 */
function drawSeed(seed, choose, { tell, clearRemarks }) {
  const text = words.learn;
  const bounds = { min: SEEDS.least, max: SEEDS.most };
  const input = html("input", { type: "number", required: true, value: seed, ...bounds });
  function take() {
    const { valid, valueMissing, badInput } = input.validity;
    // The browser's own test lets a very small fraction pass.
    if (valid && Number.isInteger(input.valueAsNumber))
      return choose({ seed: (seed = input.valueAsNumber) });
    if (valueMissing && !badInput) return;
    clearRemarks();
    tell({ say: () => words.learn.badSeed(SEEDS.most, seed) });
  }
  input.addEventListener("input", take);
  // Once it is left, the field names the seed of what is on show.
  input.addEventListener("blur", () => (input.value = String(seed)));
  // A text field keeps all the keys, so Enter hands them back.
  input.addEventListener("keydown", ({ key }) => key === "Enter" && input.blur());
  const draw = iconButton("dice", text.newSeed, () => {
    input.valueAsNumber = 1 + Math.floor(Math.random() * DRAWN_SEEDS);
    take();
  });
  const field = html("label", { class: "field" }, html("span", {}, text.seed), input);
  return html("div", { class: "seed" }, field, draw);
}
