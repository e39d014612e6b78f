# expect: wrong at 2: fixed-width
n = int(input())


def solve(q):
    if len(q) == n:
        print(q)
        return
    for c in range(8):
        if all(c != d and abs(c - d) != len(q) - r for r, d in enumerate(q)):
            solve(q + [c])


solve([])
