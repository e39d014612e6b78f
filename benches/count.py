#!/usr/bin/env python3
"""Times `queens count` against its backtracking baseline and any peers, and checks every count.

    cargo build --release && benches/count.py 16 17
    benches/count.py 18 19 --no-baseline --peer 'other=/path/to/other {n}'
    benches/count.py 20 --no-baseline --peer 'two threads={queens} count {n} --threads 2'

A peer is NAME=COMMAND, run without a shell. It must print the count somewhere in its output. The
programs take turns, and each ratio is the median of the ratios within a round, so that a machine
whose speed drifts treats all alike. `queens` itself runs on one thread.
"""
import argparse
import re
import shlex
import statistics
import subprocess
import sys
import time
from pathlib import Path

RELEASE_BINARY = Path(__file__).resolve().parent.parent / "target/release/queens"


def timed(command: list[str]) -> tuple[float, str]:
    """The seconds that a command takes, and what it prints."""
    started = time.perf_counter()
    try:
        ran = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        sys.exit(f"cannot run {command[0]}: {error}")
    seconds = time.perf_counter() - started
    if ran.returncode != 0:
        sys.exit(f"{shlex.join(command)} ended with status {ran.returncode}: {ran.stderr[:300]}")
    return seconds, ran.stdout


def race(programs: dict[str, list[str]], size: int, rounds: int) -> dict[str, list[float]]:
    """Each program's times. The first gives the count, and itself checks it against the published."""
    times: dict[str, list[float]] = {name: [] for name in programs}
    count = None
    for _ in range(rounds):
        for name, words in programs.items():
            seconds, output = timed([word.replace("{n}", str(size)) for word in words])
            count = count or output.strip()
            if count not in re.findall(r"\d+", re.sub(r"(?<=\d)[,'](?=\d{3})", "", output)):
                sys.exit(f"{name} did not print {count} for N = {size}: {output[:300]!r}")
            times[name].append(seconds)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sizes", metavar="N", type=int, nargs="*", default=[14, 15, 16])
    parser.add_argument("--peer", metavar="NAME=COMMAND", action="append", default=[])
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 1000), metavar="R")
    parser.add_argument("--no-baseline", action="store_true", help="it takes minutes from N = 18")
    parser.add_argument("--queens", default=str(RELEASE_BINARY), metavar="PATH")
    options = parser.parse_args()

    ours = [options.queens, "count", "{n}", "--threads", "1"]
    programs = {"queens": ours}
    if not options.no_baseline:
        programs["backtracking"] = [*ours, "--method", "backtrack"]
    for peer in options.peer:
        name, _, command = peer.partition("=")
        if not command.strip() or name in programs:
            parser.error(f"--peer {peer!r} is not NAME=COMMAND with a new name")
        programs[name] = [word.replace("{queens}", options.queens) for word in shlex.split(command)]

    print(f"{'N':>2}  {'program':<14}{'median s':>10}{'ratio':>9}  range of ratios")
    for size in options.sizes:
        times = race(programs, size, options.rounds)
        for name, seconds in times.items():
            ratios = [theirs / ours for theirs, ours in zip(seconds, times["queens"])]
            figures = f"{statistics.median(seconds):>10.3f}{statistics.median(ratios):>9.3f}"
            print(f"{size:>2}  {name:<14}{figures}  {min(ratios):.3f} to {max(ratios):.3f}", flush=True)


if __name__ == "__main__":
    main()
