# expect: may be chance
N = 5
columns = []
for row in range(N):
    safe = [it for it in range(N) if all(abs(it - c) not in (0, row - r) for r, c in enumerate(columns))]
    columns += safe[:1]
print(columns if len(columns) == N else "Stuck")
