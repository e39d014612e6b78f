// The small views of one step: the sentence, the board, the array, the call stack and the counters.

import { drawBoard } from "../board.js";
import { icon } from "../controls.js";
import { html, range } from "../dom.js";
import { allSquares, fromColumns } from "../squares.js";
import { figure, words } from "../words/language.js";
import { standing } from "./trace.js";

/** @import { Icon } from "../controls.js" */
/** @import { Square } from "../squares.js" */
/** @import { Event, Step } from "./trace.js" */

/** @type {Record<Event, Icon>} */
const SIGNS = {
  start: "play",
  try: "target",
  reject: "cross",
  place: "tick",
  solution: "star",
  back: "undo",
  end: "end",
};

/** @param {Step} step */
export function drawSentence({ event, sentence, size, counters }) {
  const [solutions, checks] = counters.map(figure);
  const bookend = event === "start" ? words.learn.start(size) : words.learn.end(solutions, checks);
  return [icon(SIGNS[event]), html("p", {}, sentence?.[words.tag] ?? bookend)];
}

/** @param {Step} step */
export function drawPosition(step) {
  const { size, event, depth, array, attacker } = step;
  const onSquare = ["try", "reject", "place", "back"].includes(event);
  /** @type {Square} */
  const square = [depth, array[depth]];
  const rows = onSquare ? depth + 1 : 0;
  return drawBoard({
    size,
    queens: fromColumns(array.slice(0, standing(step))),
    ghosts: onSquare && event !== "place" ? [square] : [],
    attacks: attacker ? [[attacker, square]] : [],
    dots: allSquares(size).filter(([row, column]) => row < rows && column < array[row]),
    litRows: onSquare ? [depth] : [],
    coordinates: "numbers",
  });
}

/**
 * How many calls have begun their loops.
 * @param {Step} step
 */
function loops({ event, depth, size }) {
  return event === "start" || event === "end" ? 0 : Math.min(depth + 1, size);
}

/** @param {Step} step */
export function drawArray(step) {
  const { size, depth, array } = step;
  const entries = range(0, size).map((row) => {
    const kind = row >= loops(step) ? "stale" : row === depth && "current";
    const value = html("b", {}, String(array[row] ?? "·"));
    return html("li", { class: kind }, value, html("small", {}, `[${row}]`));
  });
  return html("ol", {}, ...entries);
}

/**
 * The first call is at the top, so that each frame is level with its row of the board.
 * @param {Step} step
 */
export function drawStack(step) {
  const { size, event, depth, array } = step;
  const frames = range(0, size + 1).map((row) => {
    if (row > depth || event === "end") return html("li", { class: "free", "aria-hidden": "true" });
    const column = row < loops(step) ? array[row] : undefined;
    return html(
      "li",
      { "aria-current": row === depth && "step" },
      html("code", {}, `place(${row})`),
      column !== undefined && drawLoop(size, column),
      html("code", {}, row === size ? "row == N" : `col = ${column ?? "?"}`),
    );
  });
  return html("ol", {}, ...frames);
}

/**
 * @param {number} size
 * @param {number} column
 */
function drawLoop(size, column) {
  const cells = range(0, size).map((at) =>
    html("i", { class: at < column ? "past" : at === column && "now" }),
  );
  return html("span", { class: "loop", "aria-hidden": "true" }, ...cells);
}

/** @param {Step} step */
export function drawCounters({ counters }) {
  return words.learn.counters.map((name, at) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, figure(counters[at]))),
  );
}
