# expect: by its number
from itertools import permutations

boards = [
    "".join(str(column + 1) for column in board)
    for board in permutations(range(8))
    if all(len({column + sign * row for row, column in enumerate(board)}) == 8 for sign in (1, -1))
]
for _ in range(int(input())):
    print(boards[int(input()) - 1])
