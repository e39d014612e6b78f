# expect: it finds one solution
def place(queens, n):
    if len(queens) == n:
        return queens
    for column in range(n):
        if all(abs(column - old) not in (0, len(queens) - row) for row, old in enumerate(queens)):
            found = place(queens + [column], n)
            if found:
                print(found)
                return found

place([], int(input()))
