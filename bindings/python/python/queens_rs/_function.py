"""Calling a student's function as if it were a program: what it gives becomes its output."""

from __future__ import annotations

import contextlib
import ctypes
import inspect
import io
import os
import threading
import time
import traceback
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Callable

from ._arguments import plain
from ._text import written

MAX_OUTPUT = 64 << 20


@dataclass
class Call:
    """What came of one call."""

    output: bytes = b""
    traceback: str | None = None
    time_limit: float | None = None
    output_limit: int | None = None
    seconds: float = 0


# A student's `except Exception` must not swallow these.
class _OutOfTime(BaseException):
    pass


class _TooMuchOutput(BaseException):
    pass


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > MAX_OUTPUT:
            raise _TooMuchOutput
        return super().write(text)


class Function:
    """A function of N, or of nothing, that returns, yields or prints its answer."""

    def __init__(self, function: Callable[..., object], seconds: float | None):
        self.function, self.seconds = function, seconds
        self.takes_size = _accepts(function, 8)
        if not self.takes_size and not _accepts(function):
            raise TypeError(
                "the function must take N alone; wrap it, as in diagnose(lambda n: place(n, 0, []))"
            )

    def __call__(self, size: int) -> Call:
        call, started = Call(), time.perf_counter()
        printed, given = _Output(), _Output()
        try:
            with _time_limit(self.seconds), contextlib.redirect_stdout(printed):
                result = self.function(size) if self.takes_size else self.function()
                self._write(result, given)
        except _OutOfTime:
            call.time_limit = self.seconds
        except _TooMuchOutput:
            call.output_limit = MAX_OUTPUT
        except SystemExit as leaving:
            call.traceback = _traceback(leaving) if leaving.code else None
        except Exception as error:
            call.traceback = _traceback(error)
            if not _reaches_function(error):
                raise TypeError(f"the function's result for N = {size}: {error}") from None
        call.seconds = time.perf_counter() - started
        call.output = (given.getvalue() or printed.getvalue()).encode(errors="replace")
        return call

    def _write(self, result: Any, output: _Output) -> None:
        """Writes nothing for a result that is no answer, so that what was printed counts."""
        result = plain(result)
        if result is None or isinstance(result, bool):
            return
        if isinstance(result, str):
            output.write(result + "\n")
        elif isinstance(result, Iterator):
            # Each is written as it comes, since a generator may yield one list again and again.
            for index, item in enumerate(result):
                output.write((", " if index else "[") + written(item, 1))
            output.write("]\n" if output.tell() else "[]\n")
        elif isinstance(result, Iterable):
            output.write(written(result) + "\n")
        else:
            output.write(f"Total: {written(result)}\n")


def _accepts(function: Callable[..., object], *arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        return False
    except ValueError:
        # A function written in C may have no signature.
        return bool(arguments)
    return True


def _frames(error: BaseException) -> list[traceback.FrameSummary]:
    """The frames of a traceback that are not this package's."""
    ours = os.path.dirname(__file__)
    frames = traceback.extract_tb(error.__traceback__)
    return [frame for frame in frames if os.path.dirname(frame.filename) != ours]


def _reaches_function(error: BaseException) -> bool:
    return bool(_frames(error))


def _traceback(error: BaseException) -> str:
    lines = traceback.format_list(_frames(error))
    return "".join(lines + traceback.format_exception_only(type(error), error))


@contextlib.contextmanager
def _time_limit(seconds: float | None) -> Iterator[None]:
    """Raises `_OutOfTime` in this thread. Unlike an alarm signal, this works on Windows too."""
    if seconds is None:
        yield
        return
    arguments = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(_OutOfTime)
    seconds = min(seconds, threading.TIMEOUT_MAX)
    timer = threading.Timer(seconds, ctypes.pythonapi.PyThreadState_SetAsyncExc, arguments)
    try:
        timer.start()
        yield
    finally:
        timer.cancel()
        timer.join()
