// Play: place the queens by hand, with as much or as little help as the player likes.

import { linkTo, writeAddress } from "../address.js";
import { ask, askingLatest } from "../api.js";
import { drawBoard } from "../board.js";
import { button, enable, icon, panel, sizeMenu, toggle } from "../controls.js";
import { fill, html, patch } from "../dom.js";
import { onKeys } from "../keys.js";
import { holds } from "../squares.js";
import { words } from "../words/language.js";
import { advise } from "./advice.js";
import { forgetFound, found, recordFound } from "./found.js";
import { Game, isCopy, sameBoard, survey } from "./game.js";
import { squareGrid } from "./grid.js";
import { SIZES, addressOf, readPosition } from "./link.js";
import { sharer } from "./share.js";
import { describeSquare, drawAdvice, drawFinds } from "./table.js";

/** @import { Prospects } from "./routes.js" */
/** @import { Scene } from "../board.js" */
/** @import { Visit } from "../shell.js" */
/** @import { Square } from "../squares.js" */
/** @import { Position } from "./game.js" */

/** @type {Game} Outlives the view, so that a look at another tab keeps the moves to undo. */
let game;

/** @type {Map<number, number>} The number of solutions for each size that has been played. */
const totals = new Map();

/** @param {Visit} visit */
export function openPlay(visit) {
  const { link } = visit;
  const position = readPosition(link);
  game ??= Game.resume(position);
  if (!sameBoard(position, game.position)) {
    // A board that a link opens is one more move, so Undo leads back to the game.
    game.move(position);
    game.warned = game.countsIn.challenge = false;
  }
  // A challenge's address does not say whether the counts are on.
  game.counts = link.isOn("counts") || game.countsIn.challenge;
  const view = new PlayView(visit, !link.isOn("bare"));
  link.finish();
  view.changed();
}

class PlayView {
  /** @type {Prospects | undefined} The library's word on the position, once it has come. */
  prospects;
  ask = askingLatest();
  /** @type {ReturnType<typeof squareGrid> | undefined} */
  grid;
  picture = html("div", { "aria-hidden": "true" });
  stage = html("div", { class: "stage" });
  advice = html("div", { role: "status" });
  share = sharer();
  finds = html("div");
  gallery = html("a", {}, words.play.seeAll);
  undo = button({}, () => this.act(() => game.undo()), icon("undo"), words.play.undo);
  redo = button({}, () => this.act(() => game.redo()), icon("redo"), words.play.redo);
  clear = button({}, () => this.move({ placed: [] }), icon("cross"), words.play.clear);
  hint = button({}, () => this.want({ hint: true }), icon("hint"), words.play.hint);
  leave = button({}, () => this.move({ given: [], placed: [] }), words.play.leaveChallenge);
  forget = button({ class: "quiet" }, () => this.forgetFinds(), words.play.forget);
  sizes = sizeMenu(SIZES, game.position.size, (size) => this.move({ size, given: [], placed: [] }));

  /**
   * @param {Visit} visit
   * @param {boolean} showsDots
   */
  constructor(visit, showsDots) {
    const { root, left, attempt } = visit;
    const text = words.play;
    this.visit = visit;
    this.wanted = { hint: false, isNew: false, dots: showsDots };
    const challenge = button({}, () => attempt(() => this.challenge()), text.newChallenge);
    const dots = toggle(text.showAttacked, this.wanted.dots, (on) => this.want({ dots: on }));
    this.counts = toggle(text.showCounts, game.counts, (on) => {
      game.counts = on;
      this.draw();
    });
    const side = html(
      "div",
      { class: "side" },
      this.advice,
      html("div", { class: "moves" }, this.hint, this.undo, this.redo, this.clear),
      html(
        "div",
        { class: "panel setup" },
        html("div", { class: "options" }, this.sizes, challenge, this.share.button, this.leave),
        this.share.shown,
        dots,
        this.counts,
      ),
      panel("finds", text.finds, this.finds, html("span", {}, this.forget, this.gallery)),
      html("p", { class: "keys" }, text.keys),
    );
    fill(root, this.stage, side);
    const toBoard = () => this.grid?.focus();
    onKeys({ h: () => this.hint.click(), ArrowLeft: toBoard, ArrowRight: toBoard }, left);
    addEventListener("keydown", (event) => this.undoOrRedo(event), { signal: left });
  }

