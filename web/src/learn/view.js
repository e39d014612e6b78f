// Learn: a method, step by step. This file chooses the search and fetches it; `screen.js` shows it.

import { linkTo } from "../address.js";
import { ask } from "../api.js";
import { fill, html } from "../dom.js";
import { words } from "../words/language.js";
import { readDialect } from "./code.js";
import { presentComparison } from "./compare/screen.js";
import { drawOptions, drawTitle } from "./options.js";
import { SPEEDS, USUAL_SPEED } from "./player.js";
import { METHODS, SEEDS, agreeWith, inLink, readQuestion, sizesOf } from "./question.js";
import { present } from "./screen.js";
import { Trace } from "./trace.js";
import { pace } from "./transport.js";

/** @import { LinkReader } from "../link-reader.js" */
/** @import { Visit } from "../shell.js" */
/** @import { Question, Search } from "./question.js" */

/** @typedef {ReturnType<typeof readPreferences>} Preferences */

/** @type {Trace | undefined} Kept between visits, so that a change of language needs no server. */
let latest;

/**
 * @param {Visit} visit
 * @param {Trace} [handout] The one search that there is, in a file that holds it.
 */
export function openLearn(visit, handout) {
  const { link } = visit;
  const question = handout ? agreeWith(link, handout.question) : readQuestion(link);
  const [step, foundLast] = link.place("step", 0);
  const view = new LearnView(visit, question, readPreferences(link), handout);
  link.finish(handout && (() => words.learn.oneSearch));
  view.begin(question, step, ({ last }) => foundLast(last));
}

class LearnView {
  options = html("div", { class: "options" });
  waiting = html("p", { class: "sentence" }, words.learn.loading);
  screen = html("div", { class: "screen" }, this.waiting);
  /** @type {{ question: Question, close: AbortController } | undefined} */
  shown;
  /** @type {ReturnType<typeof present> | undefined} Unless the comparison is on show. */
  playing;
  fetching = new AbortController();
  /** @type {Map<string, number>} The step at which each search was left, for a reader who returns. */
  places = new Map();
  /** @type {Map<object, number>} The size last chosen in each range of sizes. */
  sizes = new Map();

  /**
   * @param {Visit} visit
   * @param {Question} question
   * @param {Preferences} preferences
   * @param {Trace} [handout]
   */
  constructor(visit, question, preferences, handout) {
    this.visit = visit;
    this.preferences = preferences;
    this.handout = handout;
    /** What the options stand at. */
    this.offered = question;
    fill(visit.root, this.options, this.screen);
    this.offer(question);
  }

  /** @param {Question} question */
  offer(question) {
    this.offered = question;
    const controls = () => [...this.options.querySelectorAll("select, input, button")];
    const focused = controls().findIndex((control) => control === document.activeElement);
    const [subject, ...settings] = this.handout
      ? drawTitle(question)
      : drawOptions(question, (change) => this.choose(change), this.visit);
    const canPause = !METHODS[question.method].random;
    const speed =
      question.method !== "compare" &&
      pace(this.preferences, canPause, () => this.playing?.redraw());
    fill(this.options, subject, html("div", { class: "tuning" }, ...settings, speed));
    /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus();
  }

  /** @param {Partial<Question>} change */
  choose(change) {
    this.visit.clearRemarks();
    this.sizes.set(sizesOf(this.offered.method), this.offered.n);
    const range = sizesOf(change.method ?? this.offered.method);
    const question = { ...this.offered, n: this.sizes.get(range) ?? range.usual, ...change };
    if (change.method) this.offer(question);
    else this.offered = question;
    const { shown, playing, places } = this;
    if (shown && playing) places.set(keyOf(shown.question), playing.player.shown);
    this.begin(question, places.get(keyOf(question)) ?? 0, ({ betterSeed }) => {
      // A seed that the reader has typed, or that a link gives, is never changed.
      if (betterSeed === null || "seed" in change || question.seed !== SEEDS.usual) return;
      this.reseed(betterSeed);
      this.visit.tell({ say: () => words.learn.reseeded(question.seed, betterSeed) });
    });
  }

  /** @param {number} seed */
  reseed(seed) {
    this.offer({ ...this.offered, seed });
    this.choose({ seed });
  }

  /**
   * The search on show keeps working until the new one has come, and stays if it never does.
   * @param {Question} question
   * @param {number} step
   * @param {(trace: Trace) => void} arrived Called before it is shown, and may choose another.
   */
  begin(question, step, arrived) {
    const { root, left, attempt } = this.visit;
    const { method } = question;
    attempt(async () => {
      if (this.offered !== question) this.offer(question);
      this.fetching.abort();
      this.fetching = new AbortController();
      const unwanted = AbortSignal.any([left, this.fetching.signal]);
      if (method === "compare") return presentComparison(question, this.replaceScreen(question));
      root.ariaBusy = "true";
      try {
        const trace = this.handout ?? (await load({ ...question, method }, step, unwanted));
        if (!unwanted.aborted) arrived(trace);
        if (!unwanted.aborted) this.show(trace, step);
      } catch (error) {
        if (unwanted.aborted) return;
        if (this.shown) this.offer(this.shown.question);
        this.waiting.textContent = words.learn.notLoaded;
        root.ariaBusy = "false";
        throw error;
      }
    });
  }

  /**
   * @param {Trace} trace
   * @param {number} step
   */
  show(trace, step) {
    const { question, betterSeed: seed } = (latest = trace);
    const own = this.replaceScreen(question);
    this.playing = present(trace, step, this.preferences, own);
    if (seed === null || this.handout) return;
    const offer = { label: words.learn.trySeed(seed), action: () => this.reseed(seed) };
    this.visit.tell({ say: () => words.learn.lucky(question.seed), offer });
  }

  /**
   * Closes what is on show, and gives the visit in which to show `question`.
   * @param {Question} question
   * @returns {Visit}
   */
  replaceScreen(question) {
    const { visit, screen: root } = this;
    const close = new AbortController();
    this.shown?.close.abort();
    this.shown = { question, close };
    this.playing = undefined;
    visit.root.ariaBusy = "false";
    return { ...visit, root, left: AbortSignal.any([visit.left, close.signal]) };
  }
}

/** @type {(question: Question) => string} */
const keyOf = (question) => linkTo("learn", inLink(question));

/**
 * @param {Search} question
 * @param {number} step
 * @param {AbortSignal} unwanted
 */
async function load(question, step, unwanted) {
  const isKept = JSON.stringify(latest?.question) === JSON.stringify(question);
  if (isKept && latest?.has(step)) return latest;
  /** @type {import("./trace.js").Load} */
  const stretch = (from, until) =>
    question.method === "backtracking"
      ? ask("steps", { n: question.n, from }, until)
      : ask("method", { ...question, from }, until);
  return new Trace(question, await stretch(step, unwanted), stretch);
}

/** @param {LinkReader} link */
function readPreferences(link) {
  return {
    dialect: readDialect(link),
    speed: link.choice("speed", SPEEDS, USUAL_SPEED),
    pausesAtSolutions: !link.isOn("nonstop"),
  };
}
