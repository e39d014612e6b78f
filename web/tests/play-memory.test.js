// What a game keeps through reloads and Undo, and what it must not give away.

import assert from "node:assert/strict";
import { follow, pageTest, press, sees, serverTest } from "./rig.js";

const square = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name}\\b`) });
const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();

pageTest("a reload in any view loses no view's place", "#learn?n=5&step=7", async (page) => {
  await sees(page, "Step 7 of");
  await tab(page, "Play");
  for (const name of ["a8", "e7", "h6"]) await square(page, name).click();
  await press(page, "Undo");
  await tab(page, "Solutions");
  await page.reload();
  await tab(page, "Learn");
  await sees(page, "Step 7 of");
  await page.reload();
  await tab(page, "Play");
  await sees(page, "6 queens to place");
  await page.keyboard.press("Control+y");
  await sees(page, "5 queens to place");
  for (const key of ["Control+z", "Control+z", "Control+z", "Control+Shift+z"])
    await page.keyboard.press(key);
  await sees(page, "7 queens to place");
});

serverTest("a reload loses no move that the address has yet to show", "#play", async (page) => {
  await sees(page, "0 of 92 found");
  // The address catches up while the reload waits for its answer, and so too late.
  await page.route(
    (address) => address.pathname === "/",
    (route) => setTimeout(() => route.continue(), 1000),
  );
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    for (const at of [0, 12, 23]) document.querySelectorAll("[role=gridcell]")[at].click();
    location.reload();
  });
  await reloaded;
  await sees(page, "5 queens to place");
});

serverTest(
  "a warning outlasts a reload, and a look at another board",
  "#play?queens=a8+c3+f5+h2",
  async (page) => {
    await press(page, "Hint");
    await square(page, "c3").click();
    await sees(page, "Lifting one queen is enough");
    await page.reload();
    await sees(page, "Lifting one queen is enough");
    await follow(page, "#play?n=4");
    await sees(page, "4 queens to place");
    await press(page, "Undo");
    await sees(page, "Lifting one queen is enough");
  },
);

serverTest("no way into a challenge shows its answer", "#play?given=a8+e7", async (page) => {
  const counts = page.getByLabel("Count the completions");
  const isHidden = async () => {
    await sees(page, "are fixed. There is exactly one way");
    assert.deepEqual([await counts.isChecked(), await page.locator(".count").count()], [false, 0]);
  };
  await press(page, "Free play");
  await counts.check();
  await press(page, "Undo");
  await isHidden();
  await press(page, "Redo");
  assert.ok(await counts.isChecked());
  await press(page, "New challenge");
  await isHidden();
  await counts.check();
  await page.reload();
  await page.locator(".count").first().waitFor();
  await press(page, "Undo");
  await press(page, "Redo");
  await isHidden();
  await counts.check();
  await follow(page, "#play?given=a8+e7");
  await isHidden();
  await follow(page, "#play?given=a8+e7&counts=1");
  await page.locator(".count").first().waitFor();
});

serverTest("after a size is chosen by keyboard, Right goes to the board", "", async (page) => {
  await page.getByRole("combobox", { name: "Board" }).press("ArrowDown");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(/n=9&queens=b9$/);
});

serverTest("with storage barred, the views still keep their places", "", async (page) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("barred", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await page.reload();
  await square(page, "a8").click();
  await tab(page, "Solutions");
  await tab(page, "Play");
  await sees(page, "7 queens to place");
});
