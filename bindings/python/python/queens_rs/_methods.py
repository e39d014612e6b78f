"""The five methods that courses teach after backtracking: one run, or many trials."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import Any, Callable, Literal

from . import _arguments, _native
from ._arguments import MAX_SEED, Lang, Progress, Work
from ._board import Board
from ._native import Solution

MethodName = Literal[
    "forward-checking", "min-conflicts", "hill-climbing", "simulated-annealing", "genetic"
]

# JSON has these as text, since they can pass 2**53.
COUNTERS = ("steps", "comparisons", "restarts", "solutions")


@dataclass(frozen=True)
class Run:
    """How one run ended. It is true if it found a solution."""

    method: str
    settings: dict[str, Any]
    n: int
    seed: int
    ending: str
    solution: Solution | None
    score: int
    steps: int
    comparisons: int
    restarts: int
    solutions: int
    board: Board = field(repr=False)
    sentence: str = field(repr=False)

    def __bool__(self) -> bool:
        return self.solution is not None

    def __str__(self) -> str:
        return self.sentence


@dataclass(frozen=True)
class Trials:
    """What many runs came to. A mean over no runs is `None`."""

    method: str
    settings: dict[str, Any]
    n: int
    seed: int
    trials: int
    solved: int
    mean_steps_solved: float | None
    mean_steps_stuck: float | None
    mean_restarts: float | None
    mean_comparisons: float | None
    summary: str = field(repr=False)

    def __str__(self) -> str:
        return self.summary


def learn(
    method: MethodName,
    n: int = 8,
    *,
    seed: int = 1,
    max_steps: int | None = None,
    on_step: Callable[[dict[str, Any]], object] | None = None,
    lang: Lang | None = None,
    time_limit: float | None = None,
    **settings: float | None,
) -> Run:
    """Runs a method once, with the steps that `queens learn` takes for the same seed.

    The `settings` are the method's flags, such as `sideways=100`. `on_step` gets each step as a
    dictionary, with the fields of `queens learn --steps --json`.

    >>> scores = []
    >>> run = learn("hill-climbing", 8, restarts=50, on_step=lambda it: scores.append(it["score"]))
    >>> run.ending, scores[-1]
    ('solved', 0)
    """
    if on_step is not None and not callable(on_step):
        raise TypeError("on_step must be a function of one argument, such as print")
    plan = Plan(method, settings, n, seed, max_steps, lang)
    tell = None if on_step is None else lambda step: on_step(_parsed(step))
    it = _parsed(_native.learn(plan, tell, Work(1, None, time_limit)))
    it["solution"] = Solution(it["solution"]) if it.pop("solved") else None
    queens = list(map(tuple, it.pop("queens")))
    return Run(**it, board=Board._of(_native.Board(plan.n).adding(queens, [])))


def trials(
    method: MethodName,
    n: int = 8,
    *,
    count: int = 100,
    seed: int = 1,
    max_steps: int | None = None,
    lang: Lang | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
    time_limit: float | None = None,
    **settings: float | None,
) -> Trials:
    """Runs a method `count` times from random starts. The other arguments are those of `learn`.

    >>> 100 < trials("hill-climbing", 8, count=1000).solved < 200
    True
    """
    plan = Plan(method, settings, n, seed, max_steps, lang)
    count = _arguments.whole("count", count, 1, 2**32 - 1)
    tally, summary = _native.trials(plan, count, Work(threads, progress, time_limit))
    return Trials(**json.loads(tally), summary=summary)


class Plan:
    """A method and its arguments, checked, as `methods.rs` takes them."""

    def __init__(
        self,
        method: str,
        settings: dict[str, Any],
        n: int,
        seed: int,
        max_steps: int | None,
        lang: Lang | None,
    ) -> None:
        self.method = method
        plain = {name: _arguments.plain(value) for name, value in settings.items()}
        self.settings = json.dumps(plain, allow_nan=False) if plain else "{}"
        self.n = _arguments.size(n)
        self.seed = _arguments.whole("seed", seed, 0, MAX_SEED)
        self.max_steps = max_steps and _arguments.whole("max_steps", max_steps, 0, MAX_SEED)
        self.lang = _arguments.language(lang)


def _parsed(text: str) -> dict[str, Any]:
    fields: dict[str, Any] = json.loads(text)
    for name in COUNTERS:
        fields[name] = int(fields[name])
    return fields
