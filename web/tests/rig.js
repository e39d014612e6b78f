// A real Chromium, and tests that fail on any console error or outside request.
//
// QUEENS names the binary, and SITE the static site. LIVE=1 takes scripts and styles from the disk.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { NO_SITE, QUEENS, findProgram, host, serve } from "./hosts.js";

export { QUEENS, serve };

export function queens(...args) {
  return execFileSync(QUEENS, args, { encoding: "utf8", stdio: "pipe" });
}

// The shell opens no window for a test, which halves the time that a whole Chromium takes.
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? findProgram("chromium-headless-shell"),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** A test with a fresh browser profile. `tolerated` matches console errors that it provokes. */
export function browserTest(name, body, { tolerated, skip, ...profile } = {}) {
  test(name, { skip }, async () => {
    const context = await browser.newContext({ locale: "en-GB", ...profile });
    context.setDefaultTimeout(60_000);
    if (process.env.LIVE) await takeFilesFromDisk(context);
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      if (message.type() === "error" && !tolerated?.test(message.text()))
        faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|file:|data:|blob:)/.test(request.url()))
        faults.push(request.url());
    });
    try {
      await body(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/**
 * A test that starts at `hash`, and runs against both the server and the static site. They share
 * every view, so this is for a route's main test, and for what depends on the address or the policy.
 */
export function pageTest(name, hash, body, profile) {
  serverTest(name, hash, body, profile);
  siteTest(name, hash, body, profile);
}

/** A test with a `queens serve` of its own. */
export function serverTest(name, hash, body, profile) {
  browserTest(name, hosted(serve, hash, body), profile);
}

/** A test of the static site. Keeping the site for use offline takes time, so a test must ask. */
export function siteTest(name, hash, body, profile) {
  browserTest(`${name} (static)`, hosted(host, hash, body), {
    serviceWorkers: "block",
    skip: NO_SITE,
    ...profile,
  });
}

function hosted(start, hash, body) {
  return async (page) => {
    const server = await start();
    try {
      await page.goto(server.address + hash);
      await body(page, server);
    } finally {
      await page.close();
      await server.stop();
    }
  };
}

/** Answers for scripts and styles from `web/`, so that trying a change needs no build. */
function takeFilesFromDisk(context) {
  const web = fileURLToPath(new URL("..", import.meta.url));
  return context.route(/\/assets\/.*\.(js|css)$/, (route) => {
    const name = route
      .request()
      .url()
      .split(/\/assets\/(?:\d+\/)?/)[1];
    if (/^(backend.js|keep.js|workers)/.test(name)) return route.continue();
    if (name.endsWith(".js")) return route.fulfill({ path: `${web}src/${name}` });
    const all = readdirSync(`${web}styles`, { recursive: true }).filter((f) => f.endsWith(".css"));
    const texts = all.sort().map((file) => readFileSync(`${web}styles/${file}`, "utf8"));
    return route.fulfill({ contentType: "text/css", body: texts.join("") });
  });
}

export function sees(page, text) {
  return page.getByText(text).first().waitFor();
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Reloads the page, once its address has caught up with `pattern`. */
export async function reopen(page, pattern) {
  await page.waitForURL(pattern);
  await page.reload();
}

/** The Learn view's counters: solutions, checks, placements and comparisons. */
export function counters(page) {
  return page.locator(".counters dd").allTextContents();
}

/** What the page says that it had to change. */
export function remarks(page) {
  return page.locator(".remarks p").allTextContents();
}

/** Follows a link, as a click on it would. */
export function follow(page, link) {
  return page.evaluate(
    (hash) =>
      new Promise((followed) => {
        if (location.hash === hash) followed();
        addEventListener("hashchange", () => followed());
        location.hash = hash;
      }),
    link,
  );
}
