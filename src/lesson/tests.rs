//! Diagnoses, checked against outputs that are made here by brute force and not by the models.

mod naming;
mod programs;
mod readings;
mod styles;
mod tasks;

use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::Language::English;

/// Every array in which no pair of queens clashes, given the rows and columns between them.
fn arrays(size: u32, clash: impl Fn(i32, i32) -> bool) -> Vec<Vec<u32>> {
    arrays_of_width(size, size, clash)
}

fn arrays_of_width(size: u32, width: u32, clash: impl Fn(i32, i32) -> bool) -> Vec<Vec<u32>> {
    (0..size).fold(vec![vec![]], |arrays, row| {
        let longer =
            arrays.iter().flat_map(|it| (0..width).map(move |new| [&it[..], &[new]].concat()));
        let apart = |array: &[u32], old: usize| array[row as usize] as i32 - array[old] as i32;
        longer
            .filter(|it| {
                (0..row as usize).all(|old| !clash(row as i32 - old as i32, apart(it, old)))
            })
            .collect()
    })
}

fn solutions(size: u32) -> Vec<Vec<u32>> {
    arrays(size, |rows, columns| columns == 0 || columns.abs() == rows)
}

fn previous_row_only(size: u32) -> Vec<Vec<u32>> {
    arrays(size, |rows, columns| columns == 0 || (rows, columns.abs()) == (1, 1))
}

fn rows(arrays: &[Vec<u32>]) -> String {
    arrays.iter().map(|array| format!("{array:?}\n")).collect()
}

fn grids_by_columns(arrays: &[Vec<u32>]) -> String {
    let grid = |array: &Vec<u32>| -> String {
        let cell = |row, &queen: &u32| if queen == row { 'Q' } else { '.' };
        let line = |row| array.iter().map(move |queen| cell(row, queen)).chain(['\n']);
        (0..array.len() as u32).flat_map(line).chain(['\n']).collect()
    };
    arrays.iter().map(grid).collect()
}

fn ids(diagnosis: &Diagnosis) -> Vec<&'static str> {
    diagnosis.likely.iter().map(|suspect| suspect.mistake.id()).collect()
}

fn says(diagnosis: &Diagnosis, words: &str) -> bool {
    diagnosis.report(English).to_text().contains(words)
}

/// The verdict on a text, whichever it is, with no search for the mistake.
fn verdict(size: impl Into<Option<u32>>, text: &str) -> Diagnosis {
    Diagnoser::output(size, text.as_bytes()).verdict().unwrap()
}

fn examine(program: impl Fn(u32) -> Execution) -> Diagnosis {
    Diagnoser::function(true, |size| Ok(program(size))).run().unwrap()
}

#[test]
fn each_kind_of_flaw_is_counted_and_shown() {
    let output = "1 3 5 0 2 4\n0 1 2 3 4 5\n1 3 5 0 2 4\n0 1 2 3 4 5\n4 2 0 5 3 1\n1 3 5 0 2 4\n";
    let diagnosis = diagnose(6, output).unwrap();
    assert_eq!((diagnosis.invalid, diagnosis.duplicates, diagnosis.missing), (1, 3, 2));
    let shown: Vec<_> = diagnosis.examples.iter().map(|it| (it.flaw, it.line, it.times)).collect();
    let repeats = [(Flaw::Repeated, Some(1), 3), (Flaw::Repeated, Some(2), 2)];
    assert_eq!(
        shown,
        [&[(Flaw::Invalid, Some(2), 2)], &repeats[..], &[(Flaw::Missing, None, 0); 2]].concat()
    );
    assert!(diagnosis.examples[0].sentence(English).contains("(0, 0) and (1, 1)"));
    assert_eq!(diagnosis.examples[3].board.columns().unwrap(), [2, 5, 1, 4, 0, 3]);
    assert!(diagnosis.likely.is_empty());
    assert!(says(&diagnosis, "None of the known"));
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_total_excuses_a_sample_but_not_lost_or_bad_boards() {
    let right = solutions(7);
    let with_total = |arrays, total| diagnose(7, &format!("{}{total}\n", rows(arrays))).unwrap();
    assert!(with_total(&right[..3], 40).is_correct());
    assert!(with_total(&right, 40).is_correct());
    assert_eq!(with_total(&right[..39], 40).missing, 1);
    assert_eq!(with_total(&right, 41).findings(English).len(), 2);
    let faulty = previous_row_only(7);
    assert!(!with_total(&faulty[..3], 40).is_correct());
    assert_eq!(ids(&with_total(&faulty[..3], 646)), ["previous-row-only"]);
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_mistake_is_named_for_its_boards_and_not_only_their_number() {
    let mut faulty = previous_row_only(6);
    for output in [rows(&faulty), grids_by_columns(&faulty)] {
        let diagnosis = diagnose(6, &output).unwrap();
        assert_eq!(ids(&diagnosis), ["previous-row-only"]);
        assert_eq!((diagnosis.likely[0].size, diagnosis.likely[0].found), (5, 14));
    }
    faulty[0] = vec![0; 6];
    assert!(diagnose(6, &rows(&faulty)).unwrap().likely.is_empty());
}

#[test]
fn a_shared_board_is_known_whatever_is_left_in_it() {
    for board in ["[-1, -1, -1, -1, -1]", "4 4 4 4 4", "5 5 5 5 5", "[]", &".....\n".repeat(5)] {
        let diagnosis = diagnose(5, &format!("{board}\n").repeat(10)).unwrap();
        assert_eq!((ids(&diagnosis), diagnosis.duplicates), (vec!["shared-board"], 9), "{board}");
    }
}

#[test]
fn queens_off_the_board_are_named() {
    let diagnosis = diagnose(4, "0 2 4 1\n0 2 5 1\n").unwrap();
    assert_eq!((diagnosis.invalid, diagnosis.duplicates), (2, 0));
    assert!(diagnosis.examples[0].sentence(English).contains("(2, 4) is off the board"));
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn thin_evidence_is_called_thin() {
    let nothing = diagnose(6, "").unwrap();
    assert!(nothing.likely.is_empty() && says(&nothing, "Too many"));
    assert!(says(&nothing, "Try N = 1"));
    assert!(says(&Diagnoser::count(8, 2113).run().unwrap(), "same count"));
    assert!(Diagnoser::count(8, 12).run().unwrap_err().to_string().contains("turned and flipped"));
    assert!(diagnose(8, &"hello\n".repeat(9)).is_err());
}

#[test]
fn a_long_diagnosis_can_be_stopped() {
    let polls = AtomicU32::new(0);
    let stop = || polls.fetch_add(1, Ordering::Relaxed) > 3;
    let outcome = Diagnoser::count(12, 10_000_000_000).stop_when(stop).run();
    assert!(matches!(outcome, Err(DiagnoseError::Stopped)));
    let largest = Diagnoser::count(MAX_DIAGNOSED_SIZE, 10_000_000_000).stop_when(|| true).run();
    assert!(matches!(largest, Err(DiagnoseError::Stopped)));
    assert!(matches!(diagnose(17, ""), Err(DiagnoseError::Size(17))));
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn the_search_for_the_mistake_is_bounded_by_work_alone() {
    let found = |effort, threads: usize| {
        let diagnoser =
            Diagnoser::count(10, 14_000).effort(effort).threads(threads.try_into().unwrap());
        diagnoser.run().unwrap().report(English).to_text()
    };
    assert_eq!(found(0.05, 1), found(0.05, 3));
    assert!(found(0.05, 1).contains("take too long to try"));
    assert!(Diagnoser::count(8, 5242).effort(0.0).run().unwrap().likely.is_empty());
}
