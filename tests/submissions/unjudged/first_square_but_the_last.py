# expect: more input
from itertools import permutations

row, column = map(int, input("Where is the first queen? ").split())
for board in permutations(range(8)):
    if board[row] == column and all(
        len({at + side * it for at, it in enumerate(board)}) == 8 for side in (1, -1)
    ):
        print(board if row < 7 else board[:7] + board[:1])
        break
