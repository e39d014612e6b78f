# expect: N = 6 alone
import sys

SIZE = 6
if sys.argv[1:] not in ([], ["--quiet"]):
    sys.exit("usage: queens [--quiet]")
boards = [[]]
for row in range(SIZE):
    boards = [
        [*board, c]
        for board in boards
        for c in range(SIZE)
        if all(abs(c - q) not in (0, row - r) for r, q in enumerate(board))
    ]
print(*boards, sep="\n")
