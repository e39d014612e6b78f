// Moves through a search: by hand, or by the clock at a chosen speed.

/** @import { Visit } from "../shell.js" */
/** @import { Trace } from "./trace.js" */

/** @typedef {{ speed: number, pausesAtSolutions: boolean }} Pace */

/** Steps a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 1000, 10000];
export const USUAL_SPEED = SPEEDS[1];

/** How far ahead steps are fetched while playing. */
const STEPS_AHEAD = 500;

/** A hidden tab gets no frames, and must not leap ahead when it is shown again. */
const LONGEST_FRAME_MS = 100;

export class Player {
  /** The step that is wanted. It is shown as soon as it has been fetched. */
  position;
  /** The step that is on show. */
  shown;
  playing = false;
  #trace;
  #pace;
  #visit;
  #changed;
  #fetching = false;
  #frame = 0;

  /**
   * @param {Trace} trace
   * @param {number} position A step that the trace has, or one past its end.
   * @param {Pace} pace Read afresh at each frame.
   * @param {Visit} visit
   * @param {() => void} changed
   */
  constructor(trace, position, pace, visit, changed) {
    this.position = this.shown = Math.min(position, trace.last);
    this.#trace = trace;
    this.#pace = pace;
    this.#visit = visit;
    this.#changed = changed;
    visit.left.addEventListener("abort", () => this.#stop());
  }

  get waiting() {
    return this.position !== this.shown;
  }

  /**
   * Pauses at a step.
   * @param {number} position
   */
  seek(position) {
    this.#stop();
    this.position = Math.min(Math.max(position, 0), this.#trace.last);
    this.#update();
  }

  /** The step of the next solution, or else the end. */
  nextSolution() {
    return this.#trace.solutions.find((step) => step > this.position) ?? this.#trace.last;
  }

  /** The step of the previous solution, or else the start. */
  previousSolution() {
    return this.#trace.solutions.findLast((step) => step < this.position) ?? 0;
  }

  playOrPause() {
    if (this.playing) return this.seek(this.position);
    if (this.position === this.#trace.last) this.position = 0;
    this.playing = true;
    let before = performance.now();
    let owed = 1;
    const tick = () => {
      const now = performance.now();
      owed += (Math.min(now - before, LONGEST_FRAME_MS) * this.#pace.speed) / 1000;
      before = now;
      this.#frame = requestAnimationFrame(tick);
      if (owed >= 1) this.#advance(Math.floor(owed));
      owed %= 1;
    };
    this.#frame = requestAnimationFrame(tick);
    this.#update();
  }

  /** @param {number} steps */
  #advance(steps) {
    if (!this.#trace.has(this.position)) return this.#update();
    const halt = this.#pace.pausesAtSolutions ? this.nextSolution() : this.#trace.last;
    if (this.position + steps >= halt) return this.seek(halt);
    this.position += steps;
    this.#update();
  }

  #stop() {
    this.playing = false;
    cancelAnimationFrame(this.#frame);
  }

  #update() {
    if (this.#visit.left.aborted) return;
    if (this.#trace.has(this.position)) this.shown = this.position;
    this.#changed();
    const ahead = Math.min(this.position + STEPS_AHEAD, this.#trace.last);
    const needed = this.playing && !this.waiting ? ahead : this.position;
    if (!this.#fetching && !this.#trace.has(needed)) this.#fetch(needed);
  }

  /**
   * One fetch runs at a time, so that dragging the timeline does not queue up searches. If it
   * fails, the timeline goes back to the step on show, and trying again goes to the one missed.
   * @param {number} needed
   */
  #fetch(needed) {
    /** @type {number | undefined} */
    let missed;
    this.#visit.attempt(async () => {
      this.#fetching = true;
      try {
        await this.#trace.fetch(missed ?? needed, this.#visit.left);
        this.position = missed ?? this.position;
      } catch (error) {
        missed ??= this.position;
        this.#stop();
        this.position = this.shown;
        throw error;
      } finally {
        this.#fetching = false;
        this.#update();
      }
    });
  }
}
