// Check: paste a board or what a program printed, and read the verdict. Nothing pasted is ever run.

import { linkTo, writeAddress } from "../address.js";
import { ask } from "../api.js";
import { button } from "../controls.js";
import { fill, html } from "../dom.js";
import { words } from "../words/language.js";
import { Form, toQuestion } from "./form.js";
import { findDraft, keepDraft, pack, unpack } from "./link.js";
import { drawReport } from "./report.js";

/** @import { Visit } from "../shell.js" */
/** @import { Values } from "./form.js" */

const EXAMPLES = {
  board: { text: ".Q......\n...Q....\n.....Q..\n.......Q\n..Q.....\nQ.......\n....Q...\n......Q." },
  output: {
    text:
      "0 2 4 1 3\n0 3 1 4 2\n1 3 0 2 4\n1 3 0 4 2\n1 4 2 0 3\n2 0 3 1 4\n2 0 4 1 3\n" +
      "2 4 0 3 1\n2 4 1 3 0\n3 0 2 4 1\n3 1 4 0 2\n3 1 4 2 0\n4 1 3 0 2\n4 2 0 3 1",
  },
  count: { text: "2113", n: "8" },
};

/** @param {Visit} visit */
export function openCheck({ root, query, left, attempt }) {
  const text = words.check;
  const examples = Object.entries(EXAMPLES).map(([name, example]) =>
    button(
      { class: "quiet" },
      () => {
        enter(example);
        hasExampleSize = "n" in example;
      },
      text.examples[/** @type {keyof typeof EXAMPLES} */ (name)],
    ),
  );
  const form = new Form(html("p", { class: "examples" }, text.tryExample, ...examples));
  const outdated = html("p", { class: "outdated", hidden: true }, text.outdated);
  const results = html("div", { class: "results", "aria-live": "polite" });
  const empty = form.read();
  let link = linkTo("check", Object.fromEntries(query));
  let [checked, typed] = [empty, empty];
  let search = new AbortController();
  /** Whether N was put there by an example, and so goes when the example's text does. */
  let hasExampleSize = false;

  /** @param {Partial<Values>} values */
  function enter(values) {
    form.write(values);
    if (form.element.checkValidity()) form.element.requestSubmit();
    else wait(text.badSize);
  }

  /** @param {string} sentence */
  function wait(sentence) {
    fill(results, html("p", { class: "waiting" }, sentence));
  }

  /** Keeps what was typed, and marks a verdict that is no longer about it. */
  function keep() {
    typed = form.read();
    keepDraft({ link, checked, typed });
    const isChanged = Object.keys(typed).some((name) => typed[name] !== checked[name]);
    outdated.hidden = !(isChanged && results.querySelector(".advice"));
  }

  /** @param {Values} values */
  async function check(values) {
    checked = values;
    search.abort();
    const { signal } = (search = new AbortController());
    // Whatever becomes of this check, the last one's verdict is not about it.
    wait(text.waiting);
    keep();
    const state = await pack(values);
    if (signal.aborted || left.aborted) return;
    const isLeftOut = !("text" in state || "z" in state);
    // A link with no text must not pass for an empty output, so it has no settings either.
    link = linkTo("check", isLeftOut ? {} : state);
    writeAddress("check", isLeftOut ? {} : state);
    keep();
    if (!values.text.trim() && !values.n) return;
    attempt(async () => {
      /** @param {boolean} quick */
      async function show(quick) {
        const report = await ask("check", { ...toQuestion(values), quick }, signal);
        const note = isLeftOut && html("p", { class: "note" }, text.notInLink);
        fill(results, ...drawReport(report), note);
        keep();
        return report.more;
      }
      results.ariaBusy = "true";
      const more = await show(true).finally(() => (results.ariaBusy = null));
      results.firstElementChild?.scrollIntoView({ block: "nearest" });
      // A search that fails or is cancelled leaves the verdict standing.
      const searching = results.querySelector(".searching");
      if (more) await show(false).finally(() => searching?.remove());
    });
  }

  form.element.addEventListener("submit", (event) => {
    event.preventDefault();
    check(form.read());
  });
  form.element.addEventListener("input", ({ target }) => {
    if (hasExampleSize && target === form.fields.text) form.fields.n.value = "";
    hasExampleSize &&= target !== form.fields.text && target !== form.fields.n;
    keep();
  });
  fill(root, form.element, html("div", { class: "outcome" }, outdated, results));

  const draft = findDraft(query);
  if (draft) {
    form.write(draft.typed);
    check({ ...empty, ...draft.checked });
    return;
  }
  unpack(query).then((values) => {
    if (left.aborted) return;
    if (values) enter(values);
    else wait(text.damagedLink);
  });
}
