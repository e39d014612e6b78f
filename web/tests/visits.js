// Visits that several browsers make. They ask of a page only `goto`, `reload`, `evaluate`, `click`
// and `keyboard.press`, which every driver has.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { NO_SITE, QUEENS, SITE, host, scratch, serve } from "./hosts.js";

export const PATIENCE_MS = 60_000;

/** Lets the browser's own cache keep what a host sends. */
const LASTING = { "cache-control": "max-age=600" };

/** Waits until `holds` gives something true. */
export async function until(holds, what = holds) {
  for (const end = Date.now() + PATIENCE_MS; !(await holds()); await pause(40)) {
    assert.ok(Date.now() < end, `waited in vain for ${what}`);
  }
}

const waitFor = (page, holds, given) => until(() => page.evaluate(holds, given), given ?? holds);

const sees = (page, text) => waitFor(page, (it) => document.body?.innerText.includes(it), text);

async function click(page, selector) {
  await waitFor(page, (it) => Boolean(document.querySelector(it)), selector);
  await page.click(selector);
}

async function press(page, name) {
  const mark = (text) => {
    const all = [...document.querySelectorAll("button")];
    return all.filter((it) => it.toggleAttribute("data-wanted", it.textContent === text)).length;
  };
  await waitFor(page, mark, name);
  await page.click("[data-wanted]");
}

const keptForOffline = (page) => waitFor(page, () => Boolean(navigator.serviceWorker.controller));

async function during(server, visit) {
  try {
    await visit(server);
  } finally {
    await server.stop();
  }
}

/** The main job of each view. */
async function tour(page, address) {
  await page.goto(`${address}#play?n=4`);
  for (let left = 4; left > 0; left--) {
    await sees(page, left > 1 ? `${left} queens to place` : "One queen to go");
    await press(page, "Hint");
    await click(page, "[role=gridcell][aria-label*=suggested]");
  }
  await sees(page, "1 of 2 found");
  await click(page, "#tab-solutions");
  await sees(page, "2 solutions for 4 queens");
  await page.reload();
  await click(page, "#tab-play");
  await sees(page, "This is solution 1 of 2.");

  await click(page, "#tab-learn");
  await sees(page, "Step 0 of");
  await page.keyboard.press("End");
  await sees(page, "92 solutions in 15,720 checks");
  const isWellPlaced = () => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const { width, height, bottom } = box(".board .edge");
    return width > innerWidth / 3 && Math.abs(width - height) < 2 && bottom < box(".transport").top;
  };
  await waitFor(page, isWellPlaced);
  await page.evaluate(() => document.querySelector("select").focus());
  await page.keyboard.press("ArrowDown");
  await sees(page, "The board is empty");
  await page.keyboard.press("ArrowRight");
  await sees(page, "Fill row 0 next");
  await page.goto(`${address}#learn?method=compare&n=8`);
  await sees(page, "29,540");

  await click(page, "#tab-check");
  await press(page, "a wrong count");
  await sees(page, "Only one direction of diagonal");
}

async function handout(page) {
  const file = join(scratch(), "八皇后.html");
  execFileSync(QUEENS, ["backtrack", "6", "--html", file, "--lang", "zh"]);
  await page.goto(String(pathToFileURL(file)));
  await press(page, "English");
  await press(page, "Next solution");
  await sees(page, "Solution 1:");
  await page.keyboard.press("N");
  await sees(page, "Solution 2:");
  await page.reload();
  await sees(page, "Solution 2:");
}

async function withoutSlash(page, headers, isReady) {
  await during(await host(SITE, headers), async (server) => {
    const bare = server.address.slice(0, -1);
    await page.goto(server.address);
    await keptForOffline(page);
    await waitFor(page, isReady, bare);
    server.stop();
    await page.goto(`${bare}#solutions?n=6`);
    await sees(page, "4 solutions for 6 queens");
  });
}

/** Leaves `page` on the old version with a new one fetched and the host gone, and gives its link. */
export async function fetchNewVersion(page) {
  const folder = scratch();
  const rewrite = (file, from, to) => {
    const path = join(folder, file);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(from, to));
  };
  cpSync(SITE, folder, { recursive: true });
  const [old] = readdirSync(join(folder, "assets"));
  // The browser's own cache must not hold the new files back.
  const server = await host(folder, LASTING);
  const link = `${server.address}#solutions?n=6`;
  await during(server, async () => {
    await page.goto(link);
    await keptForOffline(page);
    rewrite(`assets/${old}/words/english.js`, 'title: "Queens"', 'title: "Newer"');
    renameSync(join(folder, "assets", old), join(folder, "assets", `${old}0`));
    for (const file of ["index.html", "offline.js"]) rewrite(file, old, `${old}0`);
    await page.reload();
    await waitFor(page, async () => Boolean((await navigator.serviceWorker.ready).waiting));
  });
  assert.equal(await page.evaluate(() => document.title), "Solutions · Queens");
  return link;
}

async function update(page) {
  await fetchNewVersion(page);
  await page.reload();
  await sees(page, "4 solutions for 6 queens");
  assert.equal(await page.evaluate(() => document.title), "Solutions · Newer");
}

export const OFFLINE_VISITS = {
  "an ordinary visit fetches a new version, which then opens offline": update,
  "the site opens offline without its final slash, by the host's redirect": (page) =>
    withoutSlash(page, LASTING, (bare) => performance.getEntriesByName(bare).length > 0),
  "the site opens offline without its final slash, by the host's leave": (page) =>
    withoutSlash(
      page,
      { "cache-control": "no-store", "service-worker-allowed": "/" },
      async (bare) => Boolean((await navigator.serviceWorker.getRegistration(bare))?.active),
    ),
};

/** Every visit but those `skipped`, as tests of a browser. `withPage` makes one in a new page. */
export function testVisits(browser, withPage, skipped = {}) {
  const visits = {
    "every view answers": async (page) =>
      during(await serve(), ({ address }) => tour(page, address)),
    "the handout opens from a disk, and takes keys after a click": handout,
  };
  const siteVisits = {
    "every view of the static site answers, with its host gone": async (page) =>
      during(await host(), async (server) => {
        await page.goto(`${server.address}index.html`);
        await keptForOffline(page);
        server.stop();
        await tour(page, server.address);
      }),
    ...OFFLINE_VISITS,
  };
  for (const [name, visit] of Object.entries({ ...visits, ...siteVisits })) {
    const skip = (name in siteVisits && NO_SITE) || skipped[name];
    test(`${name}, in ${browser}`, { skip }, (context) => withPage(visit, context));
  }
}
