//! Which mistakes are named, which are not, and what is said in their place.

use super::*;
use crate::Language::Chinese;

fn columns(example: &Example) -> Vec<u32> {
    example.board.columns().unwrap()
}

fn examine_up_to(last: u32, program: impl Fn(u32) -> String) -> Diagnosis {
    Diagnoser::function(true, |size| Ok(Execution::new(program(size))))
        .sizes(1..=last)
        .run()
        .unwrap()
}

#[test]
fn the_known_counts_name_their_mistakes() {
    for (id, size, count) in [
        ("one-diagonal", 7, 405),
        ("no-column-check", 5, 125),
        ("first-row-skipped", 5, 60),
        ("and-for-or", 5, 3125),
    ] {
        assert!(ids(&Diagnoser::count(size, count).run().unwrap()).contains(&id), "{id}");
    }
}

#[test]
fn the_smallest_board_is_one_that_the_program_prints() {
    for (checked, first) in [(-1, [0, 1]), (1, [1, 0])] {
        let faulty = |size| arrays(size, |rows, columns| columns == 0 || columns == checked * rows);
        let whole = examine_up_to(5, |size| rows(&faulty(size)));
        for diagnosis in [diagnose(5, &rows(&faulty(5))).unwrap(), whole] {
            assert_eq!(ids(&diagnosis), ["one-diagonal"]);
            assert_eq!(columns(&diagnosis.likely[0].example), first);
        }
    }
}

#[test]
fn a_report_draws_each_board_once() {
    let faulty = arrays(5, |rows, columns| columns == 0 || (rows, columns.abs()) == (1, 1));
    let diagnosis = diagnose(5, &rows(&faulty)).unwrap();
    assert_eq!(diagnosis.likely[0].example.board, diagnosis.examples[0].board);
    for is_mistake_first in [false, true] {
        let parts = diagnosis.arranged(crate::Language::English.into(), is_mistake_first).parts;
        let is_figure = |it: &Part| matches!(it, Part::Figure(..));
        assert_eq!(parts.iter().filter(|it| is_figure(it)).count(), diagnosis.examples.len());
        let heading = parts.iter().position(|it| matches!(it, Part::Heading(_)));
        assert_eq!(heading < parts.iter().position(is_figure), is_mistake_first);
    }
}

