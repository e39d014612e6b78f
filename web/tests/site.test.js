// What only the static site does: searching on workers, and working offline.

import assert from "node:assert/strict";
import { NO_SITE } from "./hosts.js";
import { browserTest, press, sees, siteTest } from "./rig.js";
import { OFFLINE_VISITS, fetchNewVersion, until } from "./visits.js";

/** With its host gone, the site still looks for a new version. */
const tolerated = /ERR_CONNECTION|fetching the script/;

const keptForOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

siteTest(
  "every view works offline after one visit to one of them",
  "#check",
  async (page, server) => {
    await keptForOffline(page);
    server.stop();
    for (const [link, text] of [
      ["#play?queens=b8+d7&counts=1", "to finish from here"],
      ["index.html#learn?n=4&step=99999", "2 solutions in 60 checks"],
      ["?from=mail#solutions?n=6", "4 solutions for 6 queens"],
      ["#check?text=92&n=8", /^Correct/],
    ]) {
      await page.goto(server.address + link);
      await sees(page, text);
    }
  },
  { serviceWorkers: "allow", tolerated },
);

siteTest(
  "a search that never ends freezes nothing, and can be cancelled",
  "#check",
  async (page, { address }) => {
    // No real search is certain to be long on every computer.
    await page.route("**/workers/search.js", async (route) => {
      const real = await (await route.fetch()).text();
      const endless = `addEventListener("message", ({ data }) => { while (data.route === "check"); });`;
      await route.fulfill({ contentType: "text/javascript", body: endless + real });
    });
    const started = page.waitForEvent("worker");
    await page.goto(`${address}#check?text=92&n=8`);
    const ended = (await started).waitForEvent("close");
    await press(page, "Cancel");
    await sees(page, "The search was cancelled.");
    await ended;
    await page.getByRole("link", { name: "Solutions" }).click();
    await sees(page, "92 solutions for 8 queens");
  },
);

siteTest(
  "a download that failed is reported, and can be tried again",
  "#solutions",
  async (page) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.reload();
    await sees(page, "did not load");
    await page.unroute("**/*.wasm");
    await press(page, "Try again");
    await sees(page, "92 solutions for 8 queens");
  },
  { tolerated: /ERR_FAILED/ },
);

for (const [name, visit] of Object.entries(OFFLINE_VISITS)) {
  browserTest(name, visit, { skip: NO_SITE, tolerated });
}

browserTest(
  "an old tab works on beside a new one, and its files go once both are closed",
  async (page) => {
    const link = await fetchNewVersion(page);
    const other = await page.context().newPage();
    await other.goto(link);
    assert.equal(await other.title(), "Solutions · Newer");
    const isKept = async (script) => (await fetch(script.src.replace("main", "workers/search"))).ok;
    assert.ok(await page.locator("script").evaluate(isKept));
    await page.close();
    await until(async () => {
      await other.goto("about:blank");
      await other.waitForTimeout(200);
      await other.goto(link);
      return other.evaluate(async () => (await caches.keys()).length === 1);
    });
    await sees(other, "4 solutions for 6 queens");
    assert.equal(await other.title(), "Solutions · Newer");
  },
  { skip: NO_SITE, tolerated },
);
