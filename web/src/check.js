// Check: paste a board or what a program printed, and read the verdict. Nothing pasted is ever run.

import { writeAddress } from "./address.js";
import { ask } from "./api.js";
import { drawBoard } from "./board.js";
import { button, icon } from "./controls.js";
import { fill, html } from "./dom.js";
import { words } from "./words/language.js";

/** @import { Report } from "./api.js" */
/** @import { Visit } from "./shell.js" */

/** Longer addresses are cut short by much of the software that passes links on. */
const MAX_TEXT_IN_ADDRESS = 8000;

const EXAMPLES = {
  board: { text: ".Q......\n...Q....\n.....Q..\n.......Q\n..Q.....\nQ.......\n....Q...\n......Q." },
  output: {
    text:
      "0 2 4 1 3\n0 3 1 4 2\n1 3 0 2 4\n1 3 0 4 2\n1 4 2 0 3\n2 0 3 1 4\n2 0 4 1 3\n" +
      "2 4 0 3 1\n2 4 1 3 0\n3 0 2 4 1\n3 1 4 0 2\n3 1 4 2 0\n4 1 3 0 2\n4 2 0 3 1",
  },
  count: { text: "2113", n: "8" },
};

/** Outlives the view, so that neither another tab nor another language loses what was typed. */
let draft = { link: "", text: "" };

/** @param {Visit} visit */
export function openCheck({ root, query, left, attempt }) {
  const text = words.check;
  const fields = makeFields();
  const results = html("div", { class: "results", "aria-live": "polite" });
  /** @type {object | undefined} */
  let latest;

  /** @param {Record<string, string | undefined>} values */
  function enter(values) {
    for (const [name, field] of Object.entries(fields)) field.value = values[name] ?? "";
    form.requestSubmit();
  }

  function submit() {
    const entered = Object.fromEntries(
      Object.entries(fields).map(([name, { value }]) => [name, value]),
    );
    const fits = entered.text.length <= MAX_TEXT_IN_ADDRESS;
    writeAddress("check", { ...entered, text: fits && entered.text });
    draft = { link: fits ? entered.text : "", text: entered.text };
    const question = (latest = {
      text: entered.text.toWellFormed(),
      language: words.tag,
      as: entered.as || null,
      n: entered.n ? Number(entered.n) : null,
      base: entered.base ? Number(entered.base) : null,
      queen: [...entered.queen][0] ?? null,
      blocked: [...entered.blocked][0] ?? null,
    });
    if (entered.text.trim() === "")
      return fill(results, html("p", { class: "waiting" }, text.waiting));
    results.ariaBusy = "true";
    attempt(async () => {
      const report = await ask("check", question).finally(() => (results.ariaBusy = null));
      if (question !== latest || left.aborted) return;
      fill(results, ...drawReport(report), !fits && html("p", { class: "note" }, text.notInLink));
      results.firstElementChild?.scrollIntoView({ block: "nearest" });
    });
  }

  const examples = Object.entries(EXAMPLES).map(([name, example]) =>
    button(
      { class: "quiet" },
      () => enter(example),
      text.examples[/** @type {keyof typeof EXAMPLES} */ (name)],
    ),
  );
  const form = drawForm(fields, html("p", { class: "examples" }, text.tryExample, ...examples));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  fields.text.addEventListener("input", () => (draft.text = fields.text.value));
  fields.text.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
  });
  fill(root, form, results);
  const linked = query.get("text") ?? "";
  enter({ ...Object.fromEntries(query), text: linked === draft.link ? draft.text : linked });
}

/** The fields, under the names that they have in the address. */
function makeFields() {
  const text = words.check;
  /** @param {Record<string, string>} options */
  const select = (options) =>
    html(
      "select",
      {},
      html("option", { value: "" }, text.automatic),
      ...Object.entries(options).map(([value, label]) => html("option", { value }, label)),
    );
  return {
    as: select({ boards: text.asBoards, output: text.asOutput }),
    n: html("input", { type: "number", min: 1, max: 1e9, placeholder: text.automatic }),
    base: select({ 0: "0", 1: "1" }),
    queen: html("input", { maxlength: 1, size: 2 }),
    blocked: html("input", { maxlength: 1, size: 2 }),
    text: html("textarea", {
      id: "pasted",
      spellcheck: "false",
      wrap: "off",
      placeholder: "0 4 7 5 2 6 1 3",
    }),
  };
}

/**
 * @param {ReturnType<typeof makeFields>} fields
 * @param {HTMLElement} examples
 */
function drawForm(fields, examples) {
  const text = words.check;
  /** @param {keyof typeof text.fields} name */
  const field = (name) =>
    html("label", { class: "field" }, html("span", {}, text.fields[name]), fields[name]);
  const more = html("div", { class: "options" }, field("base"), field("queen"), field("blocked"));
  return html(
    "form",
    {},
    html("h2", {}, html("label", { for: "pasted" }, text.prompt)),
    html("p", {}, text.explanation),
    fields.text,
    html(
      "div",
      { class: "options" },
      field("as"),
      field("n"),
      html("button", { class: "primary" }, text.submit),
    ),
    html("details", {}, html("summary", {}, text.more), more),
    examples,
  );
}

/** @param {Report} report */
function drawReport({ verdict, sections, notes, excerpt }) {
  const [sign, tone] = /** @type {const} */ ({
    correct: ["tick", "good"],
    wrong: ["cross", "bad"],
    unreadable: ["warning", "hint"],
  })[verdict];
  const [first, ...rest] = sections;
  const headline = html("h2", {}, first.title || words.check.unreadable);
  return [
    html("div", { class: `advice ${tone}` }, icon(sign), headline),
    first.sentences.length + first.boards.length > 0 && drawSection({ ...first, title: "" }),
    ...rest.map(drawSection),
    excerpt && html("pre", { class: "panel" }, excerpt),
    ...notes.map((note) => html("p", { class: "note" }, ...prose(note))),
  ];
}

/** @param {Report["sections"][number]} section */
function drawSection({ title, sentences, boards }) {
  const figures = boards.map((scene) => {
    const board = drawBoard({ ...scene, coordinates: "numbers" });
    board.style.setProperty("--squares", String(scene.size));
    return html("figure", {}, board, html("figcaption", {}, scene.caption));
  });
  return html(
    "section",
    { class: "panel" },
    title && html("h3", {}, ...prose(title)),
    ...sentences.map((sentence) => html("p", {}, ...prose(sentence))),
    ...figures,
  );
}

/**
 * The server's sentences put code between backticks.
 * @param {string} sentence
 */
function prose(sentence) {
  return sentence.split(/`([^`]+)`/).map((part, at) => (at % 2 ? html("code", {}, part) : part));
}
