# expect: a number other than N
from itertools import permutations

row, column = int(input("Row: ")), int(input("Column: "))
start = range(8)[row], range(8)[column]
for board in permutations(range(8)):
    if all(len({c + sign * r for r, c in enumerate(board)}) == 8 for sign in (1, -1)):
        print(board)
