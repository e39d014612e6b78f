import assert from "node:assert/strict";
import { pageTest, press, queens, reopen, sees } from "./rig.js";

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

pageTest("92 is 11 classes of 8 and one of 4", "#solutions", async (page) => {
  await page.getByLabel("By symmetry").check();
  await sees(page, "Class 12");
  await sees(page, "92 is 11 classes of 8 and 1 class of 4");
  const sizes = await page
    .locator(".class")
    .evaluateAll((classes) => classes.map((one) => one.querySelectorAll(".board").length));
  assert.deepEqual(sizes.sort(), [4, ...Array(11).fill(8)]);
});
