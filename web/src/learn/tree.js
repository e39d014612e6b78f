// The search tree as it grows: a node for each queen placed, and one for the square being checked.
// Once the leaves no longer fit, the oldest slide off to the left.

import { range, svg } from "../dom.js";
import { words } from "../words/language.js";
import { standing } from "./trace.js";

/** @import { Placement, Step } from "./trace.js" */

/**
 * @typedef {object} Branch
 * @property {number} step
 * @property {number} row
 * @property {number} column
 * @property {string} kind
 * @property {Branch[]} children
 * @property {number} x
 */

const UNITS_PER_REM = 14;
const LEAST_LEVEL_HEIGHT = 20;
const LEAF_WIDTH = 17;
const MARGIN = 14;
/** The server sends enough of the past for this many leaves. */
const MAX_LEAVES = 48;

/**
 * @param {Step} step
 * @param {{ width: number, height: number }} space The room for the tree, in rem.
 */
export function drawTree(step, space) {
  const height = Math.max(
    space.height * UNITS_PER_REM,
    step.size * LEAST_LEVEL_HEIGHT + 2 * MARGIN,
  );
  const width = (height * space.width) / space.height;
  const left = 2 * MARGIN;
  const room = width - left - MARGIN;
  const fitting = Math.min(Math.max(Math.floor(room / LEAF_WIDTH), 2), MAX_LEAVES);
  const branches = grow(step, fitting);
  const leaves = branches.filter((branch) => branch.children.length === 0);
  const gap = Math.min(room / leaves.length, 3 * LEAF_WIDTH);
  leaves.forEach((leaf, at) => (leaf.x = left + room / 2 + (at + 0.5 - leaves.length / 2) * gap));
  for (const branch of branches.toReversed()) {
    const { children } = branch;
    if (children.length > 0) branch.x = (children[0].x + children[children.length - 1].x) / 2;
  }

  /** @param {number} row */
  const level = (row) => MARGIN / 2 + ((row + 1) * (height - 2 * MARGIN)) / step.size;
  const edges = { past: "", path: "", trial: "" };
  for (const { x, row, children } of branches) {
    const [top, bottom] = [level(row), level(row + 1)];
    const middle = (top + bottom) / 2;
    for (const child of children) {
      const style = child.kind.includes("trial") ? "trial" : isOnPath(child) ? "path" : "past";
      edges[style] += `M${x} ${top}C${x} ${middle} ${child.x} ${middle} ${child.x} ${bottom}`;
    }
  }
  const label = words.learn.describeTree(step.array.slice(0, standing(step)));
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    ...range(0, step.size).map((row) => svg("text", { x: 6, y: level(row) }, String(row))),
    svg("path", {
      class: "levels",
      d: range(0, step.size)
        .map((row) => `M16 ${level(row)}H${width}`)
        .join(""),
    }),
    ...Object.entries(edges).map(([style, d]) => svg("path", { class: `edges ${style}`, d })),
    ...branches.map((branch) => drawBranch(branch, level(branch.row))),
  );
}

/** @param {Branch} branch */
function isOnPath({ kind }) {
  return kind.includes("path");
}

/**
 * The root and the branches that lead to the latest leaves, each before its children.
 * @param {Step} step
 * @param {number} leaves
 */
function grow(step, leaves) {
  const { number, event, depth, array, size, tree } = step;
  const placements = tree.slice(0, tree.findLastIndex(([made]) => made <= number) + 1);
  const checking = event === "try" || event === "reject";
  if (checking) placements.push([number, depth, array[depth]]);

  /** @type {Branch[]} */
  const path = [{ step: 0, row: -1, column: 0, kind: "root", children: [], x: 0 }];
  const branches = [...path];
  for (const [made, row, column] of latest(placements, leaves)) {
    const branch = { step: made, row, column, kind: "", children: [], x: 0 };
    path.splice(row + 1, size, branch);
    path[row].children.push(branch);
    branches.push(branch);
  }
  for (const branch of branches.slice(1)) {
    const onPath = path[branch.row + 1] === branch;
    if (onPath && checking && branch.row === depth) branch.kind = `trial ${event}`;
    else if (branch.row === size - 1)
      branch.kind = onPath && standing(step) === size ? "solved path" : "solved";
    else if (onPath && branch.row < standing(step)) branch.kind = "path";
    else if (branch.children.length === 0) branch.kind = "dead";
  }
  return branches;
}

/**
 * The placements that are among the last `leaves` leaves, or ancestors of them.
 * @param {Placement[]} placements
 * @param {number} leaves
 */
function latest(placements, leaves) {
  const kept = [];
  let rowAfter = -1;
  for (const placement of placements.toReversed()) {
    const row = placement[1];
    const isLeaf = row >= rowAfter || kept.length === 0;
    if (isLeaf && leaves-- <= 0) continue;
    kept.push(placement);
    rowAfter = row;
  }
  return kept.reverse();
}

/**
 * @param {Branch} branch
 * @param {number} y
 */
function drawBranch({ step, column, kind, x }, y) {
  const place = { class: `branch ${kind}`, transform: `translate(${x} ${y})`, "data-step": step };
  if (kind === "root") return svg("g", place, svg("circle", { r: 3.5 }));
  return svg(
    "g",
    place,
    svg("circle", { r: 7.5 }),
    svg("text", {}, String(column)),
    kind === "dead" && svg("path", { d: "M0 7.5v5m-4 0h8" }),
    kind.includes("reject") && svg("path", { d: "M-3 11l6 6m0-6l-6 6" }),
    kind.includes("solved") && svg("text", { class: "star", y: 14 }, "★"),
  );
}
