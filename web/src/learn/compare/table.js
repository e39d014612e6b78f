// The comparison's figures. Each row begins with its mark in the chart, and links to its method.

import { linkTo } from "../../address.js";
import { html, patch, svg } from "../../dom.js";
import { figure, words } from "../../words/language.js";
import { SIZES, inLink } from "../question.js";

/** @import { Question } from "../question.js" */
/** @import { Cell, Column } from "../routes.js" */

/**
 * @param {HTMLElement} parent
 * @param {Column[]} columns Those that have been measured, of which there is at least one.
 * @param {Question["seed"]} seed
 * @param {(row?: number) => void} single Called when the reader points at a row, or leaves it.
 */
export function drawTable(parent, columns, seed, single) {
  const [{ sizes, cells }] = columns;
  const heads = sizes.map((size) => html("th", { scope: "col" }, `N = ${size}`));
  const rows = cells.map((cell, row) => {
    const figures = sizes.map((_, at) => drawFigure(columns.at(at), row));
    const line = html("tr", {}, drawName(cell, seed), ...figures);
    for (const type of ["pointerenter", "focusin"]) line.addEventListener(type, () => single(row));
    for (const type of ["pointerleave", "focusout"]) line.addEventListener(type, () => single());
    return line;
  });
  const head = html("tr", {}, html("th", { scope: "col" }, words.learn.method), ...heads);
  patch(parent, html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows)));
}

/**
 * @param {Cell} cell
 * @param {Question["seed"]} seed
 */
function drawName({ method = "backtracking", settings = {}, title, pen: [color, mark] }, seed) {
  const href = linkTo("learn", inLink({ method, settings, n: SIZES.usual, seed }));
  const box = { class: "pen", color, viewBox: "-8 -8 16 16", "aria-hidden": "true" };
  const pen = svg("svg", box, svg("path", { class: "marks", d: `M0 0${mark}` }));
  return html("th", { scope: "row" }, html("a", { href }, pen, title[words.tag]));
}

/**
 * The least work at each size stands out.
 * @param {Column | undefined} column
 * @param {number} row
 */
function drawFigure(column, row) {
  if (!column) return html("td", { class: "unknown" }, "…");
  const works = column.cells.map(({ comparisons }) => comparisons ?? Infinity);
  if (works[row] === Infinity) return html("td", { class: "unknown" }, `>${figure(column.budget)}`);
  const work = figure(works[row]);
  return html("td", {}, works[row] === Math.min(...works) ? html("strong", {}, work) : work);
}
