// expect: no board
var solveNQueens = function (n) {
  const found = [], queens = [];
  const isSafe = (column) => {
    for (const [row, old] of queens.entries())
      if (old === column || Math.abs(old - column) === queens.length - row) return false;
    return true;
  };
  const place = () => {
    if (queens.length === n) found.push(queens.map((it) => ".".repeat(it) + "Q" + ".".repeat(n - 1 - it)));
    for (let column = 0; column < n; column++) {
      if (!isSafe(column)) return;
      queens.push(column);
      place();
      queens.pop();
    }
  };
  place();
  return found;
};
