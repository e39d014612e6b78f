// Runs the views' tasks, and tells the reader when one is slow or has failed, or when what they
// asked for had to be changed.

import { cancelQuestions } from "./api.js";
import { button, icon, iconButton } from "./controls.js";
import { fill, html } from "./dom.js";
import { Failure } from "./failure.js";
import { words } from "./words/language.js";

/**
 * @typedef {object} Remark
 * @property {() => string} say Speaks the language of the moment.
 * @property {{ label: string, action: () => void }} [offer]
 */

const SLOW_AFTER_MS = 1000;

export class Notices {
  #failure = html("div", { class: "failure", role: "alert" });
  #working = html("div", { class: "working", "aria-live": "polite" });
  #banner = html("div", { class: "remarks", "aria-live": "polite" });
  elements = [this.#failure, this.#working, this.#banner];
  #slowTasks = 0;
  /** @type {Map<string, Remark>} By what each says, so that none is said twice. */
  #remarks = new Map();

  /** The remarks that hold beyond this visit. An offer belongs to the view that made it. */
  get lasting() {
    return [...this.#remarks.values()].filter(({ offer }) => !offer);
  }

  /** @param {Remark} remark */
  tell(remark) {
    this.#remarks.set(remark.say(), remark);
    const lines = [...this.#remarks].map(([sentence, { offer }]) =>
      html("p", {}, sentence, offer && button({ class: "quiet" }, offer.action, offer.label)),
    );
    const close = iconButton("cross", words.dismiss, () => this.clearRemarks());
    fill(this.#banner, icon("warning"), html("div", {}, ...lines), close);
  }

  clearRemarks() {
    this.#remarks.clear();
    fill(this.#banner);
  }

  /** @param {() => Promise<void>} task */
  async attempt(task) {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.#countSlow(1);
    }, SLOW_AFTER_MS);
    try {
      await task();
      fill(this.#failure);
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      if (!(error instanceof Failure)) throw error;
      const retry = button({}, () => this.attempt(task), words.failure.retry);
      fill(this.#failure, icon("warning"), html("p", {}, error.message), retry);
    } finally {
      clearTimeout(timer);
      if (isSlow) this.#countSlow(-1);
    }
  }

  /** @param {1 | -1} change */
  #countSlow(change) {
    this.#slowTasks += change;
    if (this.#slowTasks === 0) fill(this.#working);
    else if (!this.#working.hasChildNodes()) {
      const cancel = button({}, cancelQuestions, words.cancel);
      fill(this.#working, html("p", {}, words.working), cancel);
    }
  }
}
