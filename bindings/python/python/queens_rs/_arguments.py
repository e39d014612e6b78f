"""Checks of what users pass, so that each mistake is a ValueError or a TypeError that names it."""

from __future__ import annotations

import locale
import numbers
import operator
import re
from collections.abc import Iterable, Iterator, Mapping, MappingView, Sequence, Set
from dataclasses import dataclass
from typing import Any, Callable, Literal, Optional, SupportsIndex, Union

from . import _native

Square = tuple[int, int]
SquareLike = Union[str, Iterable[SupportsIndex]]
Squares = Union[SquareLike, Iterable[SquareLike], Mapping[int, int]]
Lang = Literal["en", "zh"]
Progress = Callable[[Optional[float]], object]

MAX_THREADS = 4096
MAX_SECONDS = 1e9
MAX_SEED = 2**64 - 1


def whole(name: str, value: Any, least: int, most: int) -> int:
    if type(value) is int and least <= value <= most:
        return value
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    if not least <= operator.index(value) <= most:
        raise ValueError(f"{name} must be from {least} to {most}")
    return operator.index(value)


def size(value: Any) -> int:
    return whole("the size", value, 0, _native.MAX_SIZE)


def seconds(value: Any) -> float | None:
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        raise TypeError(f"time_limit must be a number of seconds, not {type(value).__name__}")
    if not 0 <= value <= MAX_SECONDS:
        raise ValueError(f"time_limit must be from 0 to {MAX_SECONDS:.0f} seconds")
    return float(value)


def one_of(name: str, value: Any, choices: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    return value


def language(lang: Lang | None) -> str:
    """The language asked for, or else the locale's."""
    if lang is not None:
        return one_of("lang", lang, ("en", "zh"))
    return "zh" if locale.setlocale(locale.LC_CTYPE).startswith(("zh", "Chinese")) else "en"


def cells(value: Any) -> Any:
    """A table, such as a `DataFrame`, as the array of its cells, and anything else as it is."""
    return value.to_numpy() if hasattr(value, "to_numpy") else value


def plain(value: Any) -> Any:
    """An array, a table or one of their numbers as Python's own, and anything else as it is."""
    value = cells(value)
    return value.tolist() if hasattr(value, "tolist") else value


def is_collection(value: object) -> bool:
    """Whether going through it surely gives what it holds. A table, say, gives its labels."""
    return isinstance(value, (list, tuple, Sequence, Iterator, Set, Mapping, MappingView))


def lasting(value: Any) -> Any:
    """A value that can be gone through more than once."""
    return list(value) if isinstance(value, Iterator) else value


def columns(value: Any) -> list[int]:
    """The columns of a `Solution`. One that is far off the board is brought nearer."""
    value = plain(value)
    if isinstance(value, (Mapping, Set)) or not is_collection(value):
        raise TypeError(f"a solution is a list of columns, not {type(value).__name__}")
    return [max(-1, min(operator.index(column), _native.MAX_SIZE)) for column in value]


@dataclass
class Work:
    """The settings that every long call takes."""

    threads: int | None
    progress: Progress | None
    time_limit: float | None = None

    def __post_init__(self) -> None:
        if self.threads is not None:
            self.threads = whole("threads", self.threads, 1, MAX_THREADS)
        if self.progress is not None and not callable(self.progress):
            raise TypeError("progress must be a function of one argument, such as print")
        self.time_limit = seconds(self.time_limit)


@dataclass
class Reading:
    """The settings that say how text is read, where it could mean two things."""

    lang: str
    base: int | None = None
    queen_symbol: str | None = None
    blocked_symbol: str | None = None
    encoding: str | None = None
    skip_unexplained: bool = False

    def __post_init__(self) -> None:
        if self.base is not None:
            self.base = whole("base", self.base, 0, 1)
        for symbol in (self.queen_symbol, self.blocked_symbol):
            if symbol is not None and not (isinstance(symbol, str) and len(symbol) == 1):
                raise ValueError(f"a symbol is one character, not {symbol!r}")
        if self.queen_symbol is not None and self.queen_symbol == self.blocked_symbol:
            raise ValueError("queen_symbol and blocked_symbol must differ")
        if self.encoding is not None and not isinstance(self.encoding, str):
            raise TypeError("encoding must be a name, such as 'gbk'")
        self.skip_unexplained = bool(self.skip_unexplained)


def square(board: _native.Board, value: Any) -> Square:
    if isinstance(value, str):
        return board.square(value)
    pair = plain(value)
    if not isinstance(pair, (tuple, list)) or len(pair) != 2:
        raise TypeError(f"a square is (row, column) or a name such as 'd8', not {value!r:.60}")
    last = max(board.size() - 1, 0)
    return whole("a square's row", pair[0], 0, last), whole("a square's column", pair[1], 0, last)


def squares(board: _native.Board, value: Any) -> list[Square]:
    """Names, pairs, one pair, a dictionary from rows to columns, or a grid of booleans."""
    value = plain(value)
    if value is None:
        return []
    if isinstance(value, str):
        value = re.findall(r"\d+\s*,\s*\d+|[^\s,;()\[\]]+", value)
    elif isinstance(value, Mapping):
        value = value.items()
    elif isinstance(value, tuple) and len(value) == 2 and isinstance(value[0], numbers.Integral):
        value = [value]
    elif not is_collection(value):
        raise TypeError(f"squares are a list such as [(0, 3), 'a1'], not {type(value).__name__}")
    items = [plain(item) for item in value]
    if items and all(_is_row_of_flags(item) for item in items):
        if any(len(line) != board.size() for line in [items, *items]):
            raise ValueError(f"a grid of booleans must be {board.size()} by {board.size()}")
        return [(r, c) for r, row in enumerate(items) for c, is_set in enumerate(row) if is_set]
    return [square(board, item) for item in items]


def _is_row_of_flags(item: object) -> bool:
    return isinstance(item, (list, tuple)) and all(isinstance(flag, bool) for flag in item)
