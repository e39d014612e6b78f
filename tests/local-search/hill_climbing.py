import random


def attacks(q):
    return sum(q[i] == q[j] or abs(q[i] - q[j]) == i - j for i in range(len(q)) for j in range(i))


n = int(input("N: "))
board = [random.randrange(n) for _ in range(n)]
while attacks(board):
    moves = [board[:r] + [c] + board[r + 1:] for r in range(n) for c in range(n)]
    best = min(moves, key=attacks)
    if attacks(best) >= attacks(board):
        break
    board = best
print(board)
print("Stuck at a local minimum, h =", attacks(board)) if attacks(board) else print("Solved")
