# expect: wrong at 5: mirror-middle-skipped
n = int(input())


def extend(q):
    if len(q) == n:
        print(*q)
        print(*[n - 1 - c for c in q])
    for c in range(n if q else n // 2):
        if all(c != d and abs(c - d) != len(q) - r for r, d in enumerate(q)):
            extend(q + [c])


extend([])
