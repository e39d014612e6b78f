import assert from "node:assert/strict";
import { pageTest, press, queens, reopen, sees, serverTest } from "./rig.js";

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

serverTest(
  "a solution that is only opened does not count as found",
  "#play?n=4&queens=b4+d3+a2+c1",
  async (page) => {
    await sees(page, "This is solution 1 of 2.");
    await sees(page, "0 of 2 found");
  },
);

serverTest(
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

serverTest("completions are counted on request", "#play?queens=a8", async (page) => {
  await page.getByLabel("Count the completions").check();
  await sees(page, "There are 4 ways to finish");
  assert.equal(await label(page, "g7"), "g7, 2 completions");
});

serverTest("a dead end names the fewest queens to lift", "#play?n=4&queens=a4+c3", async (page) => {
  await sees(page, "The fewest queens to lift is 2: a4 and c3.");
  await square(page, "c3").click();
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

serverTest(
  "a challenge claims only the ways that it has",
  "#play?given=a8+c7",
  async (page, { address }) => {
    await sees(page, "No solution has these fixed queens.");
    await page.goto(`${address}#play?given=a8`);
    await sees(page, "are fixed. There are 4 ways to finish");
    await page.goto(`${address}#play?given=a8+e7`);
    await sees(page, "are fixed. There is exactly one way to finish");
    await square(page, "b6").click();
    await sees(page, "are fixed. So far no queen attacks another.");
  },
);

serverTest(
  "a warning stays until the board can be finished",
  "#play?queens=a8+c3+f5+h2",
  async (page) => {
    await press(page, "Hint");
    await sees(page, "The fewest queens to lift is 2: c3 and h2.");
    await square(page, "c3").click();
    await sees(page, "Lifting one queen is enough");
    await press(page, "中文");
    await sees(page, "至少要拿走 1 个皇后");
    await square(page, "h2").click();
    await sees(page, "还要放 6 个皇后");
  },
);

serverTest("a hint counts the ways that its own square leaves", "#play?queens=d8", async (page) => {
  await press(page, "Hint");
  await sees(page, "Try b7");
  const ways = queens("list", "8", "--place", "d8 b7").trim().split("\n").length;
  await sees(page, `A queen there leaves ${ways} ways to finish.`);
});

pageTest(
  "no link to a challenge carries its answer",
  "#play?n=8&counts=1",
  async (page, { address }) => {
    const counts = page.getByLabel("Count the completions");
    assert.ok(await counts.isChecked());
    await press(page, "New challenge");
    await page.waitForURL(/given=/);
    const link = page.url();
    assert.ok(!(await counts.isChecked()));
    await counts.check();
    await page
      .getByRole("gridcell", { name: /, 1 completion/ })
      .first()
      .click();
    await page.waitForURL(/queens=/);
    assert.doesNotMatch(page.url(), /counts/);
    await press(page, "Share");
    await sees(page, "Copied.");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
    assert.ok(link.startsWith(`${address}#play?n=8&given=`));
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

serverTest("a switch in the address can be off", "", async (page, { address }) => {
  for (const [value, on] of [
    ["=0", false],
    ["=1", true],
    ["=false", false],
    ["", true],
  ]) {
    await page.goto(`${address}#solutions?grouped${value}`);
    assert.equal(await page.getByLabel("By symmetry").isChecked(), on, value);
    await page.goto(`${address}#play?counts${value}&bare${value}`);
    assert.equal(await page.getByLabel("Count the completions").isChecked(), on, value);
    assert.equal(await page.getByLabel("Mark the attacked").isChecked(), !on, value);
  }
});

serverTest(
  "the keyboard's focus outlives the square or button that had it",
  "#play?given=a8",
  async (page) => {
    const onBoard = () => page.locator("[role=gridcell]:focus").count();
    await page.getByRole("button", { name: "Free play" }).press("Enter");
    assert.equal(await onBoard(), 1);
    await page.getByRole("combobox", { name: "Board" }).selectOption("5");
    await square(page, "c3").press("Control+z");
    await sees(page, "8 queens to place");
    assert.equal(await onBoard(), 1);
  },
);

for (const [locale, viewport] of [
  ["en-GB", { width: 568, height: 320 }],
  ["zh-CN", { width: 844, height: 390 }],
]) {
  serverTest(
    `a phone held sideways shows the whole board and the advice, in ${locale}`,
    "#play?n=12",
    async (page) => {
      for (const part of [".stage", ".advice", ".moves button:last-child"]) {
        const { x, y, width, height } = await page.locator(part).boundingBox();
        assert.ok(x + width <= viewport.width && y + height <= viewport.height, part);
      }
    },
    { locale, viewport, hasTouch: true },
  );
}
