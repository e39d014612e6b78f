"""What cannot fit in memory raises MemoryError, and Python lives on."""

import os
import subprocess
import sys

import pytest

import queens_rs as queens

UNDER_A_LIMIT = """
import pickle, resource
import numpy as np
import queens_rs as queens

solution = queens.solve(5_000_000, threads=1)
board = queens.Board(solution)
array = np.zeros((2_000_000, 8), dtype=np.uint8)
with open("/proc/self/statm") as pages:
    used = int(pages.read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 30_000_000, resource.RLIM_INFINITY))
for call in (
    "queens.solve(10**9)",
    "queens.solve(10**9, seed=1)",
    "queens.why_unsolvable(10**8, queens='a1')",
    "queens.check('a1', n=10**9)",
    "queens.check_many(array)",
    "queens.check(solution)",
    "queens.Board(board, blocked='a1')",
    "queens.Board(4000, queens='a1').to_text('grid')",
    "queens.Board(8).to_png(8000)",
    "board.to_text()",
    "board.queens",
    "list(solution)",
    "solution[:]",
    "pickle.dumps(solution)",
    "pickle.dumps(board)",
):
    try:
        eval(call)
        print("no MemoryError from", call)
    except MemoryError:
        pass
print(queens.check([1, 3, 0, 2]).is_valid)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's limit on address space")
def test_under_a_limit_on_the_process():
    ran = subprocess.run([sys.executable, "-c", UNDER_A_LIMIT], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (0, "True\n"), ran.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="it needs the size of the machine's memory")
def test_the_system_may_promise_more_than_is_free():
    with open("/proc/meminfo") as lines:
        swap = next(int(line.split()[1]) * 1024 for line in lines if line.startswith("SwapTotal"))
    everything = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") + swap
    with pytest.raises(MemoryError, match="MB"):
        queens._native.afford(everything - 2**20, 1)
