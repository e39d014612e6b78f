"""Boards, legal or not."""

from __future__ import annotations

import numbers
import os
from collections.abc import Iterable
from typing import Any, SupportsIndex, Union

from . import _arguments, _native
from ._arguments import Lang, Reading, Square, SquareLike, Squares
from ._text import as_text

BoardLike = Union["Board", str, bytes, "os.PathLike[str]", Iterable[Any]]
Puzzle = Union[SupportsIndex, BoardLike]

MAX_PIXELS_ACROSS = 100_000


class Board:
    """A board with any queens and blocked squares, legal or not. It never changes.

    `board` is a size, a `Solution`, a list or an array, a `Path`, or text in any notation that the
    `queens` command reads. `queens` and `blocked` add squares to it. The other arguments settle
    text that could mean two things: `n` is the size, and `base` the number of the first column.

    >>> print(Board("a2 b4", n=4, blocked=[(3, 3)]))
        0 1 2 3
      +---------+
    0 | . Q . . |
    1 | . . . . |
    2 | Q . . . |
    3 | . . . x |
      +---------+
    """

    __slots__ = ("_inner",)

    def __init__(
        self,
        board: Puzzle,
        *,
        queens: Squares | None = None,
        blocked: Squares | None = None,
        n: int | None = None,
        base: int | None = None,
        queen_symbol: str | None = None,
        blocked_symbol: str | None = None,
        encoding: str | None = None,
        skip_unexplained: bool = False,
        lang: Lang | None = None,
    ) -> None:
        symbols = queen_symbol, blocked_symbol
        reading = Reading(_arguments.language(lang), base, *symbols, encoding, skip_unexplained)
        self._inner = set_up(board, queens, blocked, n, reading, is_puzzle=False)

    @classmethod
    def _of(cls, inner: _native.Board) -> Board:
        board = cls.__new__(cls)
        board._inner = inner
        return board

    @property
    def n(self) -> int:
        """The number of rows, and of columns."""
        return self._inner.size()

    @property
    def queens(self) -> list[Square]:
        """Each queen's (row, column), in reading order."""
        return self._inner.queens()

    @property
    def blocked(self) -> list[Square]:
        """Each blocked square's (row, column), in reading order."""
        return self._inner.blocked()

    def attackers(self, square: SquareLike) -> list[Square]:
        """The queens that attack a square, such as (0, 3) or "d8"."""
        return self._inner.attackers(_arguments.square(self._inner, square))

    def to_text(self, notation: str = "row", *, base: int = 0) -> str:
        """The board in a notation of `queens show --format`, such as "fen" or "leetcode"."""
        return self._inner.write(notation, _arguments.whole("base", base, 0, 1)).rstrip("\n")

    def to_svg(self, width: int = 800) -> str:
        """A picture, this many pixels wide. Queens that attack each other are red."""
        return self._inner.svg(_arguments.whole("width", width, 1, MAX_PIXELS_ACROSS))

    def to_png(self, width: int = 800) -> bytes:
        """The same picture, as the contents of a PNG file."""
        return self._inner.png(_arguments.whole("width", width, 1, MAX_PIXELS_ACROSS))

    def __eq__(self, other: object) -> bool:
        return self._inner == other._inner if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._inner)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._of, (self._inner,)

    def __str__(self) -> str:
        return self._inner.text()

    def __repr__(self) -> str:
        parts = {"queens": self.queens, "blocked": self.blocked}
        listed = (f", {name}={_shortened(squares)}" for name, squares in parts.items() if squares)
        return f"Board({self.n}{''.join(listed)})"

    def _repr_svg_(self) -> str:
        return self._inner.notebook_svg()


def _shortened(squares: list[Square], most: int = 100) -> str:
    more = f" and {len(squares) - most} more" if len(squares) > most else ""
    return f"{squares[:most]}{more}"


def is_size(value: object) -> bool:
    return isinstance(value, numbers.Number) or getattr(value, "ndim", None) == 0


def set_up(
    board: Puzzle,
    queens: Squares | None,
    blocked: Squares | None,
    n: int | None = None,
    reading: Reading | None = None,
    *,
    is_puzzle: bool = True,
) -> _native.Board:
    """The library's board for anything that stands for one."""
    size = None if n is None else _arguments.size(n)
    if isinstance(board, Board):
        inner = board._inner
    elif isinstance(board, _native.Solution):
        inner = board._board()
    elif is_size(board):
        inner = _native.Board(_arguments.size(_arguments.plain(board)))
    else:
        reading = reading or Reading(_arguments.language(None))
        board = _arguments.plain(board)
        listed = None if is_puzzle else _native.Board.of_columns(board, size, reading.base)
        inner = listed or _native.Board.read(as_text(board), size, is_puzzle, reading)
    if size not in (None, inner.size()):
        raise ValueError(f"the size is given twice, as {inner.size()} and as n={size}")
    if queens is None and blocked is None:
        return inner
    return inner.adding(_arguments.squares(inner, queens), _arguments.squares(inner, blocked))
