// The code, with its current line marked.

import { html } from "../dom.js";
import { LISTINGS } from "./listings.js";

/** @import { Step } from "./trace.js" */

/** @typedef {keyof typeof LISTINGS} Dialect */

export const DIALECTS = /** @type {Dialect[]} */ (Object.keys(LISTINGS));

const KEYWORD = /\b(void|int|boolean|def|fn|let|mut|if|for|in|return|[Tt]rue|[Ff]alse)\b/;

/** @param {Dialect} dialect */
export function listing(dialect) {
  const lines = LISTINGS[dialect]
    .trim()
    .split("\n")
    .map((line) => {
      const [source, moments = ""] = line.split(/ +@/);
      const parts = source.split(KEYWORD).map((part, at) => (at % 2 ? html("b", {}, part) : part));
      return { moments: moments.split(" "), element: html("li", {}, ...parts) };
    });

  /** @param {Step} step */
  function update({ event, attacker, array, depth }) {
    const moment = attacker ? (attacker[1] === array[depth] ? "column" : "diagonal") : event;
    for (const { moments, element } of lines) {
      element.ariaCurrent = moments.includes(moment) ? "step" : null;
      element.classList.toggle("caller", attacker !== null && moments.includes("checking"));
    }
  }
  const element = html("ol", { lang: "en", tabindex: 0 }, ...lines.map((line) => line.element));
  return { element, update };
}
