"""Checking one board, or many."""

from __future__ import annotations

import base64
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import Any, Callable

from . import _arguments, _native
from ._arguments import Lang, Reading, Squares
from ._board import BoardLike, Puzzle, is_size, set_up
from ._native import Verdict


class Unreadable(ValueError):
    """Why one of the boards of `check_many` could not be read. It is false, as a wrong one is."""

    def __bool__(self) -> bool:
        return False


def check(
    board: BoardLike,
    *,
    queens: Squares | None = None,
    blocked: Squares | None = None,
    puzzle: Puzzle | None = None,
    n: int | None = None,
    base: int | None = None,
    lang: Lang | None = None,
) -> Verdict:
    """Says whether a board is a solution, and if not, why not. It takes what `Board` takes.

    A solution must also have the given `queens` and avoid the `blocked` squares, or those of a
    whole `puzzle`.

    >>> check([1, 3, 0, 2])
    <True: A valid solution: 4 queens, and none attacks another.>
    >>> check("0 2 3 1").attacks
    [((1, 2), (2, 3))]
    >>> check([1, 3, 0, 2], queens="c4").missing_given
    [(0, 2)]
    """
    language = _arguments.language(lang)
    given = None if puzzle is None else set_up(puzzle, queens, blocked, n)
    n = given.size() if given else None if n is None else _arguments.size(n)
    base = None if base is None else _arguments.whole("base", base, 0, 1)
    answer = _native.Board.of_columns(board, n, base) or _answer(board, n, Reading(language, base))
    if given is None and (queens is not None or blocked is not None):
        given = set_up(answer.size(), queens, blocked)
    return Verdict(answer, given, language)


def check_many(
    boards: Iterable[BoardLike],
    *,
    queens: Squares | None = None,
    blocked: Squares | None = None,
    puzzles: Iterable[Puzzle] | None = None,
    n: int | None = None,
    base: int | None = None,
    lang: Lang | None = None,
) -> list[Verdict | Unreadable]:
    """A verdict on each board, or in its place the error that says why it cannot be read.

    `boards` is an array with a board in each row, or a list of whatever `check` takes. `queens` and
    `blocked` hold for them all, and `puzzles` has one for each.

    >>> results = check_many(["1 3 0 2", [0, 1, 2, 3], "I give up"])
    >>> [bool(result) for result in results], type(results[2]).__name__
    ([True, False, False], 'Unreadable')
    """
    reading = Reading(_arguments.language(lang), base)
    size = None if n is None else _arguments.size(n)
    items, count = _many(boards)
    bulk = Bulk(size, reading, lambda board, size: _answer(board, size, reading))
    # An iterator of squares would serve only the first puzzle.
    queens, blocked = _arguments.lasting(queens), _arguments.lasting(blocked)
    if puzzles is not None:
        bulk.puzzles = [set_up(it, queens, blocked, size) for it in _listed("puzzles", puzzles)]
        if len(bulk.puzzles) != count:
            raise ValueError(f"there are {count} boards, but {len(bulk.puzzles)} puzzles")
    elif queens is not None or blocked is not None:
        # Squares that are on no board are the caller's mistake, and not that of every answer.
        set_up(_native.MAX_SIZE if size is None else size, queens, blocked)
        bulk.puzzle_for = lambda size: set_up(size, queens, blocked)
    return _native.check_many(items, count, bulk)


@dataclass
class Bulk:
    """What is settled about a call of `check_many`, as `bulk.rs` takes it."""

    size: int | None
    reading: Reading
    board_for: Callable[[Any, int | None], _native.Board]
    puzzles: list[_native.Board] | None = None
    puzzle_for: Callable[[int], _native.Board] | None = None
    unreadable: type[Unreadable] = Unreadable


def _answer(board: BoardLike, size: int | None, reading: Reading) -> _native.Board:
    if is_size(board):
        raise TypeError("check takes a board such as [1, 3, 0, 2] or '1302', not a number")
    return set_up(board, None, None, size, reading, is_puzzle=False)


def _many(boards: Any) -> tuple[list[Any] | bytes, int]:
    """The boards and their number. An array of whole numbers stays in one piece."""
    array = _arguments.cells(boards)
    kind = getattr(getattr(array, "dtype", None), "kind", None)
    if kind in ("i", "u") and array.ndim == 2 and not hasattr(array, "mask"):
        _native.afford(array.size, 16)
        return array.astype("<i8", copy=False).tobytes(), len(array)
    items = _listed("boards", array)
    return items, len(items)


def _listed(name: str, values: Any) -> list[Any]:
    values = _arguments.plain(values)
    if isinstance(values, (str, bytes, dict, set)) or not _arguments.is_collection(values):
        raise TypeError(f"{name} must be a list or an array, not {type(values).__name__}")
    return list(values)


def as_html(verdict: Verdict) -> str:
    # These colours show on a light theme and on a dark one.
    colour, mark = ("#2e8b47", "✓") if verdict.is_valid else ("#d9463e", "✗")
    headline = f'<p style="color: {colour}"><b>{mark} {escape(verdict.headline)}</b></p>'
    reasons = "".join(f"<p>{escape(reason)}</p>" for reason in verdict.reasons)
    # Notebooks strip inline SVG from a file that is not trusted, and keep an image.
    board = verdict.board._inner
    data = base64.b64encode(board.notebook_svg().encode()).decode()
    name = f"{board.size()} × {board.size()}"
    image = f'<img src="data:image/svg+xml;base64,{data}" width="240" alt="{name}">'
    return f"<div>{headline}{reasons}{image}</div>"
