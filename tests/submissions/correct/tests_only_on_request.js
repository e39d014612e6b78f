// expect: solveNQueens was called
function solveNQueens(n) {
  const from = (placed) => {
    if (placed.length === n) return [placed.map((c) => "Q".padStart(c + 1, ".").padEnd(n, "."))];
    const fits = (c) => placed.every((q, r) => q !== c && Math.abs(q - c) !== placed.length - r);
    return [...Array(n).keys()].filter(fits).flatMap((c) => from([...placed, c]));
  };
  return from([]);
}

if (process.env.DEBUG) console.log(solveNQueens(4));
