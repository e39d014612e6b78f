// The Learn view's methods after backtracking, against what the command prints.

import assert from "node:assert/strict";
import { counters, pageTest, press, queens, remarks, reopen, sees, serverTest } from "./rig.js";

const texts = (page, selector) => page.locator(selector).allTextContents();

/** The lines of `queens learn … --steps --json`. A method that gives up has status 3. */
function steps(line) {
  let printed;
  try {
    printed = queens("learn", ...line.split(" "), "--steps", "--json");
  } catch (error) {
    assert.equal(error.status, 3);
    printed = error.stdout;
  }
  return printed.trim().split("\n").map(JSON.parse);
}

/** The panels' text, and the shapes on the board and in the curve. */
async function drawn(page) {
  const shapes = (paths) =>
    paths.map((path) => ["d", "transform"].map((name) => path.getAttribute(name)));
  return [await texts(page, ".panel"), await page.locator(".screen path").evaluateAll(shapes)];
}

async function goTo(page, all, number) {
  await page.getByRole("slider").fill(String(number));
  await sees(page, `Step ${number.toLocaleString("en")} of`);
  assert.equal(await page.locator(".sentence").textContent(), all[number].sentence);
  assert.equal((await counters(page)).at(-1).replaceAll(",", ""), all[number].comparisons);
  assert.equal(await page.locator(".code [aria-current]").count(), 1);
  return all[number];
}

pageTest("each method shows the command's steps, and steps back", "#learn?n=6", async (page) => {
  for (const method of [
    "forward-checking",
    "min-conflicts",
    "hill-climbing",
    "simulated-annealing",
    "genetic",
  ]) {
    const all = steps(`${method} 6 --lang en`);
    await page.getByRole("combobox", { name: "Method" }).selectOption(method);
    await page.waitForURL(new RegExp(method));
    await goTo(page, all, 1);
    const before = await drawn(page);
    await goTo(page, all, all.length - 1);
    await goTo(page, all, 2);
    await press(page, "Step back");
    assert.deepEqual(await drawn(page), before);
  }
});

serverTest(
  "forward checking shows the squares left, and the row that has none",
  "#learn?method=forward-checking&fewest-first=1",
  async (page) => {
    const all = steps("forward-checking --fewest-first --lang en");
    const { left, queens: placed, struck } = await goTo(page, all, 4);
    const counts = left.map((kept, row) => (placed.some(([r]) => r === row) ? "✓" : kept.length));
    assert.deepEqual(await texts(page, ".left strong"), counts.map(String));
    assert.equal(await page.locator(".left s").count(), struck.length);
    const deadEnd = all.findIndex(({ event }) => event === "dead-end");
    const { row } = await goTo(page, all, deadEnd);
    assert.equal((await texts(page, ".left .empty small"))[0], String(row));
    await page.getByLabel("Every solution").check();
    await page.waitForURL(/all=1/);
    await press(page, "To the end");
    await sees(page, "92 solutions");
  },
);

serverTest(
  "hill climbing writes each move's score on its square, and a link keeps the search",
  "#learn?method=hill-climbing&restarts=3",
  async (page) => {
    await page.getByRole("combobox", { name: "Sideways" }).selectOption("10");
    await page.getByRole("spinbutton", { name: "Seed" }).fill("0");
    await page.waitForURL(/sideways=10&restarts=3&seed=0/);
    const all = steps("hill-climbing --sideways 10 --restarts 3 --seed 0 --lang en");
    const { scores, queens: placed } = await goTo(page, all, 3);
    await reopen(page, /step=3/);
    await sees(page, all[3].sentence);
    const moves = scores.flatMap((line, row) => line.toSpliced(placed[row][1], 1));
    assert.deepEqual(await texts(page, ".board .count text"), moves.map(String));
    await press(page, "中文");
    await sees(page, "最好的一步走完后");
    await press(page, "换一个种子");
    await page.waitForURL(/seed=[1-9]/);
  },
);

serverTest("min-conflicts numbers the picked row", "#learn?method=min-conflicts", async (page) => {
  const { conflicts, square } = await goTo(page, steps("min-conflicts --lang en"), 3);
  assert.deepEqual(await texts(page, ".bars b"), conflicts.map(String));
  assert.deepEqual(await texts(page, ".count text"), conflicts.toSpliced(square[1], 1).map(String));
});

serverTest(
  "annealing draws the score up to the step on show",
  "#learn?method=simulated-annealing&temperature=0.5&n=10",
  async (page) => {
    const all = steps("annealing 10 --temperature 0.5 --lang en");
    const { score } = await goTo(page, all, 30);
    const points = (await page.locator(".curve .values").getAttribute("d")).split("L");
    const heights = points.map((point) => 100 - point.split(" ")[1]);
    const scaled = heights.map((height) => Math.round((height * score) / heights.at(-1)));
    assert.deepEqual(scaled, [...all.slice(0, 31).map((step) => step.score), score]);
  },
);

