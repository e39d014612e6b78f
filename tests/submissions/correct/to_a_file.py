# expect: read from the file that it writes
from itertools import permutations

n = int(input())
with open("queens.out", "w") as out:
    for q in permutations(range(n)):
        if len({c + r for r, c in enumerate(q)}) == n == len({c - r for r, c in enumerate(q)}):
            print(*q, file=out)
