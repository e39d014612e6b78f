import assert from "node:assert/strict";
import { pageTest, press, sees, serve } from "./rig.js";

const VIEWS = [
  "#play?n=12&counts=1",
  "#learn?n=10&step=700001",
  "#solutions?n=12",
  "#solutions?grouped=1",
  "#check?text=0+1+2+3",
];

for (const locale of ["en-GB", "zh-CN"]) {
  pageTest(
    `every view fits a narrow phone, in ${locale}`,
    "",
    async (page, { address }) => {
      for (const view of VIEWS) {
        await page.goto(address + view);
        await page.locator("main .board").first().waitFor();
        assert.equal(await page.getAttribute("html", "lang"), locale.slice(0, 2));
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, view);
      }
    },
    { locale, viewport: { width: 320, height: 640 } },
  );
}

for (const viewport of [
  { width: 1024, height: 768 },
  { width: 1366, height: 660 },
  { width: 1920, height: 1080 },
]) {
  pageTest(
    `all of Learn is on a screen of ${viewport.width} by ${viewport.height}`,
    "#learn?step=1966",
    async (page) => {
      await sees(page, "Not safe");
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollHeight),
        viewport.height,
      );
    },
    { viewport },
  );
}

pageTest("another language or tab loses nothing, and the choices last", "#play", async (page) => {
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

pageTest(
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

pageTest(
  "a server that has gone away is reported, and the page goes on when it is back",
  "#learn",
  async (page, server) => {
    await sees(page, "Place 8 queens");
    await server.stop();
    await press(page, "To the end");
    await sees(page, "The server is not answering");
    const again = await serve(new URL(server.address).port);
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
