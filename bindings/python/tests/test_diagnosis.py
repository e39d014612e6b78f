"""Students' functions, right and wrong, in the forms that students give them."""

import pickle
import sys
import threading

import numpy as np
import pytest

import queens_rs as queens


def search(n, slopes=(-1, 0, 1), placed=()):
    if len(placed) == n:
        yield list(placed)
        return
    row = len(placed)
    for c in range(n):
        if all(c - q != slope * (row - r) for r, q in enumerate(placed) for slope in slopes):
            yield from search(n, slopes, (*placed, c))


def grid(columns):
    return ["." * c + "Q" + "." * (len(columns) - c - 1) for c in columns]


def prints(n=8):
    for columns in search(n):
        print(*columns)


def reuses_its_list(n):
    board = []
    for board[:] in search(n):
        yield board


RIGHT = {
    "generator": search,
    "list": lambda n: list(search(n)),
    "set of tuples": lambda n: set(map(tuple, search(n))),
    "from one": lambda n: [[c + 1 for c in columns] for columns in search(n)],
    "strings": lambda n: [grid(columns) for columns in search(n)],
    "pairs": lambda n: [list(enumerate(columns)) for columns in search(n)],
    "array": lambda n: np.array(list(search(n))),
    "matrices": lambda n: [np.eye(n)[columns] for columns in search(n)],
    "count": lambda n: sum(1 for _ in search(n)),
    "printed": prints,
    "no argument": lambda: prints(),
    "one list": reuses_its_list,
    "chatter": lambda n: print("trying", n, "queens") or list(search(n)),
    "ours": queens.solutions,
}


@pytest.mark.parametrize("name", RIGHT)
def test_right_functions(name, capsys):
    diagnosis = queens.diagnose(RIGHT[name])
    assert diagnosis and diagnosis.likely == [], diagnosis
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("nothing", [None, False, [], -1])
def test_one_solution(nothing):
    assert queens.diagnose(lambda n: next(search(n), nothing), task="one")
    assert not queens.diagnose(lambda n: next(search(n, (0, 1)), nothing), task="one")


def test_with_no_task_any_job_will_do_and_the_report_says_which():
    def first(n):
        return next(search(n), None)

    diagnosis = queens.diagnose(first)
    assert diagnosis.job == "one" and 'pass `task="all"`' in diagnosis.headline
    assert not queens.diagnose(first, task=["all", "count"])
    assert queens.diagnose(search, task="all,count").job == "all"


def test_a_diagnosis_can_be_pickled():
    diagnosis = queens.diagnose(5242, n=8)
    again = pickle.loads(pickle.dumps(diagnosis))
    assert again == diagnosis and str(again) == str(diagnosis) and "<img" in again._repr_html_()


def test_a_mistake_is_named_and_drawn():
    diagnosis = queens.diagnose(lambda n: search(n, (0, 1)))
    assert not diagnosis and diagnosis.likely == ["one-diagonal"]
    assert "[one-diagonal]" in str(diagnosis) and "(Q)" in str(diagnosis)
    assert "<img" in diagnosis._repr_html_()
    assert "改法" in str(queens.diagnose(lambda n: search(n, (0, 1)), lang="zh"))


def test_answers_without_their_function():
    assert queens.diagnose(92, n=8) and queens.diagnose(list(search(6)), n=6)
    assert queens.diagnose(5242, n=8).likely == ["previous-row-only"]
    assert queens.diagnose("0 4 7 5 2 6 1 3", n=8, task="all").details["missing"] == 91
    assert queens.diagnose(18, n=8, queens="d8") and not queens.diagnose(92, n=8, queens="d8")


def test_the_function_runs_on_the_callers_thread_at_the_sizes_asked_for():
    calls = []
    queens.diagnose(lambda n: calls.append((n, threading.get_ident())) or search(n), range(4, 7))
    # The last two show that it keeps nothing from call to call.
    assert calls == [(n, threading.get_ident()) for n in (4, 5, 6, 4, 4)]


def test_a_crash_shows_its_traceback_as_text():
    def crashes(n):
        raise IndexError("<script>")

    diagnosis = queens.diagnose(crashes)
    assert diagnosis.details["failure"] == "crash" and "in crashes" in str(diagnosis)
    assert "_function.py" not in str(diagnosis) and "&lt;script&gt;" in diagnosis._repr_html_()
    assert queens.diagnose(lambda n: sys.exit(3)).details["failure"] == "crash"


def test_endless_functions_are_stopped():
    def spins(n):
        while True:
            pass

    def floods(n):
        while True:
            print("x" * 10**6)

    assert queens.diagnose(spins, time_limit=0.1).details["failure"] == "time-limit"
    assert queens.diagnose(floods, n=4, time_limit=None).details["failure"] == "output-limit"


def test_results_gathered_across_calls_get_advice_and_no_verdict():
    found, total = [], [0]

    def gathers(n):
        found.extend(search(n))
        return found

    def adds_up(n):
        total[0] += len(list(search(n)))
        return total[0]

    for function in (gathers, adds_up):
        with pytest.raises(ValueError, match="global variable"):
            queens.diagnose(function)


@pytest.mark.parametrize(
    ("error", "words", "call"),
    [
        (TypeError, "lambda n", lambda: queens.diagnose(lambda n, row: 0)),
        (TypeError, "result for N", lambda: queens.diagnose(lambda n: object())),
        (TypeError, "n=8", lambda: queens.diagnose(92)),
        (ValueError, "16", lambda: queens.diagnose(search, n=17)),
        (ValueError, "gaps", lambda: queens.diagnose(search, n=range(4, 9, 2))),
        (ValueError, "task", lambda: queens.diagnose(search, task="some")),
    ],
)
def test_bad_input_is_named(error, words, call):
    with pytest.raises(error, match=words):
        call()
