// The language in which the page is speaking.

import { chinese } from "./chinese.js";
import { english } from "./english.js";

export let words = english;

/** @param {string} tag Such as `zh-CN` or `en`. */
export function setLanguage(tag) {
  words = tag.startsWith("zh") ? chinese : english;
  document.documentElement.lang = words.tag;
}

/**
 * A count with its thousands marked, as both languages mark them.
 * @type {(count: number) => string}
 */
export const figure = new Intl.NumberFormat("en").format;
