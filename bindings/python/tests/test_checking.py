"""Checking answers to puzzles, alone and in bulk, and sending the results between processes."""

import copy
import itertools
import multiprocessing
import pickle

import numpy as np
import pandas as pd
import pytest

import queens_rs as queens

RIGHT, WRONG = [1, 3, 0, 2], [0, 1, 2, 3]
GRID = [list(row) for row in [".Q..", "...Q", "Q...", "..Q."]]


def is_solution(columns):
    lines = [columns, *([c + k * r for r, c in enumerate(columns)] for k in (1, -1))]
    return all(len(set(line)) == len(columns) for line in lines)


@pytest.mark.parametrize(
    "table",
    [
        pd.DataFrame(np.eye(4, dtype=int)[RIGHT]),
        pd.DataFrame(np.eye(4, dtype=bool)[RIGHT], index=[4, 3, 2, 1], columns=list("abcd")),
        pd.DataFrame(GRID),
        pd.DataFrame({"row": range(4), "column": RIGHT}),
        pd.DataFrame([RIGHT]),
        pd.DataFrame({"column": RIGHT}),
        pd.DataFrame(GRID, dtype=object).replace(".", np.nan).fillna(0),
        pd.Series(RIGHT),
    ],
)
def test_a_table_is_read_by_its_cells(table):
    assert queens.Board(table) == queens.Board(RIGHT) and queens.check(table)


def test_an_empty_cell_is_not_guessed_at():
    with pytest.raises(ValueError, match="fillna"):
        queens.check(pd.DataFrame(GRID).replace(".", np.nan))


def test_a_table_can_hold_squares_or_many_boards():
    mask = pd.DataFrame(np.eye(4, dtype=bool))
    assert queens.Board(4, blocked=mask).blocked == [(0, 0), (1, 1), (2, 2), (3, 3)]
    assert list(map(bool, queens.check_many(pd.DataFrame([RIGHT, WRONG])))) == [True, False]
    assert list(map(bool, queens.check_many(pd.Series(["1302", "0123"])))) == [True, False]


class Labelled:
    """Like a table, it goes through its labels, and these happen to be a solution."""

    def __iter__(self):
        return iter(RIGHT)


@pytest.mark.parametrize(
    "call",
    [
        queens.check,
        queens.check_many,
        queens.Board,
        queens.Solution,
        lambda it: queens.check([it]),
        lambda it: queens.count(8, blocked=it),
    ],
)
def test_what_may_not_go_through_its_rows_is_refused(call):
    with pytest.raises(TypeError, match="Labelled"):
        call(Labelled())


def test_a_table_as_a_dictionary_is_refused():
    table = pd.DataFrame(np.eye(4, dtype=int)[RIGHT])
    for form in ("dict", "list", "series"):
        with pytest.raises((TypeError, ValueError)):
            queens.check(table.to_dict(form))


def outcome(call, *arguments, **settings):
    try:
        return call(*arguments, **settings)
    except ValueError as error:
        return str(error)


@pytest.mark.parametrize("base", [None, 0, 1])
def test_the_short_way_to_a_board_agrees_with_the_reader(base):
    short = (itertools.product(range(-1, n + 2), repeat=n) for n in range(1, 5))
    from_zero = ((0, *rest) for n in (5, 6, 7) for rest in itertools.permutations(range(1, n)))
    for numbers in map(list, itertools.chain(*short, from_zero)):
        texts = [separator.join(map(str, numbers)) for separator in (" ", ",", ", ", " ,")]
        pairs = [(numbers, str(numbers)), *((it, it) for it in [*texts, f"{numbers}\n"])]
        for (value, text), n in itertools.product(pairs, (None, len(numbers))):
            # Bytes always go to the reader.
            read = outcome(queens.Board, text.encode(), n=n, base=base)
            assert outcome(queens.Board, value, n=n, base=base) == read, (value, n)
    for text in ("0,1 1,3 2,0 3,2", "0100 0001 1000 0010", "1 3 0 2\n2 0 3 1", "1 3 0 +2"):
        assert outcome(queens.Board, text) == outcome(queens.Board, text.encode())


def test_an_answer_must_keep_to_its_puzzle():
    assert queens.check(RIGHT, queens="b4", blocked="a4")
    verdict = queens.check(RIGHT, queens="c4", blocked="d3")
    assert (bool(verdict), verdict.missing_given, verdict.on_blocked) == (False, [(0, 2)], [(1, 3)])
    assert len(verdict.reasons) == 2 and verdict.board.blocked == [(1, 3)]
    assert verdict == queens.check("1302", puzzle=queens.Board(4, queens="c4", blocked="d3"))
    with pytest.raises(ValueError, match="8"):
        queens.check(RIGHT, puzzle=queens.Board(8))


