// Learn: the classic method, step by step, with every picture of it showing the same step.

import { readNumber, writeAddress } from "../address.js";
import { choice, panel, sizeMenu } from "../controls.js";
import { fill, html, patch } from "../dom.js";
import { words } from "../words/language.js";
import { DIALECTS, listing } from "./code.js";
import { drawArray, drawCounters, drawPosition, drawSentence, drawStack } from "./panels.js";
import { Player, SPEEDS } from "./player.js";
import { Trace } from "./trace.js";
import { pace, transport } from "./transport.js";
import { Tree } from "./tree.js";

/** @import { Visit } from "../shell.js" */
/** @import { Step, Stretch } from "./trace.js" */

/**
 * @typedef {object} Source Where the steps come from.
 * @property {{ least: number, most: number, usual: number }} sizes
 * @property {(size: number, step: number) => Promise<Stretch>} load
 */

/**
 * @param {Visit} visit
 * @param {Source} source
 */
export function openLearn(visit, source) {
  const { root, query, left } = visit;
  const sizes = html("div", { class: "size" });
  let search = new AbortController();
  left.addEventListener("abort", () => search.abort());
  const settings = readSettings(query);

  /** @type {(size: number, step: number) => void} */
  const begin = (size, step) => {
    search.abort();
    search = new AbortController();
    const { signal } = search;
    visit.attempt(async () => {
      const first = await source.load(size, step);
      if (signal.aborted) return;
      const focused = document.activeElement;
      const trace = new Trace(first, (from) => source.load(size, from));
      fill(root, ...present(trace, step, settings, sizes, { ...visit, left: signal }));
      if (focused instanceof HTMLElement) focused.focus();
    });
  };
  const size = readNumber(query, "n", source.sizes);
  if (source.sizes.least < source.sizes.most) {
    sizes.append(sizeMenu(source.sizes, size, (chosen) => begin(chosen, 0)));
  }
  begin(size, readNumber(query, "step", { least: 0, most: 1e9, usual: 0 }));
}

/** @param {URLSearchParams} query */
function readSettings(query) {
  return {
    dialect: findDialect(query.get("code")),
    speed: SPEEDS.find((speed) => String(speed) === query.get("speed")) ?? SPEEDS[1],
    pausesAtSolutions: !query.has("nonstop"),
  };
}

/** @typedef {ReturnType<typeof readSettings>} Settings */

/** @param {string | null} name */
function findDialect(name) {
  return DIALECTS.find((dialect) => dialect.toLowerCase() === name?.toLowerCase()) ?? DIALECTS[0];
}

/**
 * Builds the view of one search.
 * @param {Trace} trace
 * @param {number} position
 * @param {Settings} settings
 * @param {HTMLElement} sizes
 * @param {Visit} visit
 */
function present(trace, position, settings, sizes, visit) {
  const text = words.learn;
  const sentence = html("div", { class: "sentence", role: "status" });
  const [board, array, stack, code] = [html("div"), html("div"), html("div"), html("div")];
  const counters = html("dl", { class: "panel counters" });
  const tree = new Tree((step) => player.seek(step));
  let lines = listing(settings.dialect);
  /** @type {Step | undefined} */
  let shown;

  /** @param {Step} step */
  function show(step) {
    shown = step;
    visit.root.dataset.event = step.event;
    visit.root.dataset.fast = String(player.playing && settings.speed > SPEEDS[1]);
    // A screen reader cannot keep up with a search that is playing.
    sentence.ariaLive = player.playing ? "off" : "polite";
    patch(sentence, ...drawSentence(step));
    patch(board, drawPosition(step));
    patch(array, drawArray(step));
    patch(stack, drawStack(step));
    patch(counters, ...drawCounters(step));
    tree.update(step);
    lines.update(step);
    controls.update();
    writeAddress("learn", {
      n: step.size,
      step: step.number,
      code: settings.dialect !== DIALECTS[0] && settings.dialect.toLowerCase(),
      speed: settings.speed !== SPEEDS[1] && settings.speed,
      nonstop: !settings.pausesAtSolutions && 1,
    });
  }
  const showAgain = () => shown && !visit.left.aborted && show(shown);

  const player = new Player(trace, settings, visit, show);
  const controls = transport(player, trace, visit.left);
  const dialects = choice(
    text.dialect,
    DIALECTS.map((name) => [name, name]),
    settings.dialect,
    (name) => {
      settings.dialect = findDialect(name);
      lines = listing(settings.dialect);
      fill(code, lines.element);
      showAgain();
    },
  );
  code.append(lines.element);
  player.seek(position);

  /** @param {string} legend */
  const aside = (legend) => html("small", {}, legend);
  return [
    html("div", { class: "options" }, sizes, ...pace(settings, showAgain)),
    sentence,
    html(
      "div",
      { class: "position" },
      board,
      panel("array", text.array, array, aside(text.arrayLegend)),
      counters,
    ),
    panel("code", text.code, code, dialects),
    html(
      "div",
      { class: "recursion" },
      panel("stack", text.stack, stack, aside(text.stackLegend)),
      panel("tree", text.tree, tree.element, aside(text.treeLegend)),
    ),
    controls.element,
  ];
}
