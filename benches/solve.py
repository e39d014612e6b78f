#!/usr/bin/env python3
"""Times `queens solve --threads 1` against CaDiCaL and CP-SAT, in processor seconds.

    python3 -m venv /tmp/sat && /tmp/sat/bin/pip install python-sat ortools
    /tmp/sat/bin/python benches/solve.py target/release/queens --families SCRIPT --published FOLDER

`queens` is charged for its whole process, reading included, and a peer for its search alone (see
peers.py). A puzzle is a loss if `queens` takes more than twice the better peer's time plus 20 ms.
Only the better peer counts, so CP-SAT is stopped once it has taken as long as CaDiCaL. A time with
`>` includes a run that was stopped.

`--dozens K` instead gives the ratio to CaDiCaL on each of K dozens of the first family, since luck
makes it vary much from one dozen to the next.
"""

import argparse
import contextlib
import json
import re
import resource
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from subprocess import PIPE

sys.dont_write_bytecode = True
import peers  # noqa: E402
from peers import Timed  # noqa: E402
from puzzles import Puzzle, generated, published  # noqa: E402

# The arguments of the script, and how many seeds `--quick` takes.
FAMILIES = {
    "blocked 48 1962": 20,
    "blocked 56 2720": 2,
    "scarce 500 28": 2,
    "scarce 1000 30": 1,
    "mixed 300 47": 3,
    "mixed 400 45": 3,
    "sparse 100 5": 5,
    "sparse 100 7": 2,
    "sparse 200 9": 1,
    "planted 100 3": 5,
    "planted 200 4": 5,
    "planted 100 6": 2,
}
# The start of the files' names, and how many `--quick` takes.
PUBLISHED = {"blockedqueens.28": 10, "blockedqueens.48": 3, "blockedqueens.56": 2, "diag-21": 3}
# CaDiCaL gets this many times the limit on the first family, whose ratio is a target.
PATIENCE = 20


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_queens(queens: str, puzzle: Puzzle, limit: int) -> Timed:
    before = children_seconds()
    # A `preexec_fn` would charge the child for a copy of this large process.
    command = [queens, "solve", str(puzzle.path), "--threads", "1"]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, text=True) as ran:
        with contextlib.suppress(ProcessLookupError):
            resource.prlimit(ran.pid, resource.RLIMIT_CPU, (limit, limit))
        output, errors = ran.communicate()
    if ran.returncode in (-signal.SIGKILL, -signal.SIGXCPU):
        return Timed(limit, None)
    placed = list(enumerate(map(int, output.split())))
    assert ran.returncode == 1 or (ran.returncode == 0 and puzzle.is_solved_by(placed)), errors
    return Timed(children_seconds() - before, ran.returncode == 0)


def time_peer(peer: str, puzzle: Puzzle, limit: float, kept: Path | None) -> Timed:
    """Takes the time from `kept` if it is there, and adds it if not."""
    times = json.loads(kept.read_text()) if kept and kept.exists() else {}
    key = f"{peer} {puzzle.path.name}"
    if key not in times or (times[key][1] is None and times[key][0] < limit):
        times[key] = peers.timed(peer, puzzle, limit)
        if kept:
            kept.write_text(json.dumps(times, indent=0))
    return Timed(*times[key])


def sets_of_puzzles(args: argparse.Namespace, folder: Path) -> Iterator[tuple[str, list[Puzzle]]]:
    for family, few in FAMILIES.items():
        if args.families and re.search(args.only, family):
            seeds = range(args.seed, args.seed + (few if args.quick else args.seeds))
            yield family, [generated(args.families, family, seed, folder) for seed in seeds]
    for name, few in PUBLISHED.items():
        if args.published and re.search(args.only, name):
            puzzles = [p for p in published(args.published) if p.path.name.startswith(name)]
            yield name, puzzles[: few if args.quick else None]


