# expect: where there is no solution
def place(columns, n):
    if len(columns) == n:
        print(columns)
        return True
    found = False
    for new in range(n):
        if not any(abs(new - old) in (0, len(columns) - row) for row, old in enumerate(columns)):
            found = place(columns + [new], n)
    return found


if not place([], 4):
    print("No solution")
input("Press Enter")