  /** @param {KeyboardEvent} event */
  undoOrRedo(event) {
    const key = event.key.toLowerCase();
    if (event.altKey || !(event.ctrlKey || event.metaKey)) return;
    if (key === "z") (event.shiftKey ? this.redo : this.undo).click();
    else if (key === "y" && event.ctrlKey) this.redo.click();
    else return;
    event.preventDefault();
  }

  /** @param {Square} square */
  press(square) {
    if (holds(game.position.given, square)) return;
    game.toggle(square);
    const { won, queens } = survey(game.position);
    const columns = queens.toSorted(([one], [other]) => one - other).map(([, column]) => column);
    this.changed(won && !isCopy(game.position) && recordFound(columns));
  }

  /** @param {Partial<Position>} change */
  move(change) {
    this.act(() => game.move(change));
  }

  /** @param {() => void} action */
  act(action) {
    action();
    this.changed();
  }

  /** @param {Partial<PlayView["wanted"]>} changes */
  want(changes) {
    Object.assign(this.wanted, changes);
    this.draw();
  }

  async challenge() {
    const { size } = game.position;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { given } = await ask("challenge", { n: size, seed });
    if (this.visit.left.aborted || game.position.size !== size) return;
    // The same challenge may be drawn twice running.
    game.countsIn.challenge = false;
    this.move({ given, placed: [] });
  }

  forgetFinds() {
    if (confirm(words.play.confirmForget)) forgetFound(game.position.size);
    this.draw();
  }

  /** Shows a new position at once, and again when the library has looked at it. */
  changed(isNew = false) {
    this.prospects = undefined;
    this.want({ hint: false, isNew });
    this.visit.attempt(async () => {
      const { size, given, placed } = game.position;
      const prospects = await this.ask("outlook", { n: size, given, placed });
      totals.set(size, prospects.total);
      this.prospects = prospects;
      if (prospects.completions > 0) game.warned = false;
      this.draw();
    });
  }

  draw() {
    const { size, given } = game.position;
    const focused = document.activeElement;
    const seen = survey(game.position);
    const wanted = { ...this.wanted, counts: game.counts, warned: game.warned };
    const advice = advise(game.position, seen, this.prospects, wanted);
    if (advice.lift) game.warned = true;
    const taken = [...seen.queens, ...seen.attacked, ...(advice.suggested ?? [])];
    const counts = this.prospects?.through.map((line, row) =>
      line.map((count, column) => (holds(taken, [row, column]) ? null : count)),
    );
    this.drawStage({
      size,
      given,
      queens: seen.queens,
      attacks: seen.attacks,
      dots: this.wanted.dots && !seen.won ? seen.attacked : [],
      ghosts: advice.suggested,
      rings: advice.suggested ?? advice.lift,
      counts: game.counts ? counts : undefined,
      coordinates: "chess",
    });
    this.visit.root.dataset.tone = advice.tone;
    this.advice.className = `advice ${advice.tone}`;
    patch(this.advice, ...drawAdvice(advice));
    fill(this.finds, ...drawFinds(size, totals.get(size)));
    this.drawControls(seen.won);
    // A new size replaces the squares, and some buttons hide themselves.
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) this.grid?.focus();
    game.keep();
    writeAddress("play", addressOf(game.position, wanted));
    this.visit.shareSize("solutions", size);
  }

  /** @param {boolean} won */
  drawControls(won) {
    const { size, given, placed } = game.position;
    enable(this.undo, game.past.length > 0);
    enable(this.redo, game.future.length > 0);
    enable(this.clear, placed.length > 0);
    enable(this.hint, !won);
    this.share.update(game.position);
    this.leave.hidden = given.length === 0;
    this.forget.hidden = found(size).length === 0;
    this.gallery.href = linkTo("solutions", { n: size });
    for (const option of this.sizes.querySelectorAll("option")) {
      option.selected = option.value === String(size);
    }
    for (const box of this.counts.querySelectorAll("input")) box.checked = game.counts;
  }

  /** @param {Scene} scene */
  drawStage(scene) {
    if (this.grid?.size !== scene.size) {
      this.grid = squareGrid(scene.size, words.board.size, (square) => this.press(square));
      fill(this.stage, this.picture, this.grid.element);
    }
    patch(this.picture, drawBoard(scene));
    this.grid.label((square) => describeSquare(scene, square));
  }
}
