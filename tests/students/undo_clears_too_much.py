# expect: wrong at 3: undo-clears-too-much
n = int(input())
attacked = [[False] * n for _ in range(n)]


def mark(row, col, value):
    for r in range(n):
        for c in range(n):
            if r == row or c == col or abs(r - row) == abs(c - col):
                attacked[r][c] = value


def solve(row, queens):
    if row == n:
        print(*queens)
        return
    for col in range(n):
        if not attacked[row][col]:
            mark(row, col, True)
            solve(row + 1, queens + [col])
            mark(row, col, False)


solve(0, [])
