// The buttons, timeline and keys that drive the player.

import { button, enable, icon, iconButton, menu, toggle } from "../controls.js";
import { fill, html, svg } from "../dom.js";
import { keyCap, nameKey, onKeys } from "../keys.js";
import { figure, words } from "../words/language.js";
import { SPEEDS } from "./player.js";

/** @import { Pace, Player } from "./player.js" */
/** @import { Trace } from "./trace.js" */

/**
 * @param {Player} player
 * @param {Trace} trace
 * @param {AbortSignal} left
 */
export function transport(player, trace, left) {
  const text = words.learn;
  /** @type {Record<string, () => void>} */
  const keys = {
    Home: () => player.seek(0),
    ArrowLeft: () => player.seek(player.position - 1),
    " ": () => player.playOrPause(),
    ArrowRight: () => player.seek(player.position + 1),
    End: () => player.seek(trace.last),
    n: () => player.seek(player.nextSolution()),
    p: () => player.seek(player.previousSolution()),
  };
  onKeys(keys, left);

  const backwards = [
    iconButton("start", text.toStart, keys.Home),
    iconButton("back", text.stepBack, keys.ArrowLeft),
  ];
  const play = button({ class: "square primary" }, keys[" "]);
  const forwards = [
    iconButton("forward", text.stepForward, keys.ArrowRight),
    iconButton("end", text.toEnd, keys.End),
    button({ class: "next" }, keys.n, icon("star"), html("span", {}, text.nextSolution)),
  ];
  const named = ["Home", "ArrowLeft", "ArrowRight", "End", "n"];
  [...backwards, ...forwards].forEach((control, at) => nameKey(control, named[at]));
  const slider = html("input", { type: "range", max: trace.last, "aria-label": text.timeline });
  slider.addEventListener("input", () => player.seek(slider.valueAsNumber));
  const place = html("span", { class: "place" });
  const element = html(
    "div",
    { class: "transport" },
    html("div", { class: "buttons" }, ...backwards, play, ...forwards),
    html("div", { class: "timeline" }, drawSolutionMarks(trace), slider, drawKeys(), place),
  );

  function update() {
    const label = player.playing ? text.pause : text.play;
    // Replacing the icon between a press and its release would lose the click.
    if (play.ariaLabel !== label) fill(play, icon(player.playing ? "pause" : "play"));
    play.ariaLabel = label;
    nameKey(play, " ");
    for (const control of backwards) enable(control, player.position > 0);
    for (const control of forwards) enable(control, player.position < trace.last);
    slider.valueAsNumber = player.position;
    const describe = player.waiting ? text.fetching : text.place;
    place.textContent = describe(figure(player.position), figure(trace.last));
    slider.ariaValueText = place.textContent;
  }
  return { element, update };
}

/**
 * The player's settings.
 * @param {Pace} settings
 * @param {boolean} canPause Whether the search may go on past a solution.
 * @param {() => void} changed
 */
export function pace(settings, canPause, changed) {
  const text = words.learn;
  /** @type {[number, string][]} */
  const speeds = SPEEDS.map((speed) => [speed, text.perSecond(figure(speed))]);
  const controls = [
    menu(text.speed, speeds, settings.speed, (speed) => {
      settings.speed = Number(speed);
      changed();
    }),
    canPause &&
      toggle(text.pauseAtSolutions, settings.pausesAtSolutions, (pauses) => {
        settings.pausesAtSolutions = pauses;
        changed();
      }),
  ];
  return html("div", { class: "pace unlabelled" }, ...controls);
}

function drawKeys() {
  const { play, step, solution, ends } = words.learn.keys;
  /** @type {(use: string, ...keys: string[]) => HTMLElement} */
  const entry = (use, ...keys) =>
    html("span", {}, ...keys.map((key) => html("kbd", {}, keyCap(key))), use);
  return html(
    "p",
    { class: "keys" },
    entry(play, " "),
    entry(step, "ArrowLeft", "ArrowRight"),
    entry(solution, "p", "n"),
    entry(ends, "Home", "End"),
  );
}

/** @param {Trace} trace */
function drawSolutionMarks({ solutions, last }) {
  const d = solutions.map((step) => `M${step} 0v1`).join("");
  const box = { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg("svg", box, svg("path", { d }));
}
