// Has the browser keep the site for use offline. Browsers allow this only over HTTPS or from the
// same computer, and the page works without it.

const FOLDER = new URL("../..", import.meta.url);

export function keepForOffline() {
  if (!navigator.serviceWorker) return;
  const registered = navigator.serviceWorker.register(new URL("offline.js", FOLDER));
  // Not every browser looks for a new version by itself at each visit.
  registered.then((kept) => kept.active && kept.update()).catch(() => {});
  if (FOLDER.pathname !== "/") keepWithoutSlash(FOLDER.href.slice(0, -1)).catch(() => {});
}

/**
 * The address without its final slash lies outside the folder, where a worker may not answer unless
 * the host says so. Other hosts redirect it, and the browser keeps a redirect that it has once seen.
 * @param {string} address
 */
async function keepWithoutSlash(address) {
  const script = new URL("slash.js", FOLDER);
  const { headers } = await fetch(script);
  if (headers.has("Service-Worker-Allowed")) {
    await navigator.serviceWorker.register(script, { scope: address });
  } else {
    await fetch(address);
  }
}
