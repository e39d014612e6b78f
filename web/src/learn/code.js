// The whole program, with its current line marked, to read, copy or save.

import { button, choice, panel } from "../controls.js";
import { fill, html } from "../dom.js";
import { words } from "../words/language.js";
import { DIALECTS, FILES, programs } from "./programs/index.js";

/** @import { Dialect, Line } from "./programs/index.js" */
/** @import { Search } from "./question.js" */
/** @import { Frame } from "./screen.js" */

const KEYWORDS = `void int bool boolean def fn let mut const type if else for while in return break
  continue yield from import not and or class public static final True true False false global
  raise`;
const KEYWORD = new RegExp(`\\b(${KEYWORDS.split(/\s+/).join("|")})\\b`);

/** How long the Copy button says what it did. */
const NEWS_MS = 2500;

/** @param {import("../link-reader.js").LinkReader} link */
export function readDialect(link) {
  // A link's "+" is read as a space.
  return link.choice("code", DIALECTS, DIALECTS[0], { cpp: "C++", "c  ": "C++" });
}

/**
 * @param {Search} question
 * @param {{ dialect: Dialect }} preferences
 * @param {() => void} changed
 */
export function codePanel(question, preferences, changed) {
  const text = words.learn;
  const written = programs(question);
  const offered = DIALECTS.filter((dialect) => written[dialect]);
  const list = html("ol", { lang: "en", tabindex: 0, "aria-label": text.code });
  const actions = html("footer");
  /** @type {Line[]} */
  let lines = [];

  /** @param {Dialect} dialect */
  function show(dialect) {
    lines = written[dialect] ?? [];
    const source = lines.map((line) => `${line.source}\n`).join("");
    fill(list, ...lines.map(drawLine));
    fill(actions, copyButton(source, list), saveButton(source, FILES[dialect]));
  }

  /** @param {Frame} frame */
  function update({ moment, caller = "" }) {
    lines.forEach(({ moments }, at) => {
      const item = list.children[at];
      const isCurrent = moments.includes(moment);
      if (isCurrent && !item.ariaCurrent) reveal(list, item);
      item.ariaCurrent = isCurrent ? "step" : null;
      item.classList.toggle("caller", moments.includes(caller));
    });
  }

  const first = written[preferences.dialect] ? preferences.dialect : offered[0];
  /** @type {[string, string][]} */
  const names = offered.map((name) => [name, name]);
  const dialects = choice(text.dialect, names, first, (name) => {
    show((preferences.dialect = /** @type {Dialect} */ (name)));
    changed();
  });
  show(first);
  const aside = offered.length > 1 ? dialects : html("small", {}, first);
  const element = panel("code", text.code, list, aside);
  element.append(actions);
  return { element, update };
}

/** @param {Line} line */
function drawLine({ source }) {
  const parts = source.split(KEYWORD).map((part, at) => (at % 2 ? html("b", {}, part) : part));
  return html("li", {}, ...parts);
}

/**
 * Scrolls the list, and never the page, until a line and its neighbours show.
 * @param {Element} list
 * @param {Element} item
 */
function reveal(list, item) {
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  const above = inner.top - inner.height - outer.top;
  const below = inner.bottom + inner.height - outer.bottom;
  list.scrollTop += Math.min(above, Math.max(below, 0));
}

/**
 * @param {string} source
 * @param {Element} list
 */
function copyButton(source, list) {
  const text = words.learn;
  const label = html("span", { "aria-live": "polite" }, text.copy);
  async function copy() {
    try {
      await navigator.clipboard.writeText(source);
      label.textContent = text.copied;
    } catch {
      // The browser has no clipboard for this page, or the reader has barred it.
      getSelection()?.selectAllChildren(list);
      label.textContent = text.selected;
    }
    setTimeout(() => (label.textContent = text.copy), NEWS_MS);
  }
  return button({}, copy, label);
}

/**
 * @param {string} source
 * @param {string} file
 */
function saveButton(source, file) {
  const href = `data:application/octet-stream,${encodeURIComponent(source)}`;
  return button({}, () => html("a", { href, download: file }).click(), words.learn.save(file));
}
