import assert from "node:assert/strict";
import { pageTest, press, queens, reopen, sees, serverTest } from "./rig.js";

/** All at once, as a paste comes. `fill` types line by line, which is slow for long text. */
async function paste(page, text) {
  await page.getByRole("textbox", { name: "Paste a board" }).evaluate((field, pasted) => {
    field.value = pasted;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, text);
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
  await sees(page, "Correct: it finds all");
  await press(page, "a faulty program’s output");
  await sees(page, "Invalid: 4");
  await sees(page, "against the previous row alone");
  const order = await page.locator(".results :is(h3, figure)").allInnerTexts();
  assert.match(order[1], /previous-row-only/);
  await press(page, "a wrong count");
  await sees(page, "Only one direction of diagonal");
});

serverTest(
  "a search for the mistake that is stopped leaves the verdict, and says so",
  "#check",
  async (page) => {
    await page.route("**/check", (route) =>
      route.request().postDataJSON().quick ? route.continue() : route.fulfill({ status: 503 }),
    );
    await press(page, "a wrong count");
    await page.getByRole("alert").getByRole("button").waitFor();
    await sees(page, "Not right yet for N = 8");
    assert.equal(await page.getByText("Looking for the mistake").count(), 0);
  },
  { tolerated: /503/ },
);

serverTest("pasted markup stays text", "#check", async (page) => {
  const markup = `</textarea><img src=x onerror="document.title='run'"><b id=bold>`;
  await paste(page, markup);
  await reopen(page, /text=/);
  await page.locator(".results").getByText("<img src=x onerror=").first().waitFor();
  assert.equal(await page.getByRole("textbox", { name: "Paste a board" }).inputValue(), markup);
  assert.equal(await page.locator("img, #bold").count(), 0);
  assert.equal(await page.title(), "Check · Queens");
});

pageTest(
  "long text survives a reload and a change of language, and too much is refused",
  "#check",
  async (page) => {
    await paste(page, queens("list", "11"));
    await sees(page, "too long for the address");
    await page.reload();
    await sees(page, "too long for the address");
    await press(page, "中文");
    await sees(page, "所有的解");
    await press(page, "English");
    await sees(page, /^Correct/);
    // Laying out so much text would take most of the test's time.
    await page.locator("textarea").evaluate((field) => {
      field.hidden = true;
      field.value = "Q".repeat(2 ** 21);
    });
    await press(page, "Check");
    await sees(page, "over 2 MiB");
    assert.equal(await page.locator(".results .advice").count(), 0);
  },
);

const size = (page) => page.getByRole("spinbutton", { name: "N" });

pageTest("a count is judged at the N that is given, stated or guessed", "#check", async (page) => {
  await paste(page, "2113");
  await sees(page, "Fill in N");
  await paste(page, "92");
  await sees(page, "92 is right for N = 8");
  await paste(page, "8皇后共有92种解法");
  await sees(page, /^Correct.*92/);
  await paste(page, "0 4 7 5 2 6 1 3");
  await sees(page, "N = 8 has more solutions");
  await page.getByRole("combobox", { name: "Task" }).selectOption("all");
  await press(page, "Check");
  await sees(page, "Not right yet for N = 8");
  await size(page).fill("14");
  await page.getByRole("combobox", { name: "Task" }).selectOption("count");
  await paste(page, "365595");
  await sees(page, "Not right yet for N = 14");
  await size(page).fill("3");
  await paste(page, "");
  await sees(page, /^Correct/);
  await size(page).fill("8");
  await paste(page, "");
  await page.locator(".advice.bad").waitFor();
});

serverTest("every attacked queen is marked", "#check?text=0+1+2+3+4+5+6+7", async (page) => {
  await sees(page, "counted from 0");
  assert.equal(await page.locator(".results .queen.attacking").count(), 8);
});

serverTest("an unexplained line is shown, and may be skipped", "#check", async (page) => {
  await page.getByRole("combobox", { name: "Read as" }).selectOption("boards");
  await paste(page, "1 3 0 2\n2 0 3 1\nQ . Q\nTotal: 2");
  await sees(page, "could not be judged");
  const roles = await page.locator(".lines td:nth-child(2)").allInnerTexts();
  assert.deepEqual(roles, ["board", "board", "unexplained", "total"]);
  await page.getByText("If the text is misread").click();
  await page.getByRole("checkbox", { name: "Skip unexplained lines" }).check();
  await press(page, "Check");
  await sees(page, "2 boards");
});

serverTest("long text is compressed into the link", "#check", async (page) => {
  await paste(page, queens("list", "8", "--format", "matrix"));
  await page.waitForURL(/z=/);
  assert.ok(page.url().length < 2000);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await sees(page, "It is right for N = 8");
  await page.goto(page.url().slice(0, -40));
  await sees(page, "damaged or cut short");
});

serverTest("an example's N goes with it, and an edit is not submitted", "#check", async (page) => {
  await press(page, "a wrong count");
  await page.locator(".advice.bad").waitFor();
  await paste(page, "1 3 0 2");
  await sees(page, "A valid solution: 4 queens");
  await page.locator("textarea").fill("1 3 0");
  await sees(page, "about the text as it was");
  await press(page, "中文");
  await sees(page, "这是一个正确的解");
  await page.getByText("修改之前").waitFor();
  assert.equal(await page.locator("textarea").inputValue(), "1 3 0");
});

serverTest(
  "a typed N stays, a bad one is named, and two boards pass",
  "#check?n=0",
  async (page) => {
    await sees(page, "N must be a whole number");
    await size(page).fill("8");
    await paste(page, "2113");
    await sees(page, "Not right yet for N = 8");
    await paste(page, "92");
    await sees(page, "92 is right for N = 8");
    assert.equal(await size(page).inputValue(), "8");
    await paste(page, "0 4 7 5 2 6 1 3\n0 5 7 2 6 3 1 4");
    await sees(page, "All 2 boards are solutions");
  },
);

serverTest("a new check withdraws the one before", "#check?n=8", async (page) => {
  // The link makes a check of its own, which may come before or after the route is set.
  const isHeld = (request) => request.postDataJSON()?.text === "2113";
  await page.route("**/api/check", (route) => isHeld(route.request()) || route.continue());
  const held = page.waitForRequest(isHeld);
  await paste(page, "2113");
  await Promise.all([held, sees(page, "Still waiting")]);
  const withdrawn = page.waitForEvent("requestfailed", isHeld);
  await paste(page, "92");
  await Promise.all([withdrawn, sees(page, "92 is right for N = 8")]);
  await page.getByText("Still waiting").waitFor({ state: "hidden" });
});
