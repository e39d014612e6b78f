#!/usr/bin/env python3
"""Measures what journals cost. Needs `cargo build --release` first.

    benches/journal.py overhead [N] [PAIRS]   processor time with a journal over that without
    benches/journal.py shards [N] [K]         how evenly K shards share the processor time
    benches/journal.py repeats [N] [K]        what K shards add to one run, and what was projected
    benches/journal.py merge                  a merge of 2^22 records against `wc -l` on them
"""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

QUEENS = os.environ.get("QUEENS", "target/release/queens")


def run(*command: object) -> tuple[str, float, float]:
    """The output, the processor seconds and the elapsed seconds."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    output = subprocess.run(list(map(str, command)), capture_output=True, text=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, sum(after[:2]) - sum(before[:2]), time.perf_counter() - started


def overhead(folder: Path, size: str = "21", pairs: str = "3") -> None:
    ratios = []
    for pair in range(int(pairs)):
        flags = [[], ["--journal", folder / f"{pair}.journal"]]
        order = (0, 1) if pair % 2 == 0 else (1, 0)
        runs = {kind: run(QUEENS, "count", size, *flags[kind]) for kind in order}
        assert runs[0][0] == runs[1][0] != ""
        ratios.append([runs[1][figure] / runs[0][figure] for figure in (1, 2)])
        print("processor %.3f, elapsed %.3f" % tuple(ratios[-1]), flush=True)
    print("medians: processor %.3f, elapsed %.3f" % tuple(map(statistics.median, zip(*ratios))))


def shards(folder: Path, size: str = "22", count: str = "16") -> None:
    """All the shards run at once, so that whatever else the machine does slows them alike."""

    def start(index: int) -> subprocess.Popen:
        flags = ["--shard", f"{index}/{count}", "--journal", folder / f"{index}.journal"]
        command = [QUEENS, "count", size, "--threads", "1", *flags]
        return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    children = [start(index) for index in range(int(count))]
    times = [sum(os.wait4(child.pid, 0)[2][:2]) for child in children]
    assert run(QUEENS, "merge", folder)[0], "the shards must give the published total"
    mean = statistics.mean(times)
    print("processor seconds:", *(f"{each:.2f}" for each in times), f"= {sum(times):.1f}")
    print(f"from {min(times) / mean - 1:+.1%} to {max(times) / mean - 1:+.1%} of an even share")


def repeats(folder: Path, size: str = "21", count: str = "16") -> None:
    """One thread throughout, and the shards one after another, as they would run on K machines."""
    counter = [QUEENS, "count", size, "--threads", "1"]
    estimate = json.loads(run(*counter, "--estimate", "--shards", count, "--json")[0])
    total, single, _ = run(*counter)
    flags = (["--shard", f"{i}/{count}", "--journal", folder / f"{i}.journal"] for i in range(int(count)))
    sharded = sum(run(*counter, *each)[1] for each in flags)
    assert run(QUEENS, "merge", folder)[0] == total != ""
    projected = estimate["sharded_core_seconds"] / estimate["core_seconds"]
    print(f"processor seconds: {single:.1f} in one run, {sharded:.1f} in {count} shards")
    print(f"measured {sharded / single - 1:+.0%}, projected {projected - 1:+.0%}")


def merge(folder: Path) -> None:
    """Made-up records for N = 32, less one piece so that they give no total."""
    records, files = 2**22, [folder / f"{index}.journal" for index in range(64)]
    run(QUEENS, "count", 32, "--journal", files[0], "--shard", "1/4000000000", "--scheme", 1)
    header = files[0].read_text()
    pieces = int(header.split()[4].removeprefix("pieces=")) - 1
    for index, file in enumerate(files):
        numbers = (number % pieces for number in range(index, records, len(files)))
        bodies = (f"{piece} {10**16 + piece} avx512 61000000" for piece in numbers)
        lines = (f"{b} {zlib.crc32(f'n=32 scheme=1 {b}'.encode()):08x}\n" for b in bodies)
        file.write_text(header + "".join(lines))
    output, processor, elapsed = run(QUEENS, "merge", folder, "--json")
    summary = json.loads(output)
    assert (summary["recorded"], summary["repeats"]) == (pieces, records - pieces)
    baseline = run("wc", "-l", *files)[1]
    print(f"{elapsed:.1f} s elapsed, {processor:.1f} s of processor time")
    print(f"that is {processor / baseline:.0f} times the processor time of wc -l")


if __name__ == "__main__":
    benchmarks = {benchmark.__name__: benchmark for benchmark in (overhead, shards, repeats, merge)}
    if len(sys.argv) < 2 or sys.argv[1] not in benchmarks:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory(dir=".") as scratch:
        benchmarks[sys.argv[1]](Path(scratch), *sys.argv[2:])
