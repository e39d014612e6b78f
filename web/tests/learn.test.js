import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { counters, pageTest, press, reopen, sees, serverTest } from "./rig.js";

const texts = (page, selector) => page.locator(selector).allTextContents();
const currentLine = async (page) => (await texts(page, ".code [aria-current]")).join().trim();

pageTest(
  "the first solution comes at check 876, and stepping back undoes it",
  "#learn",
  async (page) => {
    await press(page, "Next solution");
    await sees(page, "Solution 1:");
    assert.deepEqual((await counters(page)).slice(0, 3), ["1", "876", "113"]);
    assert.equal((await texts(page, ".array b")).join(" "), "0 4 7 5 2 6 1 3");
    assert.deepEqual(await texts(page, ".tree .path text"), ["04752613"]);
    assert.equal(await currentLine(page), "print(queens);");

    for (let steps = 0; steps < 3; steps++) await press(page, "Step back");
    await sees(page, "row 2, column 7 is on the same diagonal");
    assert.deepEqual((await counters(page)).slice(0, 3), ["0", "875", "112"]);
    assert.deepEqual(await texts(page, ".stack [aria-current] code"), ["place(7)", "col = 2"]);
    assert.equal(await page.locator(".board .attack").getAttribute("d"), "M7.5 2.5L2.5 7.5");
    assert.equal(await currentLine(page), "if (gap == row - i) return false;");

    await page.getByLabel("Rust").check();
    await reopen(page, /code=rust/);
    await sees(page, "row 2, column 7 is on the same diagonal");
    assert.equal(await currentLine(page), "if gap == row - i { return false; }");
  },
);

pageTest("playing pauses at a solution, and runs on to 92 and 15,720", "#learn", async (page) => {
  await page.getByLabel("Speed").selectOption("10000");
  await press(page, "Play");
  await sees(page, "Solution 1:");
  await page.getByLabel("Pause at solutions").uncheck();
  assert.equal((await counters(page))[1], "876");
  await press(page, "Play");
  await sees(page, "92 solutions in 15,720 checks");
  assert.deepEqual(await counters(page), ["92", "15,720", "2,056", "46,752"]);
});

serverTest("the keys step, play and pause", "#learn?n=4", async (page) => {
  await sees(page, "Place 4 queens");
  for (const key of ["n", "n", "p", "ArrowRight"]) await page.keyboard.press(key);
  await sees(page, "Back to row 3");
  await page.keyboard.press("Home");
  await page.keyboard.press("Space");
  await sees(page, /^Step [3-9] of/);
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Play" }).waitFor();
  await page.keyboard.press("End");
  await sees(page, "2 solutions in 60 checks");
  const star = await page.locator(".tree .stars").boundingBox();
  await page.mouse.click(star.x + 5, star.y - 8);
  await sees(page, "place a queen in row 3, column 2");
});

serverTest(
  "a long search is fetched a window at a time as the timeline is dragged",
  "#learn",
  async (page) => {
    await page.getByRole("combobox", { name: "Board" }).selectOption("10");
    await sees(page, "Place 10 queens");
    const fetched = [];
    page.on(
      "request",
      (request) => request.postData() && fetched.push(request.postDataJSON().from),
    );
    const { x, y, width, height } = await page.getByRole("slider").boundingBox();
    await page.mouse.move(x + 8, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width + 5, y + height / 2, { steps: 10 });
    await page.mouse.up();
    await sees(page, "724 solutions in 348,150 checks");
    for (const step of [100_000, 200_000, 300_000, 400_000]) {
      await page.getByRole("slider").fill(String(step));
      await sees(page, `Step ${step.toLocaleString("en")} of`);
    }
    await press(page, "To the start");
    await sees(page, "Place 10 queens");
    assert.equal(fetched.at(-1), 0, "the first window was never dropped");
  },
);

serverTest("after a click on any control, the keys are the view's", "#learn", async (page) => {
  const choose = async (name, value) => {
    const menu = page.getByRole("combobox", { name });
    await menu.click();
    await page.keyboard.press("Escape");
    await menu.selectOption(value);
  };
  await choose("Board", "4");
  await sees(page, "Place 4 queens");
  const clicks = [
    () => {},
    () => choose("Speed", "10"),
    () => page.getByLabel("Python").check(),
    () => page.getByLabel("Pause at solutions").uncheck(),
  ];
  for (const [done, click] of clicks.entries()) {
    await click();
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(new RegExp(`n=4&step=${done + 1}`));
  }
  await page.waitForURL(/code=python&speed=10&nonstop=1/);
  await page.keyboard.press("Shift+N");
  await sees(page, "Solution 1:");
});

serverTest("the tree's star comes with the solution", "#learn?n=4&step=56", async (page) => {
  await sees(page, "place a queen in row 3, column 2");
  assert.equal(await page.locator(".tree .stars").getAttribute("d"), "");
  await press(page, "Step forward");
  await sees(page, "Solution 1:");
  assert.match(await page.locator(".tree .stars").getAttribute("d"), /^M/);
});

pageTest(
  "what is copied and what is saved is the whole program on show",
  "#learn?n=6&code=c++",
  async (page) => {
    await press(page, "Copy the program");
    await sees(page, "Copied");
    const program = `${(await texts(page, ".code li")).join("\n")}\n`;
    assert.match(program, /^#include[^]*const int N = 6;[^]*int main\(\)/);
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), program);
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Save queens.cpp"),
    ]);
    assert.equal(readFileSync(await saved.path(), "utf8"), program);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

serverTest("after a choice by keyboard, the keys are the view's", "#learn?step=5", async (page) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await sees(page, "Step 5 of");
  await page.getByRole("combobox", { name: "Method" }).focus();
  await keys("Tab", "ArrowUp");
  await sees(page, "Place 7 queens");
  await keys("ArrowDown");
  await sees(page, "Step 5 of 33,589");
  await keys("Shift+Tab", "ArrowDown");
  await sees(page, "The board is empty");
  await keys("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  await page.waitForURL(/method=forward-checking&n=8&step=2$/);
  await page.getByRole("combobox", { name: "Method" }).focus();
  await keys("Tab", "ArrowUp");
  await page.waitForURL(/n=7/);
  await keys("Space");
  await page.getByRole("button", { name: "Pause" }).waitFor();
});

serverTest("every key is shown", "#learn?n=4", async (page) => {
  await sees(page, "Place 4 queens");
  assert.deepEqual(await texts(page, "kbd:visible"), ["Space", "←", "→", "P", "N", "Home", "End"]);
  const titles = (buttons) => buttons.map(({ title }) => title.match(/\((.*)\)/)[1]);
  const named = await page.locator(".transport button").evaluateAll(titles);
  assert.deepEqual(named, ["Home", "←", "Space", "→", "End", "N"]);
});
