# expect: right for some job
def boards(n, placed=()):
    if len(placed) == n:
        yield placed
    for c in range(n):
        if all(abs(c - q) not in (0, len(placed) - r) for r, q in enumerate(placed)):
            yield from boards(n, placed + (c,))

print(next(boards(8)))
print("And all of a smaller board:")
for board in boards(5):
    print(board)
