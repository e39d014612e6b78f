// expect: a library
const board = new Chessboard(8);
console.log(board.solve());
