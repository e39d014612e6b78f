// The Learn view on projectors, a laptop and phones, for every method and in both languages.

import assert from "node:assert/strict";
import { follow, sees, serverTest } from "./rig.js";

const SEARCHES = [
  "n=10&step=5000",
  "n=4&step=56&code=rust",
  "method=forward-checking&n=10&step=30",
  "method=min-conflicts&n=10&step=3",
  "method=hill-climbing&n=10&step=3",
  "method=min-conflicts&n=10&step=0&greedy-start=1",
  "method=simulated-annealing&n=10&step=90",
  "method=genetic&n=10&step=30",
];

/** What is on the screen, as the browser measures it. */
function measure() {
  const fontSize = (element) => {
    const scale = element.getScreenCTM?.().a ?? 1;
    return parseFloat(getComputedStyle(element).fontSize) * scale;
  };
  const hasText = (element) => [...element.childNodes].some(({ data }) => data?.trim());
  const written = [...document.querySelectorAll("main *")].filter(hasText);
  const isInside = (selector) => {
    const { left, top, right, bottom } = document.querySelector(selector).getBoundingClientRect();
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
  };
  const [board, buttons] = [".board .edge", ".transport"].map((selector) =>
    document.querySelector(selector).getBoundingClientRect(),
  );
  const spills = (element) => element.scrollWidth > element.clientWidth + 1;
  return {
    small: written
      .filter((it) => it.checkVisibility() && fontSize(it) < 13.9)
      .map((it) => it.textContent),
    outside: [".board", ".sentence", ".transport"].filter((selector) => !isInside(selector)),
    covered: board.bottom > buttons.top && board.right > buttons.left,
    share: board.width / innerWidth,
    spilling: [...document.querySelectorAll("html, .panel, .code ol, .population li")]
      .filter(spills)
      .map((element) => element.className || element.tagName),
    scrolls: document.documentElement.scrollHeight > innerHeight,
  };
}

for (const [name, width, height, leastShare, faults] of [
  ["a small projector", 1024, 768, 0.36, { small: [], scrolls: false }],
  ["a wide projector", 1280, 720, 0.39, { small: [], scrolls: false }],
  ["a large projector", 1920, 1080, 0.4, { small: [], scrolls: false }],
  ["a laptop", 1366, 660, 0.34, { scrolls: false }],
  ["a phone", 390, 720, 0.88, {}],
  ["a small phone", 360, 640, 0.7, {}],
  ["a phone held sideways", 667, 375, 0.4, {}],
]) {
  const fits = async (page) => {
    for (let language = 0; language < 2; language++) {
      for (const search of SEARCHES) {
        await follow(page, `#learn?${search}`);
        await page.locator(".learn[aria-busy=false] .board").waitFor();
        await page.evaluate(
          () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
        );
        const found = { search, ...(await page.evaluate(measure)) };
        assert.deepEqual(found, { ...found, outside: [], covered: false, spilling: [], ...faults });
        assert.ok(found.share >= leastShare, `${search}: ${found.share}`);
      }
      await page.locator("#language").click();
    }
  };
  serverTest(`Learn can be read on ${name}`, "#learn", fits, { viewport: { width, height } });
}

serverTest(
  "on a phone, a remark about the link leaves the whole board in sight",
  "#learn?n=12",
  async (page) => {
    await sees(page, "Place 10 queens");
    await sees(page, "This is n=10.");
    assert.equal((await page.evaluate(measure)).covered, false);
  },
  { viewport: { width: 390, height: 720 } },
);
