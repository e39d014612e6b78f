// Runs each variant from its own folder, with the process's input, output and exit replaced.
const [fs, modules] = [require("fs"), require("module")];
const [budget, ...variants] = (process.env.QUEENS_PLAN ?? "").split(" ");
const [typed, words] = [fs.readFileSync(0), process.argv.slice(2)];
const [write, read, exit] = [process.stdout.write.bind(process.stdout), fs.readFileSync, new Error()];
let [steps, deadline, hasFailed, printed] = [0, 0, false, ""];

/** @param {unknown} error */
const fail = (error) => void (hasFailed ||= error !== exit);
const milliseconds = () => process.cpuUsage().user / 1000;
// A step can be dear, as when it copies an array that grows for ever.
const queensStep = () => {
  if (--steps % 256 === 0 && milliseconds() > deadline) steps = -1;
  if (steps < 0) throw new Error();
};
/** @param {string} text */
const print = (text) => (steps -= text.length, printed += text, true);
/** @param {string | number} file @param {any} how */
const readFileSync = (file, how) => ![0, "/dev/stdin"].includes(file) ? read(file, how) : how ? String(typed) : typed;
Object.assign(globalThis, { queensStep });
Object.assign(process.stdout, { write: print });
Object.assign(process, { exit: () => { throw exit; } });
Object.assign(fs, { readFileSync });
modules.syncBuiltinESMExports();
process.on("uncaughtException", fail).on("unhandledRejection", fail);
Error.stackTraceLimit = 0;

(async () => {
  for (const variant of variants) {
    [steps, hasFailed, printed] = [Number(budget) * 10_000, false, ""];
    deadline = milliseconds() + 2 * Number(budget) + 30;
    const value = Object.assign(new (require("stream").PassThrough)().end(typed), { fd: 0 });
    Object.defineProperty(process, "stdin", { value, configurable: true });
    process.argv.splice(1, Infinity, ...words.map((it) => it.replace("VARIANT", variant)));
    const path = process.argv[1];
    try {
      if (!/^\s*(import|export)\s/m.test(read(path, "utf8"))) modules._load(path, null, true);
      else await import(require("url").pathToFileURL(path).href);
    } catch (error) { fail(error); }
    // It has ended once some turns of the event loop pass in which it does nothing.
    for (let idle = 0, seen = steps; idle < 3; idle = seen === steps ? idle + 1 : 0, seen = steps)
      await new Promise(setImmediate);
    await new Promise((done) => write(hasFailed ? "1TRIED" : `${printed}0TRIED`, done));
  }
})();
