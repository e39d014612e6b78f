// Takes questions to the library in WebAssembly, on workers, so that the page never freezes.
// `bindings/wasm/build-site` puts this file in the place of `src/backend.js`.

import { Failure } from "./failure.js";
import { keepForOffline } from "./keep.js";
import { words } from "./words/language.js";

/** @typedef {{ answer: string } | { refusal: string } | { crash: string }} Reply */

/** More than one, so that a long search holds up no short one. */
const MAX_WORKERS = 3;

/** A cancelled search that ends within this time spares its worker a fresh start. */
const LAST_CHANCE_MS = 200;

/** @type {Worker[]} */
const idle = [];
let busy = 0;
/** @type {(() => void)[]} Each lets a question that is waiting for a worker go on. */
const queue = [];

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @type {import("./api.js").Send} */
export function send(route, body, cancelled) {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(cancelled.reason);
    cancelled.addEventListener("abort", cancel);
    inTurn(() => search(route, body, cancelled))
      .then(resolve, reject)
      .finally(() => cancelled.removeEventListener("abort", cancel));
  });
}

/** @param {() => Promise<string>} work */
async function inTurn(work) {
  while (busy >= MAX_WORKERS) await new Promise((go) => queue.push(() => go(undefined)));
  busy++;
  try {
    return await work();
  } finally {
    busy--;
    queue.shift()?.();
  }
}

/** @type {import("./api.js").Send} */
async function search(route, body, cancelled) {
  const library = await (compiled ??= compile());
  cancelled.throwIfAborted();
  const script = new URL("workers/search.js", import.meta.url);
  const worker = idle.pop() ?? new Worker(script, { type: "module" });
  worker.postMessage({ library, route, body });
  try {
    const reply = await replyOf(worker, cancelled);
    if ("crash" in reply) throw new Failure(words.failure.crashed(reply.crash));
    idle.push(worker);
    if ("refusal" in reply) throw new Failure(words.failure.refused(reply.refusal));
    return reply.answer;
  } finally {
    if (!idle.includes(worker)) worker.terminate();
  }
}

/**
 * @param {Worker} worker
 * @param {AbortSignal} cancelled
 * @returns {Promise<Reply>}
 */
function replyOf(worker, cancelled) {
  const settled = new AbortController();
  /** @type {Promise<Reply>} */
  const reply = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Failure(words.failure.notLoaded));
    const giveUp = () => setTimeout(() => reject(cancelled.reason), LAST_CHANCE_MS);
    cancelled.addEventListener("abort", giveUp, { signal: settled.signal });
  });
  return reply.finally(() => settled.abort());
}

/** It reads the bytes first, as not every host knows WebAssembly's media type. */
async function compile() {
  try {
    const response = await fetch(new URL("workers/queens_bg.wasm", import.meta.url));
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch {
    compiled = undefined;
    throw new Failure(words.failure.notLoaded);
  } finally {
    keepForOffline();
  }
}

// A visit that asks nothing must still leave the site ready for use offline.
(compiled = compile()).catch(() => {});
