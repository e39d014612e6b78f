// One search on the screen, with every picture of it showing the same step.

import { writeAddress } from "../address.js";
import { drawBoard } from "../board.js";
import { icon } from "../controls.js";
import { fill, html, patch } from "../dom.js";
import { backtracking } from "./classic/lesson.js";
import { codePanel } from "./code.js";
import { forwardChecking } from "./methods/forward.js";
import { genetic } from "./methods/genetic.js";
import { annealing, hillClimbing, minConflicts } from "./methods/local.js";
import { Player, USUAL_SPEED } from "./player.js";
import { DIALECTS } from "./programs/index.js";
import { inLink } from "./question.js";
import { transport } from "./transport.js";

/** @import { Scene } from "../board.js" */
/** @import { Icon } from "../controls.js" */
/** @import { Visit } from "../shell.js" */
/** @import { Question, SearchName } from "./question.js" */
/** @import { Trace } from "./trace.js" */
/** @import { Preferences } from "./view.js" */

/**
 * @typedef {object} Frame What every method shows of a step.
 * @property {keyof typeof TONES} sign
 * @property {string} sentence
 * @property {Scene} scene
 * @property {[name: string, value: string][]} counters
 * @property {string} moment Names the current line of the code.
 * @property {string} [caller] Names the line that called it.
 */

/**
 * @template Stretch
 * @typedef {object} Lesson The panels that are a method's own.
 * @property {HTMLElement} below Stands below the board.
 * @property {HTMLElement[]} beside
 * @property {(stretch: Stretch, number: number) => Frame} draw Brings them to a step.
 */

/**
 * Each is given the stretches of its own route.
 * @type {Record<SearchName, (question: Question, seek: (step: number) => void) => Lesson<any>>}
 */
const LESSONS = {
  backtracking,
  "forward-checking": forwardChecking,
  "min-conflicts": minConflicts,
  "hill-climbing": hillClimbing,
  "simulated-annealing": annealing,
  genetic,
};

/** @satisfies {Partial<Record<Icon, string>>} */
const TONES = {
  play: "hint",
  target: "hint",
  undo: "hint",
  redo: "hint",
  cross: "bad",
  tick: "good",
  star: "good",
  end: "good",
};

/**
 * Fills the visit's root, and gives its player, and `redraw` for a change of preferences.
 * @param {Trace} trace
 * @param {number} position
 * @param {Preferences} preferences
 * @param {Visit} visit
 */
export function present(trace, position, preferences, visit) {
  const { root, left } = visit;
  const { question } = trace;
  const player = new Player(trace, position, preferences, visit, redraw);
  const lesson = LESSONS[question.method](question, (step) => player.seek(step));
  const sentence = html("div", { class: "sentence", role: "status" });
  const board = html("div", { class: "position" });
  const counters = html("dl", { class: "panel counters" });
  const code = codePanel(question, preferences, redraw);
  const controls = transport(player, trace, left);

  function redraw() {
    if (left.aborted) return;
    const frame = lesson.draw(trace.stretchWith(player.shown), player.shown);
    // Colours that changed with every step would flash while a search plays fast.
    const isFast = player.playing && preferences.speed > USUAL_SPEED;
    root.className = `screen ${isFast ? "fast" : TONES[frame.sign]}`;
    root.ariaBusy = String(player.waiting);
    // A screen reader cannot keep up with a search that is playing.
    sentence.ariaLive = player.playing ? "off" : "polite";
    patch(sentence, icon(frame.sign), html("p", {}, frame.sentence));
    patch(board, drawBoard({ ...frame.scene, coordinates: "numbers" }));
    patch(counters, ...frame.counters.map(drawCounter));
    code.update(frame);
    controls.update();
    writeAddress("learn", {
      ...inLink(question),
      step: player.shown,
      code: preferences.dialect !== DIALECTS[0] && preferences.dialect.toLowerCase(),
      speed: preferences.speed !== USUAL_SPEED && preferences.speed,
      nonstop: !preferences.pausesAtSolutions && 1,
    });
  }

  const facts = html("div", { class: "facts" }, lesson.below, counters);
  const side = html("div", { class: "side" }, ...lesson.beside);
  root.style.setProperty("--size", String(question.n));
  fill(root, sentence, board, facts, code.element, side, controls.element);
  redraw();
  return { player, redraw };
}

/** @param {Frame["counters"][number]} counter */
function drawCounter([name, value]) {
  return html("div", {}, html("dt", {}, name), html("dd", {}, value));
}
