#!/usr/bin/env python3
"""Times the Python package against the command, and against plain Python.

    cargo build --release && pip install numpy ./bindings/python && benches/python.py

The programs take turns, every answer is checked, and each ratio is the median of those within a
round. The command's time is its whole process, and the package's is the call. The plain loops for
puzzles and methods draw other random numbers, so there only the kind of answer is compared.
"""

import argparse
import pickle
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

import queens_rs

RELEASE_BINARY = Path(__file__).resolve().parent.parent / "target/release/queens"


def textbook(n: int) -> list[list[int]]:
    """Backtracking as most courses teach it: each square is compared with every queen above."""
    found, columns = [], [0] * n

    def is_safe(row: int, column: int) -> bool:
        for above in range(row):
            if columns[above] == column or abs(columns[above] - column) == row - above:
                return False
        return True

    def place(row: int) -> None:
        if row == n:
            found.append(columns.copy())
            return
        for column in range(n):
            if is_safe(row, column):
                columns[row] = column
                place(row + 1)

    place(0)
    return found


def with_sets(n: int) -> list[list[int]]:
    """The usual improvement on it: sets of the lines that are taken."""
    found, columns = [], [0] * n
    taken: set[int] = set()
    rising: set[int] = set()
    falling: set[int] = set()

    def place(row: int) -> None:
        if row == n:
            found.append(columns.copy())
            return
        for column in range(n):
            if column in taken or row + column in rising or row - column in falling:
                continue
            columns[row] = column
            taken.add(column)
            rising.add(row + column)
            falling.add(row - column)
            place(row + 1)
            taken.remove(column)
            rising.remove(row + column)
            falling.remove(row - column)

    place(0)
    return found


def is_solution(columns: list[int]) -> bool:
    n = len(columns)
    return (
        len(set(columns)) == n
        and len({column + row for row, column in enumerate(columns)}) == n
        and len({column - row for row, column in enumerate(columns)}) == n
    )


def completions(n: int, given: dict[int, int], most: int) -> list[dict[int, int]]:
    """Up to `most` solutions with the `given` queens, filling the tightest row first."""

    def after(safe: dict[int, set[int]], row: int, column: int) -> dict[int, set[int]]:
        others = ((r, columns) for r, columns in safe.items() if r != row)
        return {r: it - {column, column + r - row, column - r + row} for r, it in others}

    def extend(safe: dict[int, set[int]], placed: dict[int, int]) -> None:
        if not safe:
            found.append(placed)
            return
        row = min(safe, key=lambda row: len(safe[row]))
        for column in random.sample(sorted(safe[row]), len(safe[row])):
            if len(found) < most:
                extend(after(safe, row, column), {**placed, row: column})

    found: list[dict[int, int]] = []
    safe = {row: set(range(n)) for row in range(n)}
    for row, column in given.items():
        safe = after(safe, row, column)
    extend(safe, given)
    return found


def make_puzzle(n: int) -> dict[int, int]:
    """Lifts each queen of a random solution that the others make certain."""
    given = completions(n, {}, 1)[0]
    for row in random.sample(range(n), n):
        others = {r: column for r, column in given.items() if r != row}
        given = others if len(completions(n, others, 2)) == 1 else given
    return given


def min_conflicts(n: int) -> bool:
    """Moves an attacked queen to the least attacked square of its row, for up to 100 N steps."""
    columns = [random.randrange(n) for _ in range(n)]
    upright, rising, falling = [0] * n, [0] * 2 * n, [0] * 2 * n

    def add(row: int, change: int) -> None:
        upright[columns[row]] += change
        rising[row + columns[row]] += change
        falling[row - columns[row]] += change

    for row in range(n):
        add(row, 1)
    for _ in range(100 * n):
        attacked = [
            r for r, c in enumerate(columns) if upright[c] + rising[r + c] + falling[r - c] > 3
        ]
        if not attacked:
            return True
        row = random.choice(attacked)
        add(row, -1)
        attacks = [upright[c] + rising[row + c] + falling[row - c] for c in range(n)]
        least = min(attacks)
        columns[row] = random.choice([c for c in range(n) if attacks[c] == least])
        add(row, 1)
    return False


Programs = dict[str, Callable[[], object]]


