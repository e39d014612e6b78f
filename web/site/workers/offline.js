// The service worker, which keeps the whole site so that it works offline after the first visit.
//
// A new version is fetched in the background, and the next visit or reload gets its page. Each
// version's assets have addresses of their own, so a tab that still has the old one goes on working.
// The new worker takes over, and drops the old files, once every tab has been closed.

// `bindings/wasm/build-site` fills in these two.
const VERSION = "";
const FILES = [""];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** One host may hold several copies of the site, under different paths. */
const PREFIX = `queens ${scope} `;
const CACHE = PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = (origin + pathname).replace(scope, "") || "index.html";
  if (/^(index\.html$|assets\/\d+\/)/.test(file)) event.respondWith(recall(file, event.request));
});

/** Oldest first. One that is still being fetched is empty. */
async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const older = (await versions()).filter((name) => name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function recall(file, request) {
  for (const cacheName of (await versions()).reverse()) {
    const kept = await caches.match(file, { cacheName });
    // Some hosts redirect index.html to its folder, and a page may not come from a redirected answer.
    if (kept) return new Response(kept.body, kept);
  }
  return fetch(request);
}
