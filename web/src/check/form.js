// The Check view's fields, and the question that they make.

import { html } from "../dom.js";
import { words } from "../words/language.js";

/** @typedef {Record<string, string>} Values The fields, by the names that the address gives them. */

export class Form {
  /** @param {HTMLElement} examples */
  constructor(examples) {
    const text = words.check;
    /** @param {Record<string, string>} options */
    const select = (options) =>
      html(
        "select",
        {},
        html("option", { value: "" }, text.automatic),
        ...Object.entries(options).map(([value, label]) => html("option", { value }, label)),
      );
    this.fields = {
      as: select({ boards: text.asBoards, output: text.asOutput }),
      task: select(text.tasks),
      n: html("input", { type: "number", min: 1, max: 1e9, placeholder: text.automatic }),
      base: select({ 0: "0", 1: "1" }),
      queen: html("input", { maxlength: 2, size: 2 }),
      blocked: html("input", { maxlength: 2, size: 2 }),
      text: html("textarea", {
        id: "pasted",
        spellcheck: "false",
        wrap: "off",
        placeholder: "0 4 7 5 2 6 1 3",
      }),
    };
    this.skip = html("input", { type: "checkbox" });
    /** @param {keyof typeof text.fields} name */
    const field = (name) =>
      html("label", { class: "field" }, html("span", {}, text.fields[name]), this.fields[name]);
    const skip = html("label", { class: "toggle" }, this.skip, text.skip);
    const more = [field("base"), field("queen"), field("blocked"), skip];
    const submit = html("button", { class: "primary" }, text.submit);
    this.more = html(
      "details",
      {},
      html("summary", {}, text.more),
      html("div", { class: "options" }, ...more),
    );
    this.element = html(
      "form",
      {},
      html("h2", {}, html("label", { for: "pasted" }, text.prompt)),
      html("p", {}, text.explanation),
      this.fields.text,
      html("div", { class: "options" }, field("as"), field("task"), field("n"), submit),
      this.more,
      examples,
    );
    this.fields.text.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.element.requestSubmit();
    });
  }

  /** @returns {Values} */
  read() {
    const values = Object.entries(this.fields).map(([name, { value }]) => [name, value]);
    return { ...Object.fromEntries(values), skip: this.skip.checked ? "1" : "" };
  }

  /** @param {Partial<Values>} values */
  write(values) {
    for (const [name, field] of Object.entries(this.fields)) field.value = values[name] ?? "";
    this.skip.checked = values.skip === "1";
    // A setting that changes the verdict must not be out of sight.
    this.more.open ||= Boolean(values.base || values.queen || values.blocked || values.skip);
  }
}

/** @param {Values} values */
export function toQuestion({ text, as, task, n, base, queen, blocked, skip }) {
  return {
    text: text.toWellFormed(),
    language: words.tag,
    as: as || null,
    task: task || null,
    n: n ? Number(n) : null,
    base: base ? Number(base) : null,
    queen: [...queen.toWellFormed()][0] ?? null,
    blocked: [...blocked.toWellFormed()][0] ?? null,
    skip: Boolean(skip),
  };
}
