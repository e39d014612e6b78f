# expect: more input
import sys
from itertools import permutations

for square in (line.split() for line in sys.stdin):
    for board in permutations(range(8)) if len(square) == 2 else []:
        if board[int(square[0])] == int(square[1]) and all(
            len({at + side * it for at, it in enumerate(board)}) == 8 for side in (1, -1)
        ):
            print(board)
