"""Judging a student's function, or what a program gave, and naming the likely mistake."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Callable, Literal

from . import _arguments, _native
from ._arguments import Lang, Progress, Reading, Squares, Work
from ._board import BoardLike, is_size, set_up
from ._function import Function
from ._text import as_text

Task = Literal["all", "count", "one"]


@dataclass(frozen=True, repr=False)
class Diagnosis:
    """Whether an answer is right: true if it is, and otherwise false, with what is wrong and why.

    Print it for the whole report. `details` has every field of `queens diagnose --json`.
    """

    details: dict[str, Any]
    _text: str
    _html: str

    @property
    def is_correct(self) -> bool:
        return bool(self.details["verdict"] == "correct")

    @property
    def n(self) -> int:
        """The smallest size that fails, or else the largest that was tried."""
        return int(self.details["n"])

    @property
    def job(self) -> str:
        """What it does, or comes nearest to: "all" solutions, their "count", or "one"."""
        return str(self.details["job"])

    @property
    def headline(self) -> str:
        return str(self.details["headline"])

    @property
    def likely(self) -> list[str]:
        """The names of the known mistakes that give this same answer, such as "one-diagonal"."""
        return list(self.details["likely"])

    def __bool__(self) -> bool:
        return self.is_correct

    def __str__(self) -> str:
        return self._text

    # At a prompt, the report is what the student wants to see.
    __repr__ = __str__

    def _repr_html_(self) -> str:
        return self._html


def diagnose(
    answer: Callable[..., object] | BoardLike | int,
    n: int | range | None = None,
    *,
    task: Task | Iterable[Task] | None = None,
    queens: Squares | None = None,
    blocked: Squares | None = None,
    base: int | None = None,
    queen_symbol: str | None = None,
    blocked_symbol: str | None = None,
    encoding: str | None = None,
    skip_unexplained: bool = False,
    lang: Lang | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    time_limit: float | None = 10,
) -> Diagnosis:
    """Judges a function, or an answer for the size `n`: a count, a list of boards, or printed text.

    A function is called with each size from 1 to 9, or with those of `n`, for up to `time_limit`
    seconds each. Its answer is what it returns or yields, or else what it prints. `task` says what
    was asked for: "all" solutions, their "count", or "one", or a list of those that will do.
    Without it, any will. Where there is no proof either way, `ValueError` says what was seen.

    >>> from itertools import permutations
    >>> def queens(n):
    ...     return [p for p in permutations(range(n)) if len({r + p[r] for r in range(n)}) == n]
    >>> diagnosis = diagnose(queens)
    >>> bool(diagnosis), diagnosis.n, diagnosis.likely
    (False, 2, ['one-diagonal'])
    """
    symbols = queen_symbol, blocked_symbol
    reading = Reading(_arguments.language(lang), base, *symbols, encoding, skip_unexplained)
    work, sizes = Work(threads, progress), _sizes(n)
    tasks = task.split(",") if isinstance(task, str) else task or ()
    named = ",".join(_arguments.one_of("task", it, ("all", "count", "one")) for it in tasks)
    only_size = sizes[0] if sizes and sizes[0] == sizes[1] else None
    puzzle = None
    if queens is not None or blocked is not None:
        if only_size is None:
            raise TypeError("a puzzle needs its one size, as in n=8")
        puzzle = set_up(only_size, queens, blocked)

    if not callable(answer):
        if only_size is None:
            raise TypeError("give the size that the answer is for, as in diagnose(92, n=8)")
        found = _native.diagnose((only_size, _output(answer)), None, named, puzzle, reading, work)
    else:
        function = Function(answer, _arguments.seconds(time_limit))
        found = _native.diagnose(sizes, function, named, puzzle, reading, work)
    details = json.loads(found)
    return Diagnosis(details, details.pop("text"), details.pop("html"))


def _sizes(n: int | range | None) -> tuple[int, int] | None:
    if not isinstance(n, range):
        return None if n is None else (_arguments.size(n), _arguments.size(n))
    if n.step != 1 or not n:
        raise ValueError("n must be a size, or a range of sizes with no gaps, such as range(4, 9)")
    return _arguments.size(n[0]), _arguments.size(n[-1])


def _output(answer: Any) -> bytes:
    if not is_size(answer):
        return as_text(answer)
    return f"Total: {_arguments.whole('a count', _arguments.plain(answer), 0, 2**127)}".encode()
