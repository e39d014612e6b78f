//! Verdicts under each task, and for a puzzle.

use super::*;
use crate::Board;

fn judged(task: Task, size: u32, output: &str) -> Diagnosis {
    Diagnoser::output(size, output.as_bytes()).task(task).run().unwrap()
}

#[test]
fn boards_and_a_total_each_serve_their_own_task() {
    let boards = rows(&solutions(4));
    for (output, all, count) in
        [(&boards[..], true, false), ("2\n", false, true), (&format!("{boards}2\n"), true, true)]
    {
        assert_eq!(judged(Task::All, 4, output).is_correct(), all, "{output}");
        assert_eq!(judged(Task::Count, 4, output).is_correct(), count, "{output}");
    }
}

#[test]
fn with_no_task_any_job_will_do() {
    use Verdict::{Correct, Unjudged, Wrong};
    let all = solutions(7);
    let corner: Vec<_> = all.iter().filter(|it| it[0] == 0).cloned().collect();
    for (output, expected, job) in [
        (rows(&all), Correct, Some(Task::All)),
        (format!("{}40", rows(&all[..3])), Correct, Some(Task::Count)),
        (rows(&all[5..6]), Correct, Some(Task::One)),
        (format!("[0, 0, 0, 1, 1, 1, 2]\n{}", rows(&all[..1])), Correct, Some(Task::One)),
        (format!("Solution 1: {}", rows(&all[..1])), Correct, Some(Task::One)),
        (format!("{}Total: 1", rows(&all[..1])), Wrong, Some(Task::All)),
        (rows(&previous_row_only(7)) + &rows(&all[..1]), Wrong, Some(Task::All)),
        (rows(&all[..1]).repeat(40), Wrong, Some(Task::All)),
        (rows(&all[..3]), Unjudged, None),
        (rows(&corner), Unjudged, None),
    ] {
        let diagnosis = verdict(7, &output);
        assert_eq!((diagnosis.verdict(), diagnosis.job()), (expected, job), "{output}");
    }
    let old_default = Tasks::from_iter([Task::All, Task::Count]);
    for output in [rows(&all[..1]), rows(&all[..3])] {
        let mut diagnoser = Diagnoser::output(7, output.as_bytes()).task(old_default);
        assert_eq!(diagnoser.verdict().unwrap().verdict(), Wrong);
    }
}

#[test]
fn the_last_board_is_the_one_solution() {
    let grid = "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n";
    for (output, is_right) in [
        ("1 3 0 2\n", true),
        (grid, true),
        (&format!("step 1: [0, 1, 2, 3] conflicts=4\nFinal board:\n{grid}Time: 3 ms\n"), true),
        ("0 0 0 0\n0 2 0 0\n2 0 3 1\n", true),
        ("Enter N: . Q . .\n. . . Q\nQ . . .\n. . Q .\n", true),
        ("1 3 0 2\n0 1 2 3\n", false),
        ("No solution\n", false),
        ("", false),
    ] {
        assert_eq!(judged(Task::One, 4, output).is_correct(), is_right, "{output}");
    }
    assert!(!judged(Task::One, 5, ".Q..\n...Q\nQ...\n..Q.\n").is_correct());
}

#[test]
fn where_there_is_no_solution_any_way_to_say_so_is_right() {
    for output in ["", "-1\n", "Enter N: ", "无解\n", "step 1: [0, 1, 2]\nGave up\n"] {
        assert!(judged(Task::One, 3, output).is_correct(), "{output}");
    }
    assert!(!judged(Task::One, 3, "0 1 2\n").is_correct());
}

#[test]
fn a_puzzle_narrows_the_solutions() {
    let given = Board::new(5).unwrap().with_queens([(0, 0)]).unwrap();
    let blocked = Board::new(5).unwrap().with_blocked((1..5).map(|column| (0, column))).unwrap();
    let all = solutions(5);
    for puzzle in [given, blocked] {
        let judged = |size, boards| {
            Diagnoser::output(size, rows(boards).as_bytes()).puzzle(puzzle.clone()).run()
        };
        assert!(judged(5, &all[..2]).unwrap().is_correct());
        let ignored = judged(5, &all).unwrap();
        assert_eq!((ignored.invalid, ids(&ignored)), (8, vec!["puzzle-ignored"]));
        assert!(matches!(judged(6, &[]), Err(DiagnoseError::PuzzleSize(6, 5))));
    }
}

#[test]
fn a_right_answer_to_another_task_has_no_mistake_in_its_search() {
    for (task, output) in [
        (Task::All, "1 3 0 2\nTotal: 2\n"),
        (Task::All, "2\n"),
        (Task::Count, "1 3 0 2\n2 0 3 1\n"),
    ] {
        let diagnosis = judged(task, 4, output);
        assert!(!diagnosis.is_correct() && diagnosis.likely.is_empty(), "{output}");
        assert!(diagnosis.conclusion.is_none(), "{output}");
    }
}
