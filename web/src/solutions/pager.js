// The buttons that turn the pages of solutions.

import { enable, iconButton } from "../controls.js";
import { html } from "../dom.js";
import { nameKey } from "../keys.js";
import { words } from "../words/language.js";

/**
 * @param {(page: number) => void} turnTo
 * @param {import("../shell.js").Visit["tell"]} tell
 */
export function pager(turnTo, tell) {
  const text = words.solutions;
  let [page, pages] = [1, 1];
  const input = html("input", { type: "number", min: 1, "aria-label": text.page });
  const last = html("span");
  const previous = iconButton("back", text.previous, () => turn(page - 1));
  const next = iconButton("forward", text.next, () => turn(page + 1));
  nameKey(previous, "ArrowLeft");
  nameKey(next, "ArrowRight");
  input.addEventListener("change", () => {
    const [typed, most] = [input.valueAsNumber, pages];
    turn(Math.round(typed) || page);
    const shown = page;
    if (typed !== shown) tell({ say: () => words.solutions.noSuchPage(most, shown) });
  });
  const element = html("div", { class: "pager", hidden: true }, previous, input, last, next);

  /**
   * The count moves at once, so that a press counts even before the page has come.
   * @param {number} wanted
   */
  function turn(wanted) {
    update({ page: Math.min(Math.max(wanted, 1), pages), pages });
    turnTo(page);
  }

  /** @param {{ page: number, pages: number }} place */
  function update(place) {
    ({ page, pages } = place);
    input.valueAsNumber = page;
    input.max = String(pages);
    last.textContent = `/ ${pages}`;
    element.hidden = pages === 1;
    enable(previous, page > 1);
    enable(next, page < pages);
  }
  return { element, previous, next, update };
}
