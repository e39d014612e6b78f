# expect: more input
from itertools import permutations

first = "abcd"[int(input())]
for files in permutations("abcd"):
    columns = ["abcd".index(it) for it in files]
    is_safe = all(len({at + side * it for at, it in enumerate(columns)}) == 4 for side in (1, -1))
    if is_safe and files[0] == first:
        print(columns)