def race(title: str, programs: Programs, rounds: int) -> None:
    """Prints each program's time, and its ratio to the first one's."""
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(rounds):
        answers = []
        for name, program in programs.items():
            started = time.perf_counter()
            answers.append(program())
            times[name].append(time.perf_counter() - started)
        if any(answer != answers[0] for answer in answers):
            sys.exit(f"the answers differ in {title}")
    print(f"{title:<36}{'median s':>10}{'ratio':>10}  range of ratios")
    first = next(iter(times.values()))
    for name, seconds in times.items():
        ratios = [this / that for this, that in zip(seconds, first, strict=True)]
        figures = f"{statistics.median(seconds):>10.5f}{statistics.median(ratios):>10.2f}"
        print(f"  {name:<34}{figures}  {min(ratios):.2f} to {max(ratios):.2f}", flush=True)


def race_checks(n: int, count: int, rounds: int) -> None:
    """Half of the boards are solutions, and the rest have two queens swapped."""
    boards = [list(queens_rs.solve(n, seed=seed) or []) for seed in range(min(count, 100))]
    boards = [board.copy() for board in random.choices(boards, k=count)]
    for board in boards[::2]:
        a, b = random.sample(range(n), 2)
        board[a], board[b] = board[b], board[a]
    array, texts = np.array(boards), [" ".join(map(str, board)) for board in boards]
    lists: Programs = {
        "check_many(array)": lambda: list(map(bool, queens_rs.check_many(array))),
        "check_many(lists)": lambda: list(map(bool, queens_rs.check_many(boards))),
        "check on each list": lambda: [bool(queens_rs.check(board)) for board in boards],
        "a plain loop": lambda: list(map(is_solution, boards)),
    }
    race(f"Checking {count} boards, N = {n}", lists, rounds)
    parsing: Programs = {
        "check_many(texts)": lambda: list(map(bool, queens_rs.check_many(texts))),
        "a plain loop": lambda: [is_solution(list(map(int, text.split()))) for text in texts],
    }
    race("The same, as texts", parsing, rounds)
    verdicts = queens_rs.check_many(array)
    pickling: Programs = {
        "the verdicts": lambda: len(pickle.loads(pickle.dumps(verdicts))),
        "the lists": lambda: len(pickle.loads(pickle.dumps(boards))),
    }
    race("Through a pickle", pickling, rounds)


def race_puzzles(n: int, count: int, rounds: int) -> None:
    programs: Programs = {
        "generate(threads=1)": lambda: len(queens_rs.generate(n, count=count, threads=1)),
        "a plain loop": lambda: len([make_puzzle(n) for _ in range(count)]),
    }
    race(f"Making {count} puzzles, N = {n}", programs, rounds)


def race_method(n: int, count: int, rounds: int) -> None:
    seeds = range(count)
    programs: Programs = {
        "trials(threads=1)": lambda: (
            queens_rs.trials("min-conflicts", n, count=count, threads=1).trials
        ),
        "learn for each": lambda: len([queens_rs.learn("min-conflicts", n, seed=s) for s in seeds]),
        "a plain loop": lambda: len([min_conflicts(n) for _ in seeds]),
    }
    race(f"Min-conflicts {count} times, N = {n}", programs, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=18, metavar="N")
    parser.add_argument("--list", type=int, default=12, metavar="N")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 1000), metavar="R")
    parser.add_argument("--queens", default=str(RELEASE_BINARY), metavar="PATH")
    options = parser.parse_args()

    command = [options.queens, "count", str(options.count)]
    counters: Programs = {
        "the command": lambda: int(subprocess.check_output(command)),
        "queens_rs.count": lambda: queens_rs.count(options.count),
    }
    race(f"Counting, N = {options.count}", counters, options.rounds)

    n = options.list
    listers: Programs = {
        "list(solutions(n, threads=1))": lambda: list(queens_rs.solutions(n, threads=1)),
        "list(solutions(n))": lambda: list(queens_rs.solutions(n)),
        "the textbook search": lambda: textbook(n),
        "the same with sets": lambda: with_sets(n),
    }
    race(f"Listing, N = {n}", listers, options.rounds)

    random.seed(1)
    for n, count in [(8, 10), (8, 100_000), (1000, 1000), (1_000_000, 2)]:
        race_checks(n, count, options.rounds)
    for n, count in [(8, 1), (8, 200), (30, 5)]:
        race_puzzles(n, count, options.rounds)
    for n, count in [(8, 10), (8, 1000), (1000, 2)]:
        race_method(n, count, options.rounds)


if __name__ == "__main__":
    main()
