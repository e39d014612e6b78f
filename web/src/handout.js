// The file that `--html` writes: the Learn view, with its whole search inside.

import { Trace } from "./learn/trace.js";
import { openLearn } from "./learn/view.js";
import { start } from "./shell.js";

/** @type {import("./learn/routes.js").Stretch} */
const whole = JSON.parse(document.getElementById("search")?.textContent ?? "");

/** @type {import("./learn/question.js").Search} */
const search = { method: "backtracking", settings: {}, seed: 0, n: whole.n };
if ("method" in whole) {
  const { method, settings, seed, max_steps } = whole;
  Object.assign(search, { method, settings: { ...settings, max_steps }, seed });
}
const trace = new Trace(search, whole, async () => whole);

start([["learn", (visit) => openLearn(visit, trace)]], document.documentElement.lang);