def total(times: tuple[Timed, ...]) -> str:
    stopped = any(timed.solvable is None for timed in times)
    return f"{'>' * stopped}{sum(timed.seconds for timed in times):.3f}"


def compare(name: str, puzzles: list[Puzzle], args: argparse.Namespace) -> list[str]:
    """Prints a row of the table, and returns the losses."""
    rows, losses, solved = [], [], 0
    for puzzle in puzzles:
        ours = time_queens(args.queens, puzzle, args.limit)
        patience = PATIENCE if name == next(iter(FAMILIES)) else 1
        cadical = time_peer("CaDiCaL", puzzle, patience * args.limit, args.keep)
        cp_sat = time_peer("CP-SAT", puzzle, min(cadical.seconds + 0.01, args.limit), args.keep)
        answers = {puzzle.solvable, ours.solvable, cadical.solvable, cp_sat.solvable} - {None}
        assert len(answers) <= 1, f"the answers for {puzzle.path.name} differ"
        rows.append((ours, cadical, cp_sat))
        solved += ours.solvable is not None
        best = min((t.seconds for t in (cadical, cp_sat) if t.solvable is not None), default=None)
        if best is not None and (ours.solvable is None or ours.seconds > 2 * best + 0.020):
            losses.append(f"{puzzle.path.name}: {total((ours,))} s against {best:.4f} s")
    columns = list(zip(*rows, strict=True))
    ratio = sum(t.seconds for t in columns[1]) / sum(t.seconds for t in columns[0])
    cells = [name, f"{solved} of {len(rows)}", *map(total, columns), f"{ratio:.3g}", len(losses)]
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    return losses


def compare_dozens(args: argparse.Namespace, folder: Path) -> None:
    print("| Seeds | `solve` | CaDiCaL | CaDiCaL over `solve` |\n|---|---|---|---|")
    for first in range(args.seed, args.seed + 12 * args.dozens, 12):
        rows = []
        for seed in range(first, first + 12):
            puzzle = generated(args.families, next(iter(FAMILIES)), seed, folder)
            ours = time_queens(args.queens, puzzle, args.limit)
            cadical = time_peer("CaDiCaL", puzzle, PATIENCE * args.limit, args.keep)
            assert len({ours.solvable, cadical.solvable} - {None}) <= 1, f"seed {seed} differs"
            rows.append((ours, cadical))
        mine, theirs = zip(*rows, strict=True)
        ratio = sum(t.seconds for t in theirs) / sum(t.seconds for t in mine)
        print(f"| {first} to {seed} | {total(mine)} | {total(theirs)} | {ratio:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("queens", help="the release binary")
    add("--families", type=Path, help="a script that prints a grid for FAMILY N P SEED")
    add("--published", type=Path, help="a folder with answers.tsv and the files that it names")
    add("--only", default="", help="a pattern for the names of the sets")
    add("--seeds", type=int, default=10, help="puzzles in each family")
    add("--seed", type=int, default=1, help="the first seed")
    add("--dozens", type=int, metavar="K", help="compare K dozens of the first family")
    add("--quick", action="store_true", help="a few puzzles of each set, in about six minutes")
    add("--limit", type=int, default=5, help="seconds for each run")
    add("--keep", type=Path, help="a file that keeps the peers' times for the next run")
    args = parser.parse_args()
    if not args.families and not args.published:
        parser.error("give --families, --published or both")
    if args.dozens:
        if not args.families:
            parser.error("--dozens needs --families")
        with tempfile.TemporaryDirectory() as folder:
            return compare_dozens(args, Path(folder))

    print("| Puzzles | Answered | `solve` | CaDiCaL | CP-SAT | CaDiCaL over `solve` | Losses |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        losses = [compare(*named, args) for named in sets_of_puzzles(args, Path(folder))]
    print("", *(f"Loss on {loss}" for some in losses for loss in some), sep="\n")


if __name__ == "__main__":
    main()
