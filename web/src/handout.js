// The file that `queens backtrack --html` writes: the Learn view, with its whole search inside.

import { openLearn } from "./learn/view.js";
import { start } from "./shell.js";

/** @type {import("./learn/trace.js").Stretch} */
const whole = JSON.parse(document.getElementById("search")?.textContent ?? "");

/** @type {import("./learn/view.js").Source} */
const file = { sizes: { least: whole.n, most: whole.n, usual: whole.n }, load: async () => whole };

start([["learn", (visit) => openLearn(visit, file)]], document.documentElement.lang);
