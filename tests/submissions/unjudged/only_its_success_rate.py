# expect: makes no false claim
import random

n = int(input("Size (4~15): "))
solved = 0
for _ in range(1000):
    columns = random.sample(range(n), n)
    solved += all(len({at + side * it for at, it in enumerate(columns)}) == n for side in (1, -1))
print(f"Accuracy of the search by random permutations of {n}: {solved / 1000:.4f}")
