# expect: wrong at 2: no-diagonal-check
# arguments: --size={n}
import itertools
import sys

n = int(sys.argv[1].split("=")[1])
for p in itertools.permutations(range(n)):
    if len([p[i] + i for i in range(n)]) == n and len([p[i] - i for i in range(n)]) == n:
        print(p)
