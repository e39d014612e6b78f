import assert from "node:assert/strict";
import { pageTest, press, queens, reopen, sees } from "./rig.js";

async function paste(page, text) {
  await page.getByRole("textbox", { name: "Paste a board" }).fill(text);
  await press(page, "Check");
}

pageTest("a board gets its verdict, drawn, and a link that reopens it", "#check", async (page) => {
  await paste(page, ".Q..\n...Q\n..Q.\nQ...");
  await reopen(page, /text=/);
  await sees(page, "The queens at (1, 3) and (2, 2) attack each other");
  assert.equal(await page.locator(".results .attack").getAttribute("d"), "M3.5 1.5L2.5 2.5");
  await press(page, "中文");
  await sees(page, "互相攻击");
});

pageTest("a program's output gets a diagnosis", "#check", async (page) => {
  await paste(page, queens("backtrack", "8", "--lang", "zh"));
  await sees(page, /^Correct.*92/);
  await press(page, "a faulty program’s output");
  await sees(page, "Boards that are not solutions");
  await sees(page, "against the previous row alone");
  await press(page, "a wrong count");
  await sees(page, "Only one direction of diagonal");
});

pageTest("pasted markup stays text", "#check", async (page) => {
  const markup = `</textarea><img src=x onerror="document.title='run'"><b id=bold>`;
  await paste(page, markup);
  await reopen(page, /text=/);
  await page.locator(".results").getByText("<img src=x onerror=").waitFor();
  assert.equal(await page.getByRole("textbox", { name: "Paste a board" }).inputValue(), markup);
  assert.equal(await page.locator("img, #bold").count(), 0);
  assert.equal(await page.title(), "Check · Queens");
});

pageTest(
  "long text survives a change of language, and too much is refused",
  "#check",
  async (page) => {
    await paste(page, queens("list", "10"));
    await sees(page, "too long for the address");
    await press(page, "中文");
    await sees(page, "724 个解");
    await press(page, "English");
    // Laying out so much text would take most of the test's time.
    await page.locator("textarea").evaluate((field) => {
      field.hidden = true;
      field.value = "Q".repeat(2 ** 21);
    });
    await press(page, "Check");
    await sees(page, "over 2 MiB");
  },
);
