"""Long calls leave Python alive: other threads run, progress is told, and Ctrl-C ends them."""

import _thread
import threading
import time

import pytest

import queens_rs as queens


def chequer(n):
    """These tiles leave no solution, and every search is slow to find that out."""
    return [(r, c) for r in range(n) for c in range(n) if (r // 5 + c // 5) % 2]


def is_idle():
    used = time.process_time()
    time.sleep(0.2)
    return time.process_time() - used < 0.002


LONG = {
    "count": lambda **settings: queens.count(24, **settings),
    "next": lambda **settings: next(queens.solutions(30, blocked=chequer(30), **settings)),
    "list": lambda **settings: sum(1 for _ in queens.solutions(24, **settings)),
    "solve": lambda **settings: queens.solve(50_000_000, seed=1, **settings),
    "generate": lambda **settings: queens.generate(100, count=10_000, **settings),
    "trials": lambda **settings: queens.trials("genetic", 50, count=10**6, **settings),
    "diagnose": lambda **settings: queens.diagnose(1234567, n=16, **settings),
}


WITHOUT_PROGRESS = {
    "learn": lambda: queens.learn("forward-checking", 30, all=True, max_steps=10**15),
    "check_many": lambda: queens.check_many(["a1 b3 " * 1000] * 10**6, n=8),
}


@pytest.mark.parametrize("name", [*LONG, *WITHOUT_PROGRESS])
def test_ctrl_c_stops_the_work(name):
    # The timer is Python code, so it can fire only if the call has let go of the GIL.
    timer = threading.Timer(0.2, _thread.interrupt_main)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            {**LONG, **WITHOUT_PROGRESS}[name]()
    finally:
        timer.cancel()
    assert any(is_idle() for _ in range(300)), "threads are still at work"


@pytest.mark.parametrize("name", LONG)
def test_progress_comes_on_the_callers_thread_and_may_stop_the_work(name):
    def progress(done):
        assert done is None or 0 <= done < 1
        raise LookupError(threading.get_ident())

    with pytest.raises(LookupError, match=str(threading.get_ident())):
        LONG[name](progress=progress, threads=1)


def test_progress_ends_at_one():
    for call in (queens.count, queens.solve, lambda n, **it: list(queens.solutions(n, **it))):
        told = []
        call(8, progress=told.append)
        assert told[-1] == 1


@pytest.mark.parametrize("name", ["count", "solve"])
def test_a_time_limit_is_no_proof(name):
    with pytest.raises(TimeoutError):
        LONG[name](time_limit=0.1)