def test_many_boards_get_the_verdicts_of_a_plain_loop():
    boards = [list(it) for it in itertools.product(range(5), repeat=5)]
    expected = list(map(is_solution, boards))
    array = np.array(boards)
    texts = [" ".join(map(str, board)) for board in boards]
    for form in (boards, iter(boards), texts, array, array.astype(np.uint8) + 1, array * 1.0):
        assert list(map(bool, queens.check_many(form, n=5))) == expected
    assert list(map(bool, queens.check_many(np.asfortranarray(array)))) == expected
    assert queens.check_many(array[-99:]) == [queens.check(board) for board in boards[-99:]]
    assert queens.check_many([]) == queens.check_many(np.zeros((0, 8), dtype=int)) == []


def test_a_board_that_cannot_be_read_costs_only_itself():
    bad = ["I give up", None, [0, 1, 9], 1302, "\udc80", [1.5], "2 4 1 3 0"]
    first, *errors, last = queens.check_many([RIGHT, *bad, np.eye(4)[RIGHT]], n=4)
    assert first and last and len(errors) == len(bad)
    assert all(isinstance(error, queens.Unreadable) and str(error) for error in errors)
    assert not any(errors)
    results = queens.check_many(np.array([[0, -5, 2, 3], RIGHT, [0, 1, 2, 2**62]]))
    assert [type(it) for it in results] == [queens.Unreadable, queens.Verdict, queens.Unreadable]


def test_many_answers_to_one_puzzle_or_each_to_its_own():
    answers = [RIGHT, [2, 0, 3, 1], [1, 3, 0, 2, 4], RIGHT]
    results = queens.check_many(answers, queens=iter([(0, 1)]), blocked="a1")
    assert list(map(bool, results)) == [True, False, True, True]
    puzzles = queens.generate(8, count=20, seed=1)
    solutions = [queens.solve(puzzle) for puzzle in puzzles]
    assert all(queens.check_many(solutions, puzzles=puzzles))
    results = queens.check_many(np.array([solutions[0]] * 20), puzzles=puzzles)
    assert list(map(bool, results)) == [it == solutions[0] for it in solutions]
    assert isinstance(queens.check_many([RIGHT], puzzles=[8])[0], queens.Unreadable)


@pytest.mark.parametrize(
    ("error", "words", "arguments"),
    [
        (TypeError, "str", {"boards": "1 3 0 2"}),
        (TypeError, "dict", {"boards": {0: RIGHT}}),
        (ValueError, "1 boards, but 2", {"boards": [RIGHT], "puzzles": [4, 4]}),
        (ValueError, "rubbish", {"boards": [RIGHT], "queens": "rubbish"}),
        (ValueError, "base", {"boards": [RIGHT], "base": 2}),
    ],
)
def test_the_callers_own_mistakes_are_raised(error, words, arguments):
    with pytest.raises(error, match=words):
        queens.check_many(**arguments)


BARRED = queens.Board("n = 6\nnumdiags = 2\ndiags = [[5, 0], [2, 1]]")


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
@pytest.mark.parametrize(
    "value",
    [
        queens.Board(8, queens="a1 b2", blocked="c5"),
        BARRED,
        queens.Board(10**9),
        queens.solve(8, queens="d8", blocked="a1"),
        queens.check(WRONG, queens="b4", blocked="a4", lang="zh"),
        queens.check(RIGHT),
        queens.learn("min-conflicts"),
        queens.trials("hill-climbing", count=5),
    ],
)
def test_results_can_be_pickled(value, protocol):
    again = pickle.loads(pickle.dumps(value, protocol))
    assert again == value == copy.deepcopy(value) and repr(again) == repr(value)
    if isinstance(value, queens.Solution):
        assert queens.Board(again) == queens.Board(value)


def test_a_pickle_holds_a_shared_puzzle_once():
    blocked = [(0, column) for column in range(100, 1000)]
    results = queens.check_many(["a1"] * 100, n=1000, blocked=blocked)
    assert len(pickle.dumps(results)) < 2 * len(pickle.dumps(results[0]))


def test_other_processes_take_puzzles_and_give_verdicts():
    puzzles = queens.generate(8, count=4, seed=2)
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        solutions = pool.map(queens.solve, puzzles)
        (good, bad), *_ = pool.map(queens.check_many, [[solutions[0], "?"]])
    assert solutions == list(map(queens.solve, puzzles))
    assert good and isinstance(bad, queens.Unreadable) and not bad
