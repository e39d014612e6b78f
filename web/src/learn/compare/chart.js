// The comparison as lines, with the pens of the command's chart. Unlike that, it fits any room and
// keeps its text as large as the text around. Work grows so fast that its scale is logarithmic.

import { html, patch, range, svg } from "../../dom.js";
import { figure, words } from "../../words/language.js";

/** @import { Column } from "../routes.js" */

/** The size of its text in the styles. */
const UNITS_PER_EM = 14;
const MARGINS = { left: 96, right: 16, top: 12, bottom: 26 };
const LABEL_WIDTH = 24;

export class Chart {
  element = html("div", { class: "canvas" });
  #space = { width: 400, height: 300 };
  /** @type {Column[]} */
  #columns = [];
  /** @type {number | undefined} */
  #singled;

  constructor() {
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.height === 0) return;
      const unit = parseFloat(getComputedStyle(this.element).fontSize) / UNITS_PER_EM;
      this.#space = { width: contentRect.width / unit, height: contentRect.height / unit };
      this.update(this.#columns);
    }).observe(this.element);
  }

  /**
   * Fades every line but one, or none.
   * @param {number} [row]
   */
  single(row) {
    this.#singled = row;
    this.update(this.#columns);
  }

  /** @param {Column[]} columns */
  update(columns) {
    this.#columns = columns;
    const [{ sizes, budget, cells }] = columns;
    const { width, height } = this.#space;
    const { left, right, top, bottom } = MARGINS;
    // What is over the budget is drawn on a line of its own, above the scale.
    const over = Math.ceil(Math.log10(budget + 1));
    const power = (/** @type {number | null} */ work) => (work ? Math.log10(work) : over);
    const powers = cells.map((_, row) => columns.map((it) => power(it.cells[row].comparisons)));
    const [least, most] = [1, Math.ceil(Math.max(...powers.flat()))];
    const across = Math.max(sizes[sizes.length - 1] - sizes[0], 1);
    /** @param {number} size */
    const x = (size) => left + 12 + ((size - sizes[0]) * (width - left - right - 12)) / across;
    /** @param {number} level */
    const y = (level) => top + ((most - level) * (height - top - bottom - 8)) / (most - least);

    const rules = range(least, most + 1).flatMap((level) => [
      svg("path", {
        class: level === over ? "rule cut" : "rule",
        d: `M${left} ${y(level)}H${width}`,
      }),
      label(level === over ? `>${figure(budget)}` : figure(10 ** level), left - 6, y(level), "end"),
    ]);
    let labelled = -Infinity;
    const labels = sizes.map((size) => {
      if (x(size) - labelled < LABEL_WIDTH) return null;
      return label(String(size), (labelled = x(size)), height - 10, "middle");
    });
    const lines = cells.map(({ pen }, row) => {
      const points = powers[row].map((level, at) => ({
        at: `${x(sizes[at])} ${y(level)}`,
        isKnown: level < over,
      }));
      return drawLine(points, pen, (this.#singled ?? row) !== row);
    });
    const about = { role: "img", "aria-label": words.learn.compare.describe };
    const axis = label("N", left - 16, height - 10, "end");
    const box = { viewBox: `0 0 ${width} ${height}`, ...about };
    patch(this.element, svg("svg", box, ...rules, ...labels, axis, ...lines));
  }
}

/** @type {(text: string, x: number, y: number, anchor: string) => SVGElement} */
const label = (text, x, y, anchor) => svg("text", { x, y, "text-anchor": anchor }, text);

/**
 * A stretch that touches a size over the budget is dashed, since its slope is not known.
 * @param {{ at: string, isKnown: boolean }[]} points
 * @param {[colour: string, mark: string]} pen
 * @param {boolean} isFaded
 */
function drawLine(points, [color, mark], isFaded) {
  const stretches = { known: "", cut: "" };
  points.slice(1).forEach((to, before) => {
    const from = points[before];
    stretches[from.isKnown && to.isKnown ? "known" : "cut"] += `M${from.at}L${to.at}`;
  });
  return svg(
    "g",
    { class: isFaded ? "pen faded" : "pen", color },
    ...Object.entries(stretches).map(([kind, d]) => svg("path", { class: kind, d })),
    svg("path", { class: "marks", d: points.map(({ at }) => `M${at}${mark}`).join("") }),
  );
}
