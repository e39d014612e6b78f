// What the player sees: the board with its marks, the advice, and the solutions found.

import { drawThumbnail } from "../board.js";
import { icon } from "../controls.js";
import { html } from "../dom.js";
import { holds, names } from "../squares.js";
import { figure, words } from "../words/language.js";
import { found } from "./found.js";

/** @import { Scene } from "../board.js" */
/** @import { Square } from "../squares.js" */
/** @import { Advice } from "./advice.js" */

const SHOWN_FINDS = 10;

/**
 * A square's name and all that is drawn on it, for a screen reader.
 * @param {Scene} scene
 * @param {Square} square
 */
export function describeSquare(scene, square) {
  const text = words.play.square;
  const count = scene.counts?.[square[0]][square[1]];
  const isQueen = holds(scene.queens, square);
  /** @type {[Square[] | undefined, string][]} */
  const marks = [
    [scene.queens, text.queen],
    [scene.given, text.given],
    [scene.attacks?.flat(), text.attacked],
    [scene.dots, text.attacked],
    [scene.rings, isQueen ? text.lift : text.suggested],
  ];
  const parts = marks.filter(([squares = []]) => holds(squares, square)).map(([, word]) => word);
  if (typeof count === "number") parts.push(text.completions(figure(count)));
  return [...names([square], scene.size), ...parts].join(", ");
}

/** @param {Advice} advice */
export function drawAdvice({ sign, headline, detail }) {
  return [icon(sign), html("div", {}, html("h2", {}, headline), html("p", {}, detail))];
}

/**
 * @param {number} size
 * @param {number | undefined} total
 */
export function drawFinds(size, total) {
  const all = found(size);
  const latest = all.slice(-SHOWN_FINDS).reverse();
  const boards = latest.map(drawThumbnail);
  const tally = words.play.tally(figure(all.length), total ? figure(total) : "…");
  return [
    html("p", {}, tally),
    html("progress", { value: all.length, max: total, "aria-label": tally }),
    boards.length > 0 && html("div", { class: "thumbnails" }, ...boards),
  ];
}
