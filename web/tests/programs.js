// Run by .ci/checks/programs, since it needs compilers and no browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { DIALECTS, FILES, programs } from "../src/learn/programs/index.js";
import { scratch } from "./hosts.js";

const QUEENS = resolve(process.env.QUEENS ?? "target/release/queens");
const WIDEST_LINE = 46;

const COMMANDS = {
  Java: "javac -Xlint:all -Werror Queens.java && java Queens",
  Python: "python3 nqueens.py",
  "C++": "g++ -std=c++11 -Wall -Wextra -Werror -o program queens.cpp && ./program",
  Rust: "rustc -D warnings -o program queens.rs && ./program",
};

const cwd = scratch();

const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });

/** The numbers on each line that has any. */
const boards = (output) =>
  output.split("\n").flatMap((line) => line.match(/\d+/g)?.join(" ") ?? []);

function save(question, dialect) {
  const lines = programs(question)[dialect].map(({ source }) => source);
  assert.deepEqual(
    lines.filter((line) => line.length > WIDEST_LINE),
    [],
  );
  writeFileSync(join(cwd, FILES[dialect]), lines.join("\n"));
}

for (const dialect of DIALECTS) {
  test(`backtracking in ${dialect} prints every solution`, () => {
    save({ method: "backtracking", n: 8, settings: {} }, dialect);
    assert.deepEqual(boards(run("sh", "-c", COMMANDS[dialect])), boards(run(QUEENS, "list", "8")));
  });
}

test("forward checking finds the library's solutions, in its order", () => {
  for (const flags of [[], ["--all"], ["--fewest-first"], ["--all", "--fewest-first"]]) {
    const [all, fewest_first] = ["--all", "--fewest-first"].map((flag) => flags.includes(flag));
    save({ method: "forward-checking", n: 8, settings: { all, fewest_first } }, "Python");
    const printed = run(QUEENS, "learn", "forward-checking", ...flags);
    assert.deepEqual(boards(run("python3", FILES.Python)), boards(printed).slice(0, -2));
  }
});

test("forward checking gives up at the library's step", () => {
  const { steps } = JSON.parse(run(QUEENS, "learn", "forward-checking", "--json"));
  const printed = [steps - 1, steps].map((limit) => {
    save({ method: "forward-checking", n: 8, settings: { max_steps: String(limit) } }, "Python");
    return run("python3", FILES.Python).trim();
  });
  assert.deepEqual(printed, ["gave up", "[0, 4, 7, 5, 2, 6, 1, 3]"]);
});

const SEEDED_RUNS = `
import contextlib, random, runpy, sys
for seed in range(int(sys.argv[1])):
    random.seed(seed)
    with contextlib.suppress(SystemExit):
        runpy.run_path("${FILES.Python}")`;

for (const [method, n, settings, runs] of [
  ["min-conflicts", 8, { greedy_start: false }, 40],
  ["min-conflicts", 8, { greedy_start: true }, 40],
  ["hill-climbing", 8, { sideways: 0, restarts: 0 }, 200],
  ["hill-climbing", 6, { sideways: 5, restarts: 2 }, 100],
  ["simulated-annealing", 7, { temperature: 1 }, 20],
  ["genetic", 5, { population: 20, mutation: 0.8 }, 20],
  // So few steps that one more or less would show.
  ["min-conflicts", 4, { greedy_start: false, max_steps: "2" }, 1500],
  ["hill-climbing", 4, { sideways: 1, restarts: 1, max_steps: "1" }, 1000],
  ["simulated-annealing", 4, { temperature: 1, max_steps: "8" }, 1000],
  ["genetic", 4, { population: 20, mutation: 0.8, max_steps: "1" }, 600],
]) {
  test(`${method} with ${JSON.stringify(settings)} succeeds as often as the library`, () => {
    save({ method, n, settings }, "Python");
    const found = boards(run("python3", "-c", SEEDED_RUNS, String(runs)));
    const solutions = boards(run(QUEENS, "list", String(n)));
    assert.ok(found.length > 0 && found.every((board) => solutions.includes(board)));

    const flags = Object.entries(settings).flatMap(([name, value]) =>
      value === false ? [] : [`--${name.replace("_", "-")}${value === true ? "" : `=${value}`}`],
    );
    const tally = run(QUEENS, "learn", method, String(n), ...flags, "--trials=20000", "--json");
    const rate = JSON.parse(tally).solved / 20000;
    const margin = 1 + 3.5 * Math.sqrt(runs * rate * (1 - rate));
    assert.ok(Math.abs(found.length - runs * rate) <= margin, `${found.length} against ${rate}`);
  });
}