#[test]
fn a_tiny_size_rules_a_mistake_out() {
    let faulty = |size| arrays(size, |_, columns| columns == 0);
    let diagnosis =
        examine_up_to(5, |size| rows(&if size < 4 { solutions(size) } else { faulty(size) }));
    assert_eq!((diagnosis.size, ids(&diagnosis)), (4, vec![]));
    assert!(says(&diagnosis, "special cases"));
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn two_slips_are_named_together() {
    let faulty = arrays(5, |rows, columns| (rows, columns.abs()) == (1, 1));
    let diagnosis = diagnose(5, &rows(&faulty)).unwrap();
    assert_eq!(ids(&diagnosis), ["previous-row-only", "no-column-check"]);
    assert!(diagnosis.together);
}

#[test]
fn a_slip_in_the_counter_shows_in_the_total() {
    let diagnosis = diagnose(6, &format!("{}Total: 5\n", rows(&solutions(6)))).unwrap();
    assert_eq!(ids(&diagnosis), ["counter-off-by-one"]);
    assert!(diagnosis.likely[0].exposure(English).contains("comes out as 2, not 1"));
}

#[test]
fn right_boards_above_a_large_total_are_not_passed() {
    let total = |size| (1..=size).product::<u32>();
    let run =
        |size| Ok(Execution::new(format!("{}Total: {}", rows(&solutions(size)), total(size))));
    let diagnosis = Diagnoser::function(true, run).sizes(1..=6).verdict().unwrap();
    assert_eq!(diagnosis.verdict(), Verdict::Unjudged);
}

#[test]
fn boards_of_a_neighbouring_size_are_judged() {
    let one_short = diagnose(4, "0 3 1\n1 3 0\n2 0 3\n3 0 2\n").unwrap();
    assert_eq!(ids(&one_short), ["ends-one-row-early"]);
    let as_grids = "Q...\n...Q\n.Q..\n\n.Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n\n...Q\nQ...\n..Q.\n";
    assert_eq!(ids(&diagnose(4, as_grids).unwrap()), ["ends-one-row-early"]);
    assert_eq!(ids(&diagnose(6, &rows(&solutions(5))).unwrap()), ["wrong-size"]);
    assert!(diagnose(8, &rows(&solutions(5))).is_err());
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_guessed_size_gives_way_to_the_one_that_a_slip_explains() {
    let early = rows(&arrays_of_width(7, 8, |rows, columns| columns == 0 || columns.abs() == rows));
    assert_eq!(Diagnoser::output(None, early.as_bytes()).verdict().unwrap().size, 8);
    let diagnosis = Diagnoser::output(None, early.as_bytes()).run().unwrap();
    assert_eq!(
        (diagnosis.size, diagnosis.boards, ids(&diagnosis)),
        (8, 312, vec!["ends-one-row-early"])
    );
    assert!(says(&diagnosis, "N = 8 is a guess"));
}

#[test]
fn an_output_that_fits_nothing_gets_evidence() {
    let mut boards = solutions(6);
    boards.insert(1, vec![1, 4, 0, 5, 3, 2]);
    let diagnosis = diagnose(6, &rows(&boards)).unwrap();
    let evidence = diagnosis.report(English).to_text();
    assert!(diagnosis.likely.is_empty() && evidence.contains("a / diagonal"), "{evidence}");
    assert!(evidence.contains("it takes (5, 2), which (4, 3) attacks"), "{evidence}");
    assert!(diagnosis.evidence.iter().all(|it| !it.sentence(Chinese).is_ascii()));
}

#[test]
fn a_queen_past_the_end_of_its_row_is_an_extra_column() {
    let clashes = |rows: i32, columns: i32| columns == 0 || columns.abs() == rows;
    let row = |&it: &u32| format!("{:.<4}\n", format!("{}Q", ".".repeat(it as usize)));
    let boards = arrays_of_width(4, 5, clashes);
    let grids: String =
        boards.iter().flat_map(|it| it.iter().map(row).chain(["\n".into()])).collect();
    assert_eq!(ids(&diagnose(4, &grids).unwrap()), ["extra-column"]);

    for first_row in [0, 1] {
        let pairs = |it: &Vec<u32>| format!("{:?}\n", (first_row..).zip(it).collect::<Vec<_>>());
        let diagnosis = diagnose(4, &boards.iter().map(pairs).collect::<String>()).unwrap();
        assert_eq!(ids(&diagnosis), ["extra-column"]);
    }

    // For N = 1 the extra column looks like a total.
    let bare = |size| rows(&arrays_of_width(size, size + 1, clashes)).replace(['[', ']', ','], "");
    assert_eq!(ids(&examine_up_to(5, bare)), ["extra-column"]);
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn boards_that_come_out_empty_are_not_correct() {
    let labelled = diagnose(4, "Solution 1: []\nSolution 2: []\nTotal: 2\n").unwrap();
    assert_eq!(ids(&labelled), ["shared-board"]);
    for board in ["\n\n", "==========\n"] {
        let output = format!("{}Solutions: 92\n", board.repeat(92));
        assert!(matches!(diagnose(8, &output), Err(DiagnoseError::Unjudged(_))));
        let is_right =
            |task| Diagnoser::output(8, output.as_bytes()).task(task).run().unwrap().is_correct();
        assert_eq!([Task::Count, Task::All].map(is_right), [true, false]);
    }
    assert!(diagnose(8, &format!("{}92\n", "\n".repeat(50))).unwrap().is_correct());
}
