# expect: right for every N from 1 to 8
def ways(n, q=()):
    safe = (c for c in range(n) if all(c != x and abs(c - x) != len(q) - r for r, x in enumerate(q)))
    return 1 if len(q) == n else sum(ways(n, q + (c,)) for c in safe)


for n in [1, 2, 3, 4, 5, 6, 7, 8, 9, 16]:
    print(f"{n} reinas: {ways(n)}")
