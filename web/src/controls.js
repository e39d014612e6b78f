// The buttons, menus and switches that the views share.

import { html, range, svg } from "./dom.js";
import { words } from "./words/language.js";

/** @import { Attributes, Child } from "./dom.js" */

/** Strokes in a square of side 24. */
const ICONS = {
  start: "M6 5v14M19 5l-9 7 9 7z",
  end: "M18 5v14M5 5l9 7-9 7z",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  play: "M7 4.5l12 7.5-12 7.5z",
  pause: "M8 5v14M16 5v14",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  undo: "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 14l5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  tick: "M4 13l5 5L20 7",
  cross: "M6 6l12 12M18 6L6 18",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.01",
  target: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5v.01M12 12v.01M15.5 15.5v.01",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => element.ariaDisabled === "true" || action());
  return element;
}

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => void} action
 */
export function iconButton(name, label, action) {
  return button({ class: "square", "aria-label": label, title: label }, action, icon(name));
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {HTMLButtonElement} element
 * @param {boolean} usable
 */
export function enable(element, usable) {
  element.ariaDisabled = String(!usable);
}

/**
 * @param {string} label
 * @param {[value: string | number, text: string][]} options
 * @param {string | number} chosen
 * @param {(value: string) => void} action
 */
export function menu(label, options, chosen, action) {
  const items = options.map(([value, text]) =>
    html("option", { value, selected: value === chosen }, text),
  );
  const select = html("select", { "aria-label": label }, ...items);
  select.addEventListener("change", () => action(select.value));
  return html("label", { class: "field" }, html("span", {}, label), select);
}

/**
 * @param {{ least: number, most: number }} sizes
 * @param {number} chosen
 * @param {(size: number) => void} action
 */
export function sizeMenu({ least, most }, chosen, action) {
  /** @type {[number, string][]} */
  const options = range(least, most + 1).map((size) => [size, `${size} × ${size}`]);
  return menu(words.board.size, options, chosen, (size) => action(Number(size)));
}

/**
 * A row of options of which one is chosen.
 * @param {string} name Names the group; no other on the page may share it.
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} action
 */
export function choice(name, options, chosen, action) {
  const labels = options.map(([value, text]) => {
    const input = html("input", { type: "radio", name, checked: value === chosen });
    input.addEventListener("change", () => action(value));
    return html("label", {}, input, html("span", {}, text));
  });
  return html("div", { class: "choice", role: "radiogroup", "aria-label": name }, ...labels);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} action
 */
export function toggle(label, checked, action) {
  const input = html("input", { type: "checkbox", checked });
  input.addEventListener("change", () => action(input.checked));
  return html("label", { class: "toggle" }, input, label);
}

/**
 * A titled panel.
 * @param {string} kind
 * @param {string} title
 * @param {Child} body
 * @param {Child} [aside] Stands beside the title.
 */
export function panel(kind, title, body, aside) {
  const head = html("header", {}, html("h2", {}, title), aside);
  return html("section", { class: `panel ${kind}` }, head, body);
}
