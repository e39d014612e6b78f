"""Puzzles and the five methods, against the command."""

import json
import subprocess
import sys

import numpy as np
import pytest

import queens_rs as queens


def command(line):
    arguments = [sys.executable, "-m", "queens_rs", *line.split(), "--json", "--lang", "en"]
    ran = subprocess.run(arguments, capture_output=True, text=True)
    return [json.loads(line) for line in ran.stdout.splitlines()]


@pytest.mark.parametrize("n", [8, 20])
def test_a_seed_gives_the_commands_puzzles(n):
    expected = command(f"generate {n} --count 5 --seed 7")
    puzzles = queens.generate(n, count=5, seed=7)
    assert puzzles == [queens.Board(n, queens=it["queens"]) for it in expected]
    assert [queens.solve(it) for it in puzzles] == [it["solution"] for it in expected]
    assert queens.generate(n, count=9) != queens.generate(n, count=9)


METHODS = [
    ("forward-checking", {"fewest_first": True, "all": True}, "--fewest-first --all"),
    ("min-conflicts", {"greedy_start": True}, "--greedy-start"),
    ("hill-climbing", {"sideways": np.int64(3), "restarts": 1}, "--sideways 3 --restarts 1"),
    ("simulated-annealing", {"temperature": 2, "cooling": 0.9}, "--temperature 2 --cooling 0.9"),
    ("genetic", {"population": 6, "max_steps": 3}, "--population 6 --max-steps 3"),
]


@pytest.mark.parametrize(("method", "settings", "flags"), METHODS)
def test_a_run_takes_the_commands_steps(method, settings, flags):
    *steps, ending = command(f"learn {method} 6 --seed 5 --steps {flags}")
    told = []
    run = queens.learn(method, 6, seed=5, on_step=told.append, **settings)
    assert [(it["sentence"], it["steps"]) for it in told] == [
        (it["sentence"], int(it["steps"])) for it in steps
    ]
    assert (bool(run), run.solution, str(run)) == tuple(
        ending[field] for field in ("solved", "solution", "sentence")
    )
    assert run.board == queens.Board(6, queens=ending["queens"])
    assert run.comparisons == int(ending["comparisons"]) and run.settings == ending["settings"]
    assert run == queens.learn(method, 6, seed=5, **settings)


@pytest.mark.parametrize(("method", "settings", "flags"), METHODS)
def test_trials_come_to_the_commands_figures(method, settings, flags):
    (expected,) = command(f"learn {method} 6 --seed 5 --trials 30 {flags}")
    trials = queens.trials(method, 6, count=30, seed=5, threads=3, **settings)
    assert {field: getattr(trials, field) for field in expected} == expected
    assert "30" in str(trials)


def test_an_exception_at_a_step_ends_the_run():
    with pytest.raises(KeyError, match="mine"):
        queens.learn("forward-checking", 100, on_step=lambda step: step["mine"])
    with pytest.raises(TimeoutError):
        queens.learn("forward-checking", 30, all=True, max_steps=10**15, time_limit=0.1)


@pytest.mark.parametrize(
    ("error", "words", "call"),
    [
        (ValueError, "4 to 100", lambda: queens.generate(3)),
        (ValueError, "only 8", lambda: queens.generate(4, count=9)),
        (ValueError, "limit", lambda: queens.generate(8, count=10**6)),
        (ValueError, "seed", lambda: queens.generate(8, seed=-1)),
        (ValueError, "choose from", lambda: queens.learn("magic")),
        (ValueError, "100", lambda: queens.learn("genetic", 101)),
        (TypeError, "population, mutation", lambda: queens.learn("genetic", sideways=1)),
        (ValueError, "sideways", lambda: queens.learn("hill-climbing", sideways=-1)),
        (ValueError, "mutation", lambda: queens.trials("genetic", mutation=2)),
        (TypeError, "on_step", lambda: queens.learn("genetic", on_step=[])),
        (ValueError, "count", lambda: queens.trials("genetic", count=0)),
    ],
)
def test_bad_arguments_are_named(error, words, call):
    with pytest.raises(error, match=words):
        call()
