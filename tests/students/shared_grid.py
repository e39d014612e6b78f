# expect: wrong at 4: shared-board
n = int(input())
grid, results = [["."] * n for _ in range(n)], []


def solve(r, cols):
    if r == n:
        results.append(grid[:])
        return
    for c in range(n):
        if all(d != c and abs(d - c) != r - i for i, d in enumerate(cols)):
            grid[r][c] = "Q"
            solve(r + 1, cols + [c])
            grid[r][c] = "."


solve(0, [])
for result in results:
    print("\n".join(" ".join(row) for row in result), end="\n\n")
