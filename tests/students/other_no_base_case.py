# expect: crash at 4:
n = int(input())


def solve(row):
    for _ in range(n):
        solve(row + 1)


solve(0)
