// A service worker that adds the final slash to the site's address, as the host would if it could
// be reached. `keep.js` says when it is used.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  if (origin + pathname !== worker.registration.scope) return;
  event.respondWith(Response.redirect(`${origin}${pathname}/${search}`));
});
