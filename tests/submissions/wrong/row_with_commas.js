// expect: LeetCode takes just 5 characters
/** @param {number} n */
function solveNQueens(n) {
  const all = [...Array(n).keys()];
  /** @param {number[]} placed */
  const from = (placed) => {
    if (placed.length === n) return [placed.map((q) => all.map((c) => (c === q ? "Q" : ".")).join())];
    const free = all.filter((c) => placed.every((q, r) => q !== c && Math.abs(q - c) !== placed.length - r));
    return free.flatMap((c) => from([...placed, c]));
  };
  return from([]);
}
