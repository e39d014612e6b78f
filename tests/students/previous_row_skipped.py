# expect: wrong at 2: previous-row-skipped
n = int(input())
x = [0] * n


def go(k):
    if k == n:
        print("".join(str(c + 1) for c in x))
        return
    for x[k] in range(n):
        if all(x[j] != x[k] and abs(x[j] - x[k]) != k - j for j in range(0, k - 1)):
            go(k + 1)


go(0)
