// The views' questions to the library, which does all the searching. `backend.js` takes them there.

import { send } from "./backend.js";
import { Failure } from "./failure.js";
import { words } from "./words/language.js";

/** @import { Routes as CheckRoutes } from "./check/routes.js" */
/** @import { Routes as LearnRoutes } from "./learn/routes.js" */
/** @import { Routes as PlayRoutes } from "./play/routes.js" */
/** @import { Routes as SolutionsRoutes } from "./solutions/routes.js" */

/** @typedef {CheckRoutes & LearnRoutes & PlayRoutes & SolutionsRoutes} Routes */

/**
 * @callback Send Gives the answer's JSON, or throws a `Failure`.
 * @param {string} route
 * @param {Uint8Array<ArrayBuffer>} body
 * @param {AbortSignal} cancelled
 * @returns {Promise<string>}
 */

/** The server refuses a longer body. */
const MAX_BODY_BYTES = 2 ** 21;

let unanswered = new AbortController();

/**
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route][0]} question
 * @param {AbortSignal} [unwanted] Stops the search, and ends the task that asked without a word.
 * @returns {Promise<Routes[Route][1]>}
 */
export async function ask(route, question, unwanted) {
  const body = new TextEncoder().encode(JSON.stringify(question));
  if (body.length > MAX_BODY_BYTES) throw new Failure(words.failure.tooLong);
  const cancelled = AbortSignal.any([unanswered.signal, ...(unwanted ? [unwanted] : [])]);
  const answer = await send(route, body, cancelled);
  cancelled.throwIfAborted();
  return JSON.parse(answer);
}

/**
 * Gives an `ask` whose every question withdraws the one before, so that only the latest is answered.
 * @returns {typeof ask}
 */
export function askingLatest() {
  let last = new AbortController();
  return (route, question) => {
    last.abort();
    last = new AbortController();
    return ask(route, question, last.signal);
  };
}

/** Stops every search that is under way. Its `ask` fails. */
export function cancelQuestions() {
  unanswered.abort(new Failure(words.failure.cancelled));
  unanswered = new AbortController();
}
