# expect: N = 40
from itertools import islice, permutations

number_of_queens = 40
wanted = 4
rows = range(number_of_queens)
boards = (
    board
    for board in permutations(rows)
    if all(len({board[r] + sign * r for r in rows}) == len(rows) for sign in (1, -1))
)
print(*islice(boards, wanted), sep="\n")
