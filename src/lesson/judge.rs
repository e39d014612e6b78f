//! Comparing one answer with the truth.

use super::answer::{Answer, Printed, Seen};
use super::grid::Grid;
use super::message::Message;
use super::{Diagnosis, Example, Flaw};
use crate::board::{Board, Checker, Symmetry};
use crate::notation::{Base, Format};
use crate::search;

/// How many boards of each kind are shown.
const EXAMPLES: usize = 3;

/// The sizes at which a count up to symmetry is quick to find, and unlikely to be a coincidence.
const SIZES_FOR_CLASSES: std::ops::RangeInclusive<u32> = 7..=12;

/// What is wrong with `answer`, though not yet why.
pub(super) fn judge(answer: &Answer) -> Diagnosis {
    let (size, solutions) = (answer.size, true_count(answer.size));
    let boards = answer.in_order();
    let invalid: Vec<_> = boards.iter().filter(|(board, _)| !is_solution(board, size)).collect();
    let valid = (boards.len() - invalid.len()) as u64;
    let missing = if answer.is_sample() { 0 } else { solutions as u64 - valid };

    let example = |flaw, &(board, Seen { line, times, .. }): &(&Printed, Seen)| Example {
        flaw,
        board: board.grid.to_board(size),
        line,
        times,
        stray: board.strays.first().copied(),
    };
    let repeated = boards.iter().filter(|(_, seen)| seen.times > 1);
    let examples = (invalid.iter().take(EXAMPLES).map(|board| example(Flaw::Invalid, board)))
        .chain(repeated.take(EXAMPLES).map(|board| example(Flaw::Repeated, board)))
        .chain(left_out(answer).take(EXAMPLES.min(missing as usize)))
        .collect();

    let mut diagnosis = Diagnosis {
        size,
        solutions,
        boards: answer.printed,
        total: answer.total,
        invalid: invalid.len() as u64,
        duplicates: answer.printed - boards.len() as u64,
        missing,
        examples,
        likely: Vec::new(),
        failure: None,
        error_output: String::new(),
        headline: Message::Correct { size, solutions },
        findings: Vec::new(),
        conclusion: None,
        notes: Vec::new(),
    };
    diagnosis.findings = findings(&diagnosis);
    diagnosis.notes = notes(answer, &diagnosis);
    if !diagnosis.is_correct() {
        diagnosis.headline = Message::Wrong { size, solutions };
    }
    diagnosis
}

fn true_count(size: u32) -> u128 {
    crate::count(size).expect("a diagnosed size can be counted")
}

fn is_solution(board: &Printed, size: u32) -> bool {
    let mut checker = Checker::new(size);
    board.strays.is_empty()
        && (board.grid.queens().zip(0..))
            .all(|(queen, row)| queen.row == row && checker.push(queen.column))
        && checker.is_solution()
}

fn left_out(answer: &Answer) -> impl Iterator<Item = Example> {
    let empty = Grid::default().to_board(answer.size);
    let solutions = search::solutions(&empty).expect("a diagnosed size can be listed");
    solutions.filter_map(|solution| {
        let printed = Printed { grid: Grid::from_columns(solution.columns()), strays: [].into() };
        (!answer.boards.contains_key(&printed)).then(|| Example {
            flaw: Flaw::Missing,
            board: Board::from(&solution),
            line: None,
            times: 0,
            stray: None,
        })
    })
}

fn findings(diagnosis: &Diagnosis) -> Vec<Message> {
    let Diagnosis { solutions, boards, total, invalid, duplicates, missing, .. } = *diagnosis;
    let mut findings = Vec::new();
    if boards == 0 && missing > 0 {
        findings.push(Message::NothingPrinted);
    } else if invalid + duplicates + missing > 0 {
        findings.push(Message::Tally { boards, invalid, duplicates, missing });
    }
    match total {
        Some(total) if total != solutions => {
            let boards_are_right = findings.is_empty() && boards > 0 && solutions == boards.into();
            findings.push(Message::WrongTotal { total, solutions });
            findings.extend(boards_are_right.then_some(Message::OnlyTheCounter));
        }
        _ => {}
    }
    findings
}

fn notes(answer: &Answer, diagnosis: &Diagnosis) -> Vec<Message> {
    let mut notes = Vec::new();
    if answer.is_sample() && answer.printed > 0 {
        notes.push(Message::Sample(answer.printed));
    }
    if diagnosis.is_correct() && !answer.is_ascending(Symmetry::Identity) {
        let by_columns = answer.is_ascending(Symmetry::Transpose);
        notes.push(if by_columns { Message::ByColumns } else { Message::OtherOrder });
    }
    if answer.printed > 0 {
        let format = answer.summary.format.filter(|&format| format != Format::Row);
        notes.extend(format.map(Message::OtherNotation));
        notes.extend((answer.summary.base == Some(Base::One)).then_some(Message::BaseOne));
    }
    if answer.summary.skipped_lines > u64::from(answer.total.is_some()) {
        notes.push(Message::SkippedLines(answer.summary.skipped_lines));
    }
    if diagnosis.invalid + diagnosis.duplicates == 0 && counts_classes(answer) {
        notes.push(Message::UpToSymmetry(answer.claimed()));
    }
    notes
}

fn counts_classes(answer: &Answer) -> bool {
    SIZES_FOR_CLASSES.contains(&answer.size)
        && search::unique_solutions(answer.size)
            .is_ok_and(|classes| classes.count() as u128 == answer.claimed())
}
