// Reads a link's values for a view. Whatever the view cannot take as it stands, the reader is told.

import { words } from "./words/language.js";

/** @import { Remark } from "./notices.js" */

/** @typedef {{ least: number, most: number, usual: number, fractions?: boolean }} Bounds */

const LONGEST_QUOTE = 60;

export class LinkReader {
  #query;
  #unread;
  #tell;

  /**
   * @param {URLSearchParams} query
   * @param {(remark: Remark) => void} tell
   */
  constructor(query, tell) {
    this.#query = query;
    this.#unread = new Set(query.keys());
    this.#tell = tell;
  }

  /** @param {string} name */
  text(name) {
    this.#unread.delete(name);
    return this.#query.get(name) ?? "";
  }

  /**
   * Whether the link turns an option on. The name alone does, and `name=0` and the like do not.
   * @param {string} name
   */
  isOn(name) {
    return this.#query.has(name) && !/^\s*(0+|false|no?|off)\s*$/i.test(this.text(name));
  }

  /**
   * A number, brought within bounds.
   * @param {string} name
   * @param {Bounds} bounds
   */
  number(name, { least, most, usual, fractions = false }) {
    const text = this.text(name);
    const given = fractions || /^\d+$/.test(text) ? parseFloat(text) : NaN;
    const value = Number.isNaN(given) ? usual : Math.min(Math.max(given, least), most);
    if (text && Number(text) !== value) {
      const rule = () => (fractions ? words.link.number : words.link.whole)(least, most);
      this.#amend(name, rule, value);
    }
    return value;
  }

  /**
   * A place among steps or pages, whose number is not known until they have come. Gives the place,
   * and a function to call with the last that there is.
   * @param {string} name
   * @param {number} first
   * @returns {[place: number, found: (last: number) => void]}
   */
  place(name, first) {
    const text = this.text(name);
    const place = /^\d+$/.test(text) ? Math.min(Math.max(Number(text), first), 1e9) : first;
    const bounds = { least: first, usual: first };
    return [place, (most) => void this.number(name, { ...bounds, most })];
  }

  /**
   * @template {string | number} Choice
   * @param {string} name
   * @param {Choice[]} choices
   * @param {Choice} usual
   * @param {Record<string, Choice>} aliases
   */
  choice(name, choices, usual, aliases = {}) {
    const text = this.text(name).toLowerCase();
    const chosen = Object.hasOwn(aliases, text)
      ? aliases[text]
      : choices.find((choice) => String(choice).toLowerCase() === text);
    if (text && chosen === undefined) this.#amend(name, () => words.link.oneOf(choices), usual);
    return chosen ?? usual;
  }

  /**
   * Takes a value that cannot be changed, if the link agrees with it.
   * @param {string} name
   * @param {unknown} value
   */
  agree(name, value) {
    const text = this.#query.get(name)?.toLowerCase();
    const isSame = typeof value === "string" ? text === value : Number(text) === Number(value);
    if (isSame) this.#unread.delete(name);
  }

  /**
   * Tells of a part of the link that has been left out.
   * @param {string} part
   * @param {() => string} why
   */
  leaveOut(part, why) {
    this.#tell({ say: () => words.link.leftOut(shorten(part), why()) });
  }

  /** Tells of whatever has not been read. */
  finish(why = () => words.link.noUse) {
    const parts = [...this.#unread].map((name) => this.#quote(name));
    if (parts.length > 0) this.leaveOut(parts.join("&"), why);
  }

  /**
   * @param {string} name
   * @param {() => string} rule
   * @param {string | number} used
   */
  #amend(name, rule, used) {
    this.#tell({ say: () => words.link.amended(shorten(this.#quote(name)), name, rule(), used) });
  }

  /** @param {string} name */
  #quote(name) {
    const text = this.#query.get(name);
    return text ? `${name}=${text}` : name;
  }
}

/** @param {string} text */
function shorten(text) {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
