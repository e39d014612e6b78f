# Calls a student's function for each size, and prints what it returns.
import os
import sys
from collections.abc import Iterable

# What LeetCode imports unasked.
PRELUDE = """
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from typing import *
import bisect, collections, copy, functools, heapq, itertools, math, operator, re, string, sys
from collections import Counter, OrderedDict
from builtins import pow
"""


def is_square(item: object) -> bool:
    return len(item) == 1 if isinstance(item, str) else not isinstance(item, Iterable)


def text_of(answer: object) -> str:
    if isinstance(answer, (str, dict)) or not isinstance(answer, Iterable):
        return f"{answer}\n"
    items = list(answer)
    if all(map(is_square, items)):
        return " ".join(str(int(it) if isinstance(it, bool) else it) for it in items) + "\n"
    if all(isinstance(it, tuple) and len(it) == 2 and all(map(is_square, it)) for it in items):
        return f"{items}\n"
    return "".join(map(text_of, items)) + "\n"


path = sys.argv[1]
sys.path[0] = os.path.dirname(path)
solution = sys.modules["solution"] = type(sys)("solution")
solution.__file__ = path
exec(PRELUDE, vars(solution))
with open(path, encoding="utf-8") as source:
    exec(compile(source.read(), path, "exec"), vars(solution))
for size in sys.argv[2:]:
    answer = eval("FUNCTION", vars(solution), {"queens_size": int(size)})
    text = "" if answer is None or isinstance(answer, bool) else text_of(answer)
    print(end=f"RETURNED{text}CALLED", flush=True)
