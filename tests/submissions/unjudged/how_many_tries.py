# expect: other input
import random

for _ in range(int(input("How many? "))):
    columns = list(range(8))
    while any(len({it + sign * row for row, it in enumerate(columns)}) < 8 for sign in (1, -1)):
        random.shuffle(columns)
    print(columns)
