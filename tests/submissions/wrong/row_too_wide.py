# expect: LeetCode takes just 5 characters
from itertools import permutations


def solveNQueens(n: int) -> list[list[str]]:
    return [
        ["." * it + "Q" + "." * (n - it) for it in columns]
        for columns in permutations(range(n))
        if all(len({at + side * it for at, it in enumerate(columns)}) == n for side in (1, -1))
    ]
