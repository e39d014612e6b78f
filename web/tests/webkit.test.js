// A short pass in WebKit, the engine of Safari. Playwright drives only a WebKit of its own making, so
// this file speaks WebDriver to WebKitGTK, on a screen that nobody sees.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after } from "node:test";
import { testVisits, until } from "./visits.js";

/** No command waits for a search, so this is ample. */
const ANSWER_WITHIN_MS = 20_000;

/** WebDriver's names for keys. */
const KEYS = { End: "\uE010", ArrowRight: "\uE014", ArrowDown: "\uE015" };

const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x900x24"], {
  stdio: ["ignore", "pipe", "ignore"],
});
const display = String(await once(screen.stdout, "data")).trim();
after(() => screen.kill());

testVisits(
  "WebKit",
  (visit, context) =>
    inWebKit(visit).catch((error) => {
      // Now and then the driver never answers. A visit that fails in any other way gets no second try.
      if (error.name !== "TimeoutError") throw error;
      context.diagnostic("WebKitWebDriver stopped answering, so the visit was made again");
      return inWebKit(visit);
    }),
  {
    "the site opens offline without its final slash, by the host's redirect":
      "WebKit asks the host again for every redirect",
  },
);

async function inWebKit(visit) {
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${display}`, LANGUAGE: "en_GB", NO_AT_BRIDGE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env,
    stdio: "ignore",
    detached: true,
  });
  try {
    await until(() => command(port, "status").catch(() => false), "WebKitWebDriver");
    const { sessionId } = await command(port, "session", { capabilities: {} });
    const post = (path, given = {}) => command(port, `session/${sessionId}/${path}`, given);
    await post("window/rect", { width: 1280, height: 800 });
    await visit(pageOf(post));
  } finally {
    // The browser is in the driver's process group.
    process.kill(-driver.pid, "SIGKILL");
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const free = server.address().port;
  await once(server.close(), "close");
  return free;
}

async function command(port, path, given) {
  const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
    method: given ? "POST" : "GET",
    body: JSON.stringify(given),
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  });
  const { value } = await response.json();
  assert.ok(response.ok, `${path}: ${value?.error}: ${value?.message}`);
  return value;
}

function pageOf(post) {
  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (work, given = null) =>
      post("execute/sync", { script: `return (${work})(...arguments)`, args: [given] }),
    async click(value) {
      const [element] = Object.values(await post("element", { using: "css selector", value }));
      await post(`element/${element}/click`);
    },
    keyboard: {
      press(key) {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
        return post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
    },
  };
}
