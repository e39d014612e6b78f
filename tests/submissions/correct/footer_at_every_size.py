def place(columns, n):
    if len(columns) == n:
        print(columns)
    for new in range(n):
        if not any(abs(new - old) in (0, len(columns) - row) for row, old in enumerate(columns)):
            place(columns + [new], n)


place([], int(input()))
print("That is all")
