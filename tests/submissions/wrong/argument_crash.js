// expect: "failure": "crash"
const n = Number(process.argv[2]);
const board = Array.from({ length: n }, () => []);
if (n > 0) console.log(board[n].length);
