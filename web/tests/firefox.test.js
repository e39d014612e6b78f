// A short pass in Firefox. Playwright drives only a Firefox of its own making, so this file uses
// Puppeteer.

import assert from "node:assert/strict";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./hosts.js";
import { PATIENCE_MS, testVisits } from "./visits.js";

/** What Firefox says when a reload cuts off a file that the service worker was sending. */
const CUT_OFF = /A ServiceWorker intercepted the request/;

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
  page.on("pageerror", ({ message }) => CUT_OFF.test(message) || faults.push(message));
  await visit(page).finally(() => page.close());
  assert.deepEqual(faults, []);
});
