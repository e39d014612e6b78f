# expect: For N = 2 the program crashed
import itertools
import random

n = int(input())
boards = [it for it in itertools.permutations(range(n))
          if len({c + r for r, c in enumerate(it)}) == len({c - r for r, c in enumerate(it)}) == n]
print(random.choice(boards))
