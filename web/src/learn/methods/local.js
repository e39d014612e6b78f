// The searches that move one queen at a time: min-conflicts, hill climbing and simulated annealing.

import { html, range, svg } from "../../dom.js";
import { allSquares, holds, same } from "../../squares.js";
import { words } from "../../words/language.js";
import { arrayPanel, livePanel } from "../panels.js";
import { curvePanel } from "./curve.js";
import { attacksAmong, columnsOf, frame, stepsUpTo } from "./frame.js";

/** @import { Scene } from "../../board.js" */
/** @import { Square } from "../../squares.js" */
/** @import { Question } from "../question.js" */
/** @import { MethodStep, MethodStretch } from "../routes.js" */
/** @import { Lesson } from "../screen.js" */

/** @typedef {{ label: string, share: number, value: string, marked?: boolean }} Bar */

/**
 * @typedef {object} Sight What one of these methods adds to a step.
 * @property {Bar[]} bars
 * @property {Partial<Scene>} [scene]
 * @property {Parameters<typeof frame>[2]} counted
 */

/** @param {Question} question */
export function minConflicts({ n }) {
  const { conflicts: title, score: curve } = words.learn;
  return localSearch(n, title, curvePanel(curve), (step) => {
    const counted = { repairs: step.steps };
    if (step.event !== "pick") return { bars: range(0, n).map(String).map(blank), counted };
    const { square, conflicts, queens } = step;
    const [fewest, most] = [Math.min(...conflicts), Math.max(...conflicts)];
    const bars = conflicts.map((count, column) => ({
      label: String(column),
      share: count / most,
      value: String(count),
      marked: count === fewest,
    }));
    /** @param {Square} where */
    const count = ([row, column]) => (row === square[0] ? conflicts[column] : null);
    const attacks = attacksAmong(queens).filter((pair) => holds(pair, square));
    // The queen may stay where she is, so her own square may be among the best.
    const rings = allSquares(n).filter((where) => count(where) === fewest);
    return { bars, counted, scene: { counts: numbered(queens, count), rings, attacks } };
  });
}

/** @param {Question} question */
export function hillClimbing({ n }) {
  const { moves: title, score: curve, kindsOfMove } = words.learn;
  return localSearch(n, title, curvePanel(curve), (step, before) => {
    const counted = { moves: step.steps, restarts: step.restarts };
    // Where it ends stuck, the table shows why.
    const weighed = step.event === "end" ? before : step;
    if (weighed?.event !== "weigh") return { bars: kindsOfMove.map(blank), counted };
    const { scores, best, score, queens } = weighed;
    const moves = allSquares(n).filter((square) => !holds(queens, square));
    const kinds = moves.map(([row, column]) => Math.sign(scores[row][column] - score) + 1);
    const bars = kindsOfMove.map((label, kind) => {
      const count = kinds.filter((other) => other === kind).length;
      const marked = kind === Math.min(...kinds);
      return { label, share: count / moves.length, value: String(count), marked };
    });
    const counts = numbered(queens, ([row, column]) => scores[row][column]);
    const rings = moves.filter(([row, column]) => scores[row][column] === best);
    return { bars, counted, scene: { counts, rings, attacks: [] } };
  });
}

/** @param {Question} question */
export function annealing({ n, settings }) {
  const { chances: title, cooling, worseBy } = words.learn;
  const first = Number(settings.temperature);
  return localSearch(n, title, curvePanel(cooling, first), (step, before) => {
    const proposal = step.event === "end" ? before : step;
    const temperature = proposal?.event === "propose" ? proposal.temperature : first;
    const bars = range(0, 5).map((change) => {
      const share = Math.exp(-change / temperature);
      const marked = step.event === "propose" && Math.max(step.change, 0) === change;
      const value = share < 0.001 ? "< 0.1%" : `${(100 * share).toFixed(1)}%`;
      return { label: worseBy(change), share, value, marked };
    });
    return { bars, counted: { proposals: step.steps, temperature } };
  });
}

/**
 * @param {number} size
 * @param {{ title: string, legend: string }} title Of the panel of bars.
 * @param {ReturnType<typeof curvePanel>} curve
 * @param {(step: MethodStep, before: MethodStep | undefined) => Sight} look
 * @returns {Lesson<MethodStretch>}
 */
function localSearch(size, title, curve, look) {
  const [array, chart] = [arrayPanel(size), livePanel("bars", title)];
  return {
    below: array.element,
    beside: [chart.element, curve.element],
    draw(stretch, number) {
      const { step, earlier } = stepsUpTo(stretch, number);
      const { queens, score } = step;
      const { bars, scene, counted } = look(step, earlier.at(-1));
      const ends = "to" in step ? [step.from, step.to] : [];
      const row = "square" in step ? step.square[0] : ends[0]?.[0];
      array.update(columnsOf(queens), row);
      chart.show(html("ol", {}, ...bars.map(drawBar)));
      curve.update(stretch, number, score);
      const plain = {
        size,
        queens,
        ghosts: ends.filter((square) => !holds(queens, square)),
        attacks: attacksAmong(queens),
        litRows: row === undefined ? [] : [row],
      };
      return frame(step, { ...plain, ...scene }, { score, ...counted });
    },
  };
}

/**
 * Numbers on the squares that have no queen.
 * @param {Square[]} queens From the top.
 * @param {(square: Square) => number | null} value
 */
function numbered(queens, value) {
  const lines = range(0, queens.length);
  /** @param {Square} square */
  const written = (square) => (same(queens[square[0]], square) ? null : value(square));
  return lines.map((row) => lines.map((column) => written([row, column])));
}

/** @type {(label: string) => Bar} */
const blank = (label) => ({ label, share: 0, value: "·" });

/** @param {Bar} bar */
function drawBar({ label, share, value, marked }) {
  const length = { width: `${(100 * share).toFixed(1)}%`, height: "100%", rx: 2 };
  const bar = svg("svg", { class: "track", "aria-hidden": "true" }, svg("rect", length));
  return html(
    "li",
    { class: marked && "marked" },
    html("span", {}, label),
    bar,
    html("b", {}, value),
  );
}
