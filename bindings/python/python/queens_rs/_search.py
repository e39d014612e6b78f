"""Counting, listing, solving and making puzzles."""

from __future__ import annotations

import os

from . import _arguments, _native
from ._arguments import MAX_SEED, Lang, Progress, Squares, Work
from ._board import Board, Puzzle, set_up
from ._native import Solution, Solutions


def count(
    puzzle: Puzzle,
    *,
    queens: Squares | None = None,
    blocked: Squares | None = None,
    unique: bool = False,
    threads: int | None = None,
    progress: Progress | None = None,
    time_limit: float | None = None,
) -> int:
    """The number of solutions of a puzzle: a size, or anything that `Board` takes.

    With `unique`, solutions that are turns or reflections of each other count as one. `progress`
    gets the share that is done, about ten times a second. Past `time_limit` seconds it raises
    `TimeoutError`.

    >>> count(8), count(8, unique=True), count(8, queens="d8", blocked=[(1, 0)])
    (92, 12, 16)
    """
    work = Work(threads, progress, time_limit)
    return _native.count(set_up(puzzle, queens, blocked), bool(unique), work)


def solutions(
    puzzle: Puzzle,
    *,
    queens: Squares | None = None,
    blocked: Squares | None = None,
    unique: bool = False,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Solutions:
    """A lazy iterator over the solutions, in ascending order. The arguments are those of `count`.

    >>> list(solutions(4))
    [Solution([1, 3, 0, 2]), Solution([2, 0, 3, 1])]
    """
    return Solutions(set_up(puzzle, queens, blocked), bool(unique), Work(threads, progress))


def solve(
    puzzle: Puzzle,
    *,
    queens: Squares | None = None,
    blocked: Squares | None = None,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    time_limit: float | None = None,
) -> Solution | None:
    """One solution, or `None` if it is proved that there is none. The board may be of any size.

    A `seed` picks a solution at random. `progress` gets `None` until the end, since a search cannot
    tell how far it has come. The other arguments are those of `count`.

    >>> solve(1000, queens=[(0, 500)])[0]
    500
    """
    seed = None if seed is None else _arguments.whole("seed", seed, 0, MAX_SEED)
    work = Work(threads, progress, time_limit)
    return _native.solve(set_up(puzzle, queens, blocked), seed, "en", work)[0]


def why_unsolvable(
    puzzle: Puzzle,
    *,
    queens: Squares | None = None,
    blocked: Squares | None = None,
    lang: Lang | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    time_limit: float | None = None,
) -> str | None:
    """Why a puzzle has no solution, or `None` if it has one. It takes as long as `solve`.

    >>> why_unsolvable(8, queens="a1 h8")
    'the given queens on (0, 7) and (7, 0) attack each other along a diagonal'
    """
    work = Work(threads, progress, time_limit)
    return _native.solve(set_up(puzzle, queens, blocked), None, _arguments.language(lang), work)[1]


def generate(
    n: int,
    *,
    count: int = 1,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    time_limit: float | None = None,
) -> list[Board]:
    """Different puzzles of given queens, each with exactly one completion, which `solve` finds.

    A size and a `seed` give the puzzles of `queens generate`, in every release. With no seed they
    are new each time.

    >>> generate(8, count=2, seed=7)[0]
    Board(8, queens=[(4, 3), (5, 0)])
    """
    seed = int.from_bytes(os.urandom(8), "little") if seed is None else seed
    seed = _arguments.whole("seed", seed, 0, MAX_SEED)
    count = _arguments.whole("count", count, 0, 2**32 - 1)
    work = Work(threads, progress, time_limit)
    return list(map(Board._of, _native.generate(_arguments.size(n), count, seed, work)))
