// Forward checking: the squares that are left in each row.

import { html, range } from "../../dom.js";
import { allSquares, holds } from "../../squares.js";
import { words } from "../../words/language.js";
import { arrayPanel, livePanel } from "../panels.js";
import { curvePanel } from "./curve.js";
import { columnsOf, frame, stepsUpTo } from "./frame.js";

/** @import { Square } from "../../squares.js" */
/** @import { Question } from "../question.js" */
/** @import { MethodStep, MethodStretch } from "../routes.js" */
/** @import { Lesson } from "../screen.js" */

/**
 * @param {Question} question
 * @returns {Lesson<MethodStretch>}
 */
export function forwardChecking({ n }) {
  const array = arrayPanel(n);
  const [rows, curve] = [livePanel("left", words.learn.left), curvePanel(words.learn.depth)];
  return {
    below: array.element,
    beside: [rows.element, curve.element],
    draw(stretch, number) {
      const { step, earlier } = stepsUpTo(stretch, number);
      const { queens, solutions } = step;
      const { left, tried } = untried(step.left ? step : earlier[earlier.length - 1]);
      const columns = columnsOf(queens);
      const struck = step.event === "place" ? step.struck : [];
      const current = "row" in step ? step.row : "square" in step ? step.square[0] : undefined;
      const lost = allSquares(n).filter(
        ([row, column]) => columns[row] === undefined && !left[row].includes(column),
      );
      array.update(columns, current);
      rows.show(drawRows(left, columns, { struck, tried }, current));
      curve.update(stretch, number, queens.length);
      const scene = {
        size: n,
        queens,
        ghosts: step.event === "back" ? [step.square] : [],
        blocked: struck,
        dots: lost.filter((square) => !holds(struck, square)),
        litRows: current === undefined ? [] : [current],
      };
      return frame(step, scene, { solutions, placements: step.steps });
    },
  };
}

/**
 * The library gives the safe squares. A row tries them from the left, so when its queen is lifted,
 * those up to hers are safe but no longer left.
 * @param {MethodStep} step
 */
function untried(step) {
  const safe = step.left ?? [];
  if (step.event !== "back") return { left: safe, tried: [] };
  const [row, lifted] = step.square;
  const count = safe[row].indexOf(lifted) + 1;
  const tried = safe[row].slice(0, count).map((column) => /** @type {Square} */ ([row, column]));
  return { left: safe.with(row, safe[row].slice(count)), tried };
}

/**
 * @param {number[][]} left
 * @param {number[]} columns
 * @param {{ struck: Square[], tried: Square[] }} gone
 * @param {number | undefined} current
 */
function drawRows(left, columns, { struck, tried }, current) {
  const items = left.map((kept, row) => {
    const isFilled = columns[row] !== undefined;
    const cells = range(0, left.length).map((column) => {
      if (holds(struck, [row, column])) return html("s", {}, String(column));
      if (holds(tried, [row, column])) return html("em", {}, "×");
      if (!kept.includes(column)) return html("i");
      return html(isFilled ? "b" : "span", {}, String(column));
    });
    return html(
      "li",
      { "aria-current": row === current && "step", class: kept.length === 0 && "empty" },
      html("small", {}, String(row)),
      ...cells,
      html("strong", {}, isFilled ? "✓" : String(kept.length)),
    );
  });
  return html("ol", {}, ...items);
}
