#!/usr/bin/env python3
"""Times `queens solve --threads 1` against CaDiCaL on published puzzles, in CPU seconds.

    python3 -m venv /tmp/sat && /tmp/sat/bin/pip install python-sat
    /tmp/sat/bin/python benches/solve_against_cadical.py target/release/queens ../shared/puzzles

The two take turns on each puzzle, and both answers are checked. `queens` is charged for its whole
process, reading included; CaDiCaL only for its call to `solve`, not for the encoding.

The encoding has a variable for each open square only. Each row and each column has an
at-least-one clause, and each line has at-most-one clauses in pairs, which suits lines this short.
"""

import argparse
import itertools
import re
import resource
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

from pysat.card import CardEnc, EncType
from pysat.solvers import Cadical195

sys.dont_write_bytecode = True
from puzzles import Puzzle, lines_through, published  # noqa: E402


def encode(puzzle: Puzzle, encoding: str) -> list[list[int]]:
    lines: dict[tuple[str, int], list[int]] = defaultdict(list)
    for variable, square in enumerate(puzzle.open_squares, start=1):
        for line in lines_through(square):
            lines[line].append(variable)
    clauses = [lines[line] for line in itertools.product(("row", "column"), range(puzzle.size))]
    top = len(puzzle.open_squares)
    for variables in lines.values():
        at_most_one = CardEnc.atmost(variables, top_id=top, encoding=getattr(EncType, encoding))
        clauses += at_most_one.clauses
        top = max(top, at_most_one.nv)
    return clauses


def time_cadical(puzzle: Puzzle, encoding: str) -> float:
    with Cadical195(bootstrap_with=encode(puzzle, encoding)) as solver:
        started = time.process_time()
        solvable = solver.solve()
        seconds = time.process_time() - started
        assert solvable == puzzle.solvable, puzzle.path
        if solvable:
            model = zip(puzzle.open_squares, solver.get_model())
            assert puzzle.is_solved_by([square for square, literal in model if literal > 0])
    return seconds


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_queens(puzzle: Puzzle, queens: str) -> float:
    before = children_seconds()
    command = [queens, "solve", str(puzzle.path), "--threads", "1"]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert puzzle.is_answered_by(ran), ran
    return children_seconds() - before


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("queens", help="the release binary")
    parser.add_argument("folder", type=Path, help="the folder with answers.tsv")
    parser.add_argument("--only", default=r"queens\.(48|56)\.", help="a pattern for file names")
    parser.add_argument("--encoding", default="pairwise", choices=["pairwise", "seqcounter", "ladder"])
    args = parser.parse_args()
    puzzles = [p for p in published(args.folder) if re.search(args.only, p.path.name)]
    if not puzzles:
        parser.error(f"no file name matches {args.only}")

    def show(name: str, answer: str, ours: float, theirs: float) -> None:
        print(f"{name:36}{answer:>9}{ours:10.4f}{theirs:10.4f}{theirs / ours:9.1f}", flush=True)

    print(f"{'puzzle':36}{'solvable':>9}{'queens':>10}{'CaDiCaL':>10}{'ratio':>9}")
    times = []
    for puzzle in puzzles:
        times.append((time_queens(puzzle, args.queens), time_cadical(puzzle, args.encoding)))
        show(puzzle.path.name, "yes" if puzzle.solvable else "no", *times[-1])
    show("total", "", *map(sum, zip(*times)))
    print(f"queens is the slower on {sum(ours > theirs for ours, theirs in times)} of {len(times)}")


if __name__ == "__main__":
    main()
