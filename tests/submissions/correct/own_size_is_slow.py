# expect: judged in copies
N = 24


def solutions(columns):
    if len(columns) == N:
        yield columns
    for new in range(N):
        if all(abs(new - old) not in (0, len(columns) - row) for row, old in enumerate(columns)):
            yield from solutions(columns + [new])


print("Total:", sum(1 for _ in solutions([])))
