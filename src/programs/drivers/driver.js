// Calls a student's function for each size, and prints what it returns.
;(async () => {
  const queensIsList = (it) => typeof it === "object" && it !== null && Symbol.iterator in it;
  const queensIsSquare = (it) => typeof it === "number" || typeof it === "boolean" || it?.length === 1 && !queensIsList(it);
  const queensText = (it) => {
    if (!queensIsList(it)) return `${typeof it === "object" ? JSON.stringify(it) : it}\n`;
    const square = (item) => `${typeof item === "boolean" ? +item : item} `;
    return `${[...it].map((item) => (queensIsSquare(item) ? square(item) : queensText(item))).join("")}\n`;
  };
  for (const queensSize of process.argv.slice(2).map(Number)) {
    const queensAnswer = await FUNCTION;
    const text = queensAnswer == null || typeof queensAnswer === "boolean" ? "" : queensText(queensAnswer);
    await new Promise((written) => process.stdout.write(`RETURNED${text}CALLED`, written));
  }
})();
