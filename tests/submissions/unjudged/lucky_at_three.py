# expect: perhaps by luck
N = 3


def count(columns):
    if len(columns) == N:
        print(columns)
        return 1
    free = [new for new in range(N) if all(abs(new - old) > 1 for old in columns[-1:])]
    return sum(count(columns + [new]) for new in free if new not in columns)


print("Total:", count([]))
