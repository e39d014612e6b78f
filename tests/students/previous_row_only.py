# expect: wrong at 5: previous-row-only
n = int(input("Enter N: "))
found = 0


def solve(queens):
    global found
    if len(queens) == n:
        found += 1
        print("Solution", found, ":", queens)
        return
    for c in range(n):
        if c not in queens and (not queens or abs(queens[-1] - c) != 1):
            solve(queens + [c])


solve([])
print("Total solutions:", found)
