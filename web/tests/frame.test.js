import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch } from "./hosts.js";
import { browserTest, pageTest, press, queens, sees, serve, serverTest } from "./rig.js";

const VIEWS = [
  "#play?n=12&counts=1",
  "#learn?n=10&step=700001",
  "#learn?method=compare&n=8&seed=x",
  "#solutions?n=12",
  "#solutions?grouped=1",
  "#check?text=0+1+2+3",
];

for (const locale of ["en-GB", "zh-CN"]) {
  serverTest(
    `every view fits a narrow phone, in ${locale}`,
    "",
    async (page, { address }) => {
      for (const view of VIEWS) {
        await page.goto(address + view);
        await page.locator("main :is(.board, table)").first().waitFor();
        assert.equal(await page.getAttribute("html", "lang"), locale.slice(0, 2));
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, view);
      }
    },
    { locale, viewport: { width: 320, height: 640 } },
  );
}

serverTest("another language or tab loses nothing, and the choices last", "#play", async (page) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await page.getByRole("gridcell", { name: "d8" }).click();
  await press(page, "中文");
  await page.getByRole("link", { name: "学习" }).click();
  await page.getByRole("link", { name: "试玩" }).click();
  await sees(page, "还要放 7 个皇后");
  await press(page, "撤销");
  await sees(page, "还要放 8 个皇后");
  await press(page, "切换浅色或深色外观");
  await page.reload();
  await sees(page, "你找到的解");
  assert.notEqual(await paper(), light);
});

serverTest(
  "nothing moves for a reader who asks for less motion",
  "#play?n=4&queens=b4+d3+a2+c1",
  async (page) => {
    const animation = () =>
      page.evaluate(() => getComputedStyle(document.querySelector(".queen")).animationName);
    await sees(page, "This is solution 1 of 2.");
    assert.equal(await animation(), "none");
    await page.emulateMedia({ reducedMotion: "no-preference" });
    assert.notEqual(await animation(), "none");
  },
  { reducedMotion: "reduce" },
);

serverTest(
  "a server that has gone away is reported, and the page goes on when it is back",
  "#learn",
  async (page, server) => {
    await sees(page, "Place 8 queens");
    await server.stop();
    await press(page, "To the end");
    const { port } = new URL(server.address);
    await sees(page, `Start it again with “queens serve --port ${port}”`);
    const again = await serve(port);
    try {
      await press(page, "Try again");
      await sees(page, "92 solutions in 15,720 checks");
      assert.equal(await page.getByRole("alert").textContent(), "");
    } finally {
      await again.stop();
    }
  },
  { tolerated: /ERR_CONNECTION/ },
);

serverTest(
  "a hung server is reported, and the wait can be cancelled",
  "#solutions",
  async (page, server) => {
    await sees(page, "92 solutions");
    server.signal("SIGSTOP");
    await press(page, "Next page");
    await sees(page, "Still waiting");
    await press(page, "Cancel");
    await sees(page, "The search was cancelled.");
    await press(page, "Try again");
    await sees(
      page,
      `Ctrl-C, start it again with “queens serve --port ${new URL(server.address).port}”`,
    );
    server.signal("SIGCONT");
    await press(page, "Try again");
    await sees(page, "#92");
    assert.equal(await page.getByText("Still waiting").count(), 0);
  },
);

serverTest("a control keeps a key after Tab, but not after a click", "#learn?n=4", async (page) => {
  const size = page.getByRole("combobox", { name: "Board" });
  await size.click();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await sees(page, /^Step 1 of/);
  assert.equal(await size.inputValue(), "4");
  await press(page, "中文");
  await sees(page, /^第 1 步/);
  await page.keyboard.press("Space");
  await sees(page, /^第 [3-9] 步/);
  await page.locator("#language").click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await sees(page, /^第 \d+ 步/);
});

browserTest("each handout remembers the language that its reader chose", async (page) => {
  const folder = scratch();
  const open = (name) => page.goto(String(pathToFileURL(join(folder, name))));
  const language = () => page.getAttribute("html", "lang");
  for (const name of ["a.html", "b.html"])
    queens("backtrack", "4", "--html", join(folder, name), "--lang", "zh");
  await open("a.html");
  await press(page, "English");
  await open("b.html");
  assert.equal(await language(), "zh");
  await open("a.html");
  assert.equal(await language(), "en");
});

pageTest("what the first release kept in the browser still opens", "#play?n=4", async (page) => {
  const kept = {
    "queens.found.4": "1 3 0 2,2 0 3 1",
    "queens.language": "zh",
    "queens.theme": "dark",
  };
  await page.evaluate((items) => Object.assign(localStorage, items), kept);
  await page.reload();
  await sees(page, "已找到 2 个，共 2 个");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
});
