# expect: crash at 4:
n = int(input())
used, up, down = [False] * n, [False] * (2 * n), [False] * (2 * n)


def count(r):
    if r == n:
        return 1
    total = 0
    for c in range(8):
        if not (used[c] or up[r + c] or down[r - c + n]):
            used[c] = up[r + c] = down[r - c + n] = True
            total += count(r + 1)
            used[c] = up[r + c] = down[r - c + n] = False
    return total


print(count(0))
