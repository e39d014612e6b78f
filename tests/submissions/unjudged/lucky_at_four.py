# expect: by luck
from itertools import permutations

N = 4
for columns in permutations(range(N)):
    if all(abs(one - other) > 1 for one, other in zip(columns, columns[1:])):
        print(columns)
