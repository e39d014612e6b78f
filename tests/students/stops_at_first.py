# expect: wrong at 4: stops-at-first
# options: --task all
n = int(input())
board = [["-"] * n for _ in range(n)]


def safe(row, col):
    return not any(
        board[r][c] == "Q" and (r == row or abs(r - row) == col - c)
        for r in range(n)
        for c in range(col)
    )


def solve(col):
    if col == n:
        return True
    for row in range(n):
        if safe(row, col):
            board[row][col] = "Q"
            if solve(col + 1):
                return True
            board[row][col] = "-"
    return False


if solve(0):
    for line in board:
        print(" ".join(line))
else:
    print("Solution does not exist")