serverTest(
  "a link to a child shows its parents, though their generation lies in an earlier stretch",
  "#learn?method=genetic&n=10&population=7&mutation=0.2&step=501",
  async (page) => {
    const all = steps("genetic 10 --population 7 --mutation 0.2 --max-steps 80 --lang en");
    await sees(page, all[501].sentence);
    const { population } = all.slice(0, 501).findLast(({ event }) => event === "generation");
    const boards = [
      ...all[501].parents.map((at) => population[at]),
      all[501].queens.map(([, c]) => c),
    ];
    assert.deepEqual(await texts(page, ".crossover span"), boards.flat().map(String));
    assert.equal((await texts(page, ".population span")).join(""), population.flat().join(""));
  },
);

serverTest(
  "a square that has failed is no longer left",
  "#learn?method=forward-checking&n=4&all=1",
  async (page) => {
    const all = steps("forward-checking 4 --all --lang en");
    for (const [number, { event, square }] of all.entries()) {
      if (event !== "back") continue;
      await goTo(page, all, number);
      const [row, lifted] = square;
      const later = all[number].left[row].filter((column) => column > lifted);
      assert.deepEqual(await texts(page, ".left [aria-current] span"), later.map(String));
      assert.deepEqual(await texts(page, ".left [aria-current] strong"), [String(later.length)]);
    }
    await goTo(page, all, all.length - 1);
    assert.deepEqual(await texts(page, ".left .empty em"), Array(4).fill("×"));
  },
);

serverTest(
  "the queen's own square is ringed if best",
  "#learn?method=min-conflicts",
  async (page) => {
    const all = steps("min-conflicts --lang en");
    const best = ({ conflicts }) =>
      [...conflicts.keys()].filter((column) => conflicts[column] === Math.min(...conflicts));
    const mayStay = (step) => step.event === "pick" && best(step).includes(step.square[1]);
    const step = await goTo(page, all, all.findIndex(mayStay));
    const rings = await page.locator(".board .rings").getAttribute("d");
    assert.deepEqual(
      rings.match(/M\d \d/g),
      best(step).map((column) => `M${column} ${step.square[0]}`),
    );
  },
);

serverTest(
  "the usual seed gives way if it starts on a solution, and a chosen one does not",
  "#learn?method=genetic&n=5",
  async (page) => {
    await sees(page, "Step 0 of 1");
    await press(page, "Try seed 2");
    await page.waitForURL(/n=5&seed=2/);
    assert.deepEqual(await remarks(page), []);
    const seed = page.getByRole("spinbutton", { name: "Seed" });
    await seed.fill("1");
    await sees(page, "Seed 1 starts on a solution by luck, so the method has nothing to do.");
    await page.getByRole("combobox", { name: "Board" }).selectOption("6");
    await page.waitForURL(/n=6&seed=1/);
    await page.getByRole("combobox", { name: "Board" }).selectOption("5");
    await sees(page, "so this is seed 2.");
    await page.waitForURL(/n=5&seed=2/);
    assert.equal(await seed.inputValue(), "2");
    await goTo(page, steps("genetic 5 --seed 2 --lang en"), 1);
  },
);

serverTest(
  "a seed that is not whole is refused in words",
  "#learn?method=genetic",
  async (page) => {
    const seed = page.getByRole("spinbutton", { name: "Seed" });
    for (const typed of ["2.5", "-3", "1e99", "2.000000001"]) {
      await seed.fill("2");
      assert.deepEqual(await remarks(page), []);
      await seed.fill(typed);
      await sees(page, /A seed is a whole number .* This is still seed 2\./);
      await seed.press("Enter");
      assert.equal(await seed.inputValue(), "2");
    }
  },
);

pageTest("the comparison has the command's figures", "#learn?n=6&seed=5", async (page) => {
  await page.getByRole("combobox", { name: "Method" }).selectOption("compare");
  await page.getByRole("combobox", { name: "Largest board" }).selectOption("12");
  await reopen(page, /method=compare&n=12&seed=5/);
  await page.locator(".figures[aria-busy=false]").waitFor();
  const cells = queens("learn", "compare", "12", "--seed", "5", "--json").trim().split("\n");
  assert.deepEqual(
    (await texts(page, "td")).map((figure) => figure.replaceAll(",", "")),
    cells.slice(0, -1).map((cell) => JSON.parse(cell).comparisons),
  );
  const marks = await page
    .locator(".chart .marks")
    .evaluateAll((all) => all.map((it) => it.getAttribute("d").match(/M/g).length));
  assert.deepEqual(marks, Array(8).fill(3));
  await press(page, "中文");
  await page.getByRole("link", { name: "爬山法（侧向移动 100 次）" }).click();
  await page.waitForURL(/method=hill-climbing&n=8&sideways=100&seed=5/);
  await sees(page, "每行随机放一个皇后");
});
