// The service worker, which keeps the whole site so that it works offline after the first visit.
//
// A new version is fetched in the background, and takes over when the site is next opened or
// reloaded with no other tab of it open. So a page never mixes the files of two versions.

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
worker.addEventListener("message", (event) => event.waitUntil(skipWaitingIfAlone(event.source)));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = (origin + pathname).replace(scope, "") || "index.html";
  if (FILES.includes(file)) event.respondWith(recall(file, event.request));
});

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

/** @param {ExtendableMessageEvent["source"]} asker */
async function skipWaitingIfAlone(asker) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length === 1) await worker.skipWaiting();
  else asker?.postMessage("other tabs are open");
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function recall(file, request) {
  const kept = await caches.match(file, { cacheName: CACHE });
  if (!kept) return fetch(request);
  // Some hosts redirect index.html to its folder, and a page may not come from a redirected answer.
  const answer = new Response(kept.body, kept);
  // WebKit would go on using an old version's files for as long as the host said that they last.
  answer.headers.set("cache-control", "no-store");
  return answer;
}
