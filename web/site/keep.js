// Has the browser keep the site for use offline. Browsers allow this only over HTTPS or from the
// same computer, and the page works without it.

const FOLDER = new URL("..", import.meta.url);

const CHANGE_WITHIN_MS = 3000;

export function keepForOffline() {
  if (!navigator.serviceWorker) return;
  const registered = navigator.serviceWorker.register(new URL("offline.js", FOLDER));
  // Not every browser looks for a new version by itself at each visit.
  registered.then((kept) => kept.active && kept.update()).catch(() => {});
  if (FOLDER.pathname !== "/") keepWithoutSlash(FOLDER.href.slice(0, -1)).catch(() => {});
}

/**
 * Opens the version that an earlier visit fetched, unless another tab is using this one. It ends once
 * this version is known to stay. Nothing is to be fetched until then, as a change would cut it off.
 */
export async function openNewVersion() {
  const workers = navigator.serviceWorker;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  workers.addEventListener("controllerchange", () => location.reload());
  await new Promise((stays) => {
    workers.onmessage = stays;
    setTimeout(stays, CHANGE_WITHIN_MS);
    waiting.postMessage("take over");
  });
}

/**
 * The address without its final slash lies outside the folder, where a worker may not answer unless
 * the host says so. Other hosts redirect it, and the browser keeps a redirect that it has once seen.
 * @param {string} address
 */
async function keepWithoutSlash(address) {
  const script = new URL("workers/slash.js", import.meta.url);
  const { headers } = await fetch(script);
  if (headers.has("Service-Worker-Allowed")) {
    await navigator.serviceWorker.register(script, { scope: address });
  } else {
    await fetch(address);
  }
}
