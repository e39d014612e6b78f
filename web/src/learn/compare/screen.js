// The methods side by side, as `queens learn compare` has them: a chart and a table, which grow a
// size at a time.

import { linkTo, writeAddress } from "../../address.js";
import { ask } from "../../api.js";
import { icon } from "../../controls.js";
import { fill, html } from "../../dom.js";
import { words } from "../../words/language.js";
import { inLink } from "../question.js";
import { Chart } from "./chart.js";
import { drawTable } from "./table.js";

/** @import { Visit } from "../../shell.js" */
/** @import { Question } from "../question.js" */
/** @import { Column } from "../routes.js" */

/** Kept between visits, so that a change of language measures nothing again. */
let latest = { link: "", columns: /** @type {Column[]} */ ([]) };

/**
 * @param {Question} question
 * @param {Visit} visit
 */
export function presentComparison(question, { root, left, attempt }) {
  const text = words.learn.compare;
  const { n, seed } = question;
  const link = linkTo("learn", inLink(question));
  if (latest.link !== link) latest = { link, columns: [] };
  const { columns } = latest;
  const isWhole = () => columns.length === columns[0]?.sizes.length;

  const sentence = html("div", { class: "sentence", role: "status" }, text.measuring);
  const chart = new Chart();
  const table = html("div", { class: "figures", tabindex: 0 });
  const how = html("p");
  const command = html("code", {}, `queens learn compare ${n} --seed ${seed}`);
  const panels = html(
    "div",
    { class: "comparison", hidden: true },
    html("div", { class: "panel chart" }, html("small", {}, text.scale), chart.element),
    html("div", { class: "panel table" }, table, how, html("p", {}, text.command, command)),
  );

  function draw() {
    if (columns.length === 0) return;
    const [unit, measure] = columns[0].caption[words.tag];
    if (panels.hidden) fill(sentence, icon("target"), html("p", {}, unit));
    panels.hidden = false;
    table.ariaBusy = String(!isWhole());
    how.textContent = measure;
    chart.update(columns);
    drawTable(table, columns, seed, (row) => chart.single(row));
  }

  root.className = "screen hint";
  root.ariaBusy = "false";
  fill(root, sentence, panels);
  writeAddress("learn", inLink(question));
  draw();
  attempt(async () => {
    while (!isWhole()) {
      columns.push(await ask("comparison", { n, seed, column: columns.length }, left));
      draw();
    }
  });
}
