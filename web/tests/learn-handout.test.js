// The files that `--html` writes, opened with no server and no network.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { METHOD_NAMES } from "../src/learn/question.js";
import { scratch } from "./hosts.js";
import { browserTest, counters, press, queens, remarks, reopen, sees } from "./rig.js";

const folder = scratch();

const offlineTest = (name, body) => browserTest(name, body, { offline: true });

function open(page, name, line) {
  const file = join(folder, name);
  queens(...line.split(" "), "--html", file);
  return page.goto(String(pathToFileURL(file)));
}

offlineTest("backtracking's handout keeps its step and the chosen language", async (page) => {
  await open(page, "八皇后 #1.html", "backtrack 8 --lang zh");
  await press(page, "下一个解");
  assert.deepEqual((await counters(page)).slice(0, 2), ["1", "876"]);
  await reopen(page, /step=\d{4}/);
  await sees(page, "第 1 个解");
  await press(page, "English");
  await page.reload();
  await press(page, "To the end");
  await sees(page, "92 solutions in 15,720 checks");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save Queens.java"),
  ]);
  assert.equal(saved.suggestedFilename(), "Queens.java");
});

offlineTest("each method's handout holds its own search", async (page) => {
  for (const [line, title, ending] of [
    ["forward-checking 3", "Forward checking", "there is no solution for N = 3"],
    ["min-conflicts 1 --seed 18446744073709551615", "Seed 18446744073709551615", "Solved in 0"],
    ["hill-climbing 2 --sideways 5 --restarts 1", "Sideways 5 · Restarts 1", "Stuck after 10"],
    ["annealing 3 --cooling 0.5", "COOLING = 0.5", "Frozen after 7 proposals"],
    ["genetic 10 --population 60 --max-steps 1", "Population 60", "limit of 1 generation"],
  ]) {
    await open(page, `${line}.html`, `learn ${line} --lang en`);
    await sees(page, title);
    await page.keyboard.press("End");
    await sees(page, ending);
    await reopen(page, /step=[1-9]/);
    await sees(page, ending);
    assert.deepEqual(await remarks(page), []);
  }
});

offlineTest("a limit on steps is in the title and in the program", async (page) => {
  for (const method of METHOD_NAMES.slice(1, -1)) {
    await open(page, `${method}.html`, `learn ${method} --max-steps 1 --lang en`);
    await sees(page, "Step limit 1");
    await page.keyboard.press("End");
    await sees(page, "Gave up at the limit of 1");
    assert.equal(await page.getByText(/^MAX_STEPS = 1$/).count(), 1, method);
    assert.match(await page.locator(".code [aria-current]").textContent(), /gave up/);
  }
});

offlineTest("a link that asks a handout for another search is told so", async (page) => {
  await open(page, "four.html", "backtrack 4 --lang en");
  await page.evaluate(() => (location.hash = "#learn?method=backtracking&n=6&step=2"));
  await sees(page, "“n=6” was left out: this file holds only the search on show.");
  await sees(page, "Step 2 of");
});
