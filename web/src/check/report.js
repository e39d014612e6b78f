// Draws a verdict: its sentences, its boards, and what each line of the text was taken for.

import { drawBoard } from "../board.js";
import { icon } from "../controls.js";
import { html } from "../dom.js";
import { words } from "../words/language.js";

/** @import { Part, Report } from "./routes.js" */

/** @param {Report} report */
export function drawReport({ verdict, headline, parts, more, lines }) {
  const [sign, tone] = /** @type {const} */ ({
    correct: ["tick", "good"],
    wrong: ["cross", "bad"],
    unjudged: ["warning", "hint"],
  })[verdict];
  /** @type {Part[][]} */
  const sections = [];
  for (const part of parts.filter(({ note }) => !note)) {
    // Headings that follow each other lead to the same section.
    const last = sections.at(-1);
    if (last && (!part.heading || last.every(({ heading }) => heading))) last.push(part);
    else sections.push([part]);
  }
  return [
    html("div", { class: `advice ${tone}` }, icon(sign), html("h2", {}, ...prose(headline))),
    more && html("p", { class: "note searching" }, words.check.searching),
    ...sections.map((section) => html("section", { class: "panel" }, ...section.map(drawPart))),
    ...parts.filter(({ note }) => note).map(drawPart),
    lines.length > 0 && drawLines(lines),
  ];
}

/** @param {Part} part */
function drawPart({ heading, sentence, quote, figure, note }) {
  if (heading) return html("h3", {}, ...prose(heading));
  if (quote) return html("pre", {}, quote.join("\n"));
  if (!figure) return html("p", { class: note && "note" }, ...prose(sentence ?? note ?? ""));
  const board = drawBoard({ ...figure, coordinates: "numbers" });
  board.style.setProperty("--squares", String(figure.size));
  return html("figure", {}, board, html("figcaption", {}, figure.caption));
}

/**
 * It starts open if a line is unexplained, unless that is the only line.
 * @param {Report["lines"]} lines
 */
function drawLines(lines) {
  const rows = lines.map(({ line, role, word, text }) =>
    html(
      "tr",
      { class: `is-${role}` },
      html("th", { scope: "row" }, String(line)),
      html("td", {}, text.trim() && word),
      html("td", {}, text),
    ),
  );
  const open = lines.length > 1 && lines.some(({ role }) => role === "unexplained");
  const table = html("div", { class: "panel", tabindex: 0 }, html("table", {}, ...rows));
  return html("details", { class: "lines", open }, html("summary", {}, words.check.lines), table);
}

/**
 * The library's sentences put code between backticks.
 * @param {string} sentence
 */
function prose(sentence) {
  return sentence.split(/`([^`]+)`/).map((part, at) => (at % 2 ? html("code", {}, part) : part));
}
