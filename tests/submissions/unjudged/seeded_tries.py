# expect: only be showing its tries
import random

for _ in range(3):
    random.seed(1)
    columns = list(range(8))
    while any(len({it + sign * row for row, it in enumerate(columns)}) < 8 for sign in (1, -1)):
        random.shuffle(columns)
    print(columns)
print("Total solutions: 3")
