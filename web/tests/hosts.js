// The two things that serve the page: `queens serve`, and a plain static host.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const QUEENS =
  process.env.QUEENS ?? fileURLToPath(new URL("../../target/release/queens", import.meta.url));

/** The folder that `bindings/wasm/build-site` wrote. */
export const SITE = process.env.SITE;

/** The reason to skip a test of the site, if there is one. */
export const NO_SITE = !SITE && "SITE names no static site";

export function findProgram(name) {
  return execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
}

/** An empty folder, which goes when the tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "queens-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

export async function serve(port = 0) {
  const child = spawn(QUEENS, ["serve", "--port", String(port)], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const { value: address } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  assert.ok(address, "the server printed no address");
  return {
    address,
    signal: (name) => child.kill(name),
    // Unlike the gentler signals, this one ends a server that is frozen.
    stop: () => child.kill("SIGKILL") && once(child, "exit"),
  };
}

/** WebAssembly is left out, as it is on many hosts. */
const MEDIA_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

const PATH = "/~teacher/week 3/八皇后/";

/**
 * Serves a folder under an awkward path, and nothing outside it. `headers` go with every answer.
 * Like most hosts, it redirects the path that lacks its final slash.
 */
export async function host(folder = SITE, headers = {}) {
  const server = createServer(async (request, response) => {
    const path = decodeURI(new URL(request.url, "http://127.0.0.1").pathname);
    if (`${path}/` === PATH)
      return response.writeHead(301, { ...headers, location: encodeURI(PATH) }).end();
    const file = path.slice(PATH.length) || "index.html";
    const body = path.startsWith(PATH) && (await readFile(join(folder, file)).catch(() => false));
    const type = MEDIA_TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { ...headers, "content-type": type }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}${encodeURI(PATH)}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
