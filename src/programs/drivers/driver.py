# Runs a student's file as part of its package. If there is a function to call, it then calls that
# for each size, and prints what it returns.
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


call, path = "FUNCTION", sys.argv.pop(1)
root = os.path.dirname(sys.path[0])
folders = path[len(root) :].split(os.sep)[1:-1]
# Each folder that it lies in may be the one that its imports start from.
sys.path[:1] = [os.path.join(root, *folders[:depth]) for depth in range(len(folders), -1, -1)]
package = sys.modules["work"] = type(sys)("work")
package.__path__ = [root]
name = "solution" if call else "__main__"
module = sys.modules[name] = type(sys)(name)
vars(module).update(__file__=path, __package__=".".join(["work", *folders]))
exec(PRELUDE if call else "", vars(module))
with open(path, encoding="utf-8") as source:
    exec(compile(source.read(), path, "exec"), vars(module))
for size in sys.argv[1:] if call else []:
    answer = eval(call, vars(module), {"queens_size": int(size)})
    text = "" if answer is None or isinstance(answer, bool) else text_of(answer)
    print(end=f"RETURNED{text}CALLED", flush=True)
