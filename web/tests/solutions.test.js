import assert from "node:assert/strict";
import { pageTest, press, queens, reopen, sees, serverTest } from "./rig.js";

pageTest("the pages hold what `queens list` prints", "#solutions", async (page) => {
  await sees(page, "92 solutions for 8 queens");
  const first = await page.locator(".gallery code").allTextContents();
  await press(page, "Next page");
  await reopen(page, /page=2/);
  await sees(page, "#92");
  const second = await page.locator(".gallery code").allTextContents();
  assert.deepEqual([...first, ...second], queens("list", "8").trim().split("\n"));
  await page.getByText("#92").click();
  await sees(page, "This is solution 92 of 92.");
  await page.goBack();
  await sees(page, "#92");
});

serverTest("92 is 11 classes of 8 and one of 4", "#solutions", async (page) => {
  await page.getByLabel("By symmetry").check();
  await sees(page, "Class 12");
  await sees(page, "92 is 11 classes of 8 and 1 class of 4");
  const sizes = await page
    .locator(".class")
    .evaluateAll((classes) => classes.map((one) => one.querySelectorAll(".board").length));
  assert.deepEqual(sizes.sort(), [4, ...Array(11).fill(8)]);
});

const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();

serverTest(
  "opening a solution can be undone, and is no find",
  "#play?n=4&queens=a4",
  async (page) => {
    const corner = page.getByRole("gridcell", { name: /^b4/ });
    await tab(page, "Solutions");
    await page.getByText("#1").click();
    await sees(page, "This is solution 1 of 2.");
    await press(page, "Undo");
    await page.getByRole("gridcell", { name: "a4, queen" }).waitFor();
    await press(page, "Redo");
    await corner.click();
    await reopen(page, /copied=/);
    await corner.click();
    await sees(page, "This is solution 1 of 2.");
    await sees(page, "0 of 2 found");
    await press(page, "Clear");
    for (const name of [/^b4/, /^d3/, /^a2/, /^c1/])
      await page.getByRole("gridcell", { name }).click();
    await sees(page, "1 of 2 found");
  },
);

serverTest("Back finds the page, the place on it and the focus", "#solutions?n=9", async (page) => {
  await press(page, "Next page");
  await press(page, "Next page");
  const board = page.getByRole("link", { name: "#140" });
  await board.focus();
  const top = await page.evaluate(() => scrollY);
  assert.ok(top > 0);
  await page.keyboard.press("Enter");
  await sees(page, "This is solution 140 of 352.");
  await page.goBack();
  await board.and(page.locator(":focus")).waitFor();
  assert.equal(await page.evaluate(() => scrollY), top);
});

serverTest(
  "every press of the pager counts, however slow the answers",
  "#solutions?n=9",
  async (page, server) => {
    await sees(page, "352 solutions");
    server.signal("SIGSTOP");
    for (let presses = 0; presses < 4; presses++) await press(page, "Next page");
    server.signal("SIGCONT");
    await sees(page, "#193");
  },
);

serverTest("the tab leads to the size that is being played", "#solutions?page=2", async (page) => {
  await sees(page, "#92");
  await tab(page, "Play");
  await tab(page, "Solutions");
  await sees(page, "#92");
  await tab(page, "Play");
  await page.getByRole("combobox", { name: "Board" }).selectOption("6");
  await tab(page, "Solutions");
  await sees(page, "4 solutions for 6 queens");
});

serverTest("Left and Right turn the pages, even from the menu", "#solutions", async (page) => {
  await page.getByRole("combobox", { name: "Board" }).press("ArrowDown");
  await sees(page, "352 solutions");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await page.waitForURL(/n=9&page=2$/);
  await page.getByRole("spinbutton", { name: "Page" }).fill("20");
  await page.keyboard.press("Enter");
  await sees(page, "The pages go from 1 to 8. This is page 8.");
});

serverTest("a question that is no longer wanted is not waited for", "#solutions", async (page) => {
  await sees(page, "92 solutions");
  await page.route("**/api/solutions", () => {}, { times: 1 });
  await press(page, "Next page");
  await sees(page, "Still waiting");
  await page.getByRole("combobox", { name: "Board" }).selectOption("6");
  await sees(page, "4 solutions");
  assert.deepEqual(await page.locator(".working, .failure").allTextContents(), ["", ""]);
});
