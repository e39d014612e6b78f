# expect: whatever N is
from itertools import permutations

n = int(input())
for board in permutations(range(8)):
    if all(len({column + sign * row for row, column in enumerate(board)}) == 8 for sign in (1, -1)):
        print(board)
