"""The N-Queens problem: place N queens on an N by N board so that none attacks another.

>>> import queens_rs as queens
>>> queens.count(8)
92
>>> next(queens.solutions(8, queens=["d8"]))
Solution([3, 0, 4, 7, 1, 6, 2, 5])
>>> queens.solve(3) is None
True
>>> queens.check([1, 3, 2, 0]).reasons[0]
'The queens at (1, 3) and (2, 2) attack each other along a rising diagonal (/).'

Rows count from the top and columns from the left, from 0. Chess squares have a1 at the bottom left.
"""

from collections.abc import Sequence

from ._board import Board
from ._check import Unreadable, check, check_many
from ._diagnosis import Diagnosis, diagnose
from ._methods import Run, Trials, learn, trials
from ._native import VERSION, Solution, Solutions, Verdict
from ._search import count, generate, solutions, solve, why_unsolvable

__all__ = [
    "Board",
    "Diagnosis",
    "Run",
    "Solution",
    "Solutions",
    "Trials",
    "Unreadable",
    "Verdict",
    "check",
    "check_many",
    "count",
    "diagnose",
    "generate",
    "learn",
    "solutions",
    "solve",
    "trials",
    "why_unsolvable",
]
__version__ = VERSION

Sequence.register(Solution)
