// A short pass in Firefox. Playwright drives only a Firefox of its own making, so this file uses
// Puppeteer.

import assert from "node:assert/strict";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./hosts.js";
import { PATIENCE_MS, testVisits } from "./visits.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? findProgram("firefox-esr"),
  extraPrefsFirefox: { "intl.accept_languages": "en-GB" },
  defaultViewport: { width: 1280, height: 720 },
  timeout: PATIENCE_MS,
});
after(() => browser.close());

testVisits("Firefox", async (visit) => {
  const page = await browser.newPage();
  const faults = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.message));
  await visit(page).finally(() => page.close());
  assert.deepEqual(faults, []);
});
