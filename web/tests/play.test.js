import assert from "node:assert/strict";
import { pageTest, press, queens, reopen, sees } from "./rig.js";

const square = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name}\\b`) });
const label = (page, name) => square(page, name).getAttribute("aria-label");

pageTest("a game is won by keyboard alone, and remembered", "", async (page) => {
  await sees(page, "0 of 92 found");
  for (let tabs = 0; (await page.locator("[role=gridcell]:focus").count()) === 0; tabs++) {
    assert.ok(tabs < 10, "Tab never reached the board");
    await page.keyboard.press("Tab");
  }
  for (const column of [0, 4, 7, 5, 2, 6, 1, 3]) {
    const keys = ["Home", ...Array(column).fill("ArrowRight"), column % 2 ? "Enter" : "Space"];
    for (const key of [...keys, "ArrowDown"]) await page.keyboard.press(key);
  }
  await sees(page, "Solved, and a new one for you");
  await sees(page, "This is solution 1 of 92.");
  await reopen(page, /queens=a8\+e7.*d1/);
  await sees(page, "1 of 92 found");
  await page.getByRole("link", { name: "See all" }).click();
  await page.locator("li", { hasText: "#1found" }).waitFor();
});

pageTest(
  "a solution that is only opened does not count as found",
  "#play?n=4&queens=b4+d3+a2+c1",
  async (page) => {
    await sees(page, "This is solution 1 of 2.");
    await sees(page, "0 of 2 found");
  },
);

pageTest(
  "attacks are shown, and moves by touch are undone and redone",
  "#play?n=6",
  async (page) => {
    await square(page, "a6").tap();
    assert.equal(await label(page, "f1"), "f1, attacked");
    await square(page, "c4").tap();
    await sees(page, "The queens on a6 and c4 attack each other.");
    assert.equal(await page.locator(".stage .attack").getAttribute("d"), "M0.5 0.5L2.5 2.5");
    await press(page, "Undo");
    await sees(page, "5 queens to place");
    await press(page, "Redo");
    await square(page, "a6").tap();
    assert.deepEqual(
      [await label(page, "a6"), await label(page, "c4")],
      ["a6, attacked", "c4, queen"],
    );
  },
  { hasTouch: true, viewport: { width: 390, height: 800 } },
);

pageTest("completions are counted on request", "#play?queens=a8", async (page) => {
  await page.getByLabel("Count the completions").check();
  await sees(page, "There are 4 ways to finish");
  assert.equal(await label(page, "g7"), "g7, 2 completions");
});

pageTest("a dead end names the fewest queens to lift", "#play?n=4&queens=a4+c3", async (page) => {
  await sees(page, "The fewest queens to lift is 2: a4 and c3.");
  await square(page, "c3").click();
  await sees(page, "3 queens to place");
  await press(page, "Hint");
  await sees(page, "Lifting one queen is enough: a4.");
});

pageTest("a challenge has one completion, which the hints lead to", "#play?n=12", async (page) => {
  await press(page, "New challenge");
  await reopen(page, /given=/);
  const given = new URLSearchParams(page.url().split("?")[1]).get("given").split(" ");
  await square(page, given[0]).click();
  assert.equal(await label(page, given[0]), `${given[0]}, queen, fixed`);
  for (let placed = given.length; placed < 12; placed++) {
    await press(page, "Hint");
    await page.getByRole("gridcell", { name: /suggested/ }).click();
  }
  await sees(page, "1 of 14,200 found");
  assert.equal(queens("list", "12", "--place", given.join(" ")).trim().split("\n").length, 1);
});

pageTest(
  "nonsense in the address is ignored",
  "#play?n=999&queens=z9+a1+a1+%3Cb%3E",
  async (page) => {
    await sees(page, "11 queens to place");
  },
);
