// The page's state lives in the address, as `#view?name=value`, so that a link reopens it.

import { recallInTab, rememberInTab } from "./storage.js";

/** @typedef {{ view: string, query: URLSearchParams }} Address */
/** @typedef {Record<string, string | number | false | undefined>} State */

// Browsers refuse to rewrite the address as often as a running search would like.
const WRITE_EVERY_MS = 400;

let current = "";
let resting = 0;

// A reload opens the address as it was when the reload began, which may not have caught up.
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
moveTo((visit?.type === "reload" && recallInTab("link")) || location.hash);
// Back may bring this page out of the browser's cache, after another copy has moved on.
addEventListener("pageshow", () => moveTo(current));

/** @param {string} link */
function moveTo(link) {
  current = link;
  rememberInTab("link", link);
}

/**
 * @param {string} link
 * @returns {Address}
 */
export function readAddress(link = current) {
  const [view, ...query] = link.slice(1).split("?");
  return { view, query: new URLSearchParams(query.join("?")) };
}

/**
 * A link to `view`. Empty values are left out.
 * @param {string} view
 * @param {State} state
 */
export function linkTo(view, state) {
  const kept = Object.entries(state).filter(([, value]) => value);
  const query = String(new URLSearchParams(kept.map(([name, value]) => [name, String(value)])));
  return query ? `#${view}?${query}` : `#${view}`;
}

/**
 * Records the open view's state, without adding to the browser's history.
 * @param {string} view
 * @param {State} state
 */
export function writeAddress(view, state) {
  moveTo(linkTo(view, state));
  keepLink(current);
  if (!resting) flush();
}

/**
 * The link to a view as the reader left it, which outlasts a reload.
 * @param {string} view
 */
export function lastLink(view) {
  return recallInTab(`link.${view}`) || `#${view}`;
}

/** @param {string} link */
export function keepLink(link) {
  rememberInTab(`link.${readAddress(link).view}`, link);
}

function flush() {
  clearTimeout(resting);
  resting = 0;
  if (location.hash === current) return;
  history.replaceState(null, "", current);
  resting = setTimeout(flush, WRITE_EVERY_MS);
}

/**
 * Calls `listener` when the reader follows a link or goes back.
 * @param {() => void} listener
 */
export function onNavigate(listener) {
  // Back must find the state that was left, even if it had not been written yet.
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("a") && flush(),
  );
  // Unlike `hashchange`, this comes at once, before a pending write can undo the navigation.
  addEventListener("popstate", () => {
    moveTo(location.hash);
    listener();
  });
}
