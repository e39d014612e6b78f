# expect: wrong at 4: shared-board
n = int(input())
board, results = [-1] * n, []


def solve(r):
    if r == n:
        results.append(board)
        return
    for c in range(n):
        if all(board[i] != c and abs(board[i] - c) != r - i for i in range(r)):
            board[r] = c
            solve(r + 1)
            board[r] = -1


solve(0)
for result in results:
    print(result)
