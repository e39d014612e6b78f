//! From runs to answers.

use super::answer::{Answer, Run, Unread};
use super::choice::{Choice, choose};
use super::claims::{Dress, closing, giving_up, has_score, offered};
use super::sheet::{Piece, Sheet};
use super::totals::{Figures, totals};
use crate::lesson::judge::{FIRST_PLAIN_SIZE, Judge};
use crate::notation::layouts::{Layout, Queens};
use crate::notation::words::stated_size;
use crate::notation::{Cause, Role, foreign_line, numbers};

/// Only this many lines are given a role.
const EXPLAINED_LINES: u64 = 100_000;

/// What each of one program's runs claims. One that `is_random` may end with its best try.
pub(crate) fn read(judge: &Judge, runs: &[Run], is_random: bool) -> Vec<Answer> {
    let choice_by = |are_copies_heard: bool| {
        let heard = runs.iter().filter(|run| are_copies_heard || !run.is_copy);
        choose(judge, &Vec::from_iter(heard.map(|run| (run.size, &*run.text))), false)
    };
    // A copy may have been changed in too few places, and then prints in another way.
    let own = runs.iter().any(|run| run.is_copy).then(|| choice_by(false)).flatten();
    let choice = own.filter(|it| it.is_certain).or_else(|| choice_by(true));
    let answers = read_in(judge, runs, choice.as_ref(), is_random);
    if choice.is_none_or(|it| it.is_certain) {
        return answers;
    }
    // A number or a trace that only has the shape of boards gives way to a right total.
    let is_count = |it: &Answer| {
        let (printed, count) = (u128::from(it.printed), judge.count(it.size()));
        it.total == Some(count)
            && (printed <= 1 || printed > count && !printed.is_multiple_of(count))
    };
    let least = answers.iter().map(Answer::size).max().unwrap_or(0).clamp(2, FIRST_PLAIN_SIZE);
    let are_counts = answers.iter().all(|it| it.size() < least || is_count(it));
    if are_counts && answers.iter().any(is_count) {
        return read_in(judge, runs, None, is_random);
    }
    // So does a table of the totals from 1 to N, which has a line for each row as a board does.
    let is_one_board = answers.iter().all(|it| it.printed <= 1);
    let counted = is_one_board.then(|| read_in(judge, runs, None, is_random));
    counted.filter(|it| are_tables(judge, it)).unwrap_or(answers)
}

/// Whether most have the right total, and one holds a count that is too large to be a column.
fn are_tables(judge: &Judge, answers: &[Answer]) -> bool {
    let plain = || answers.iter().filter(|it| it.size() >= FIRST_PLAIN_SIZE);
    let right = || plain().filter(|it| it.is_vouched);
    let has_large_count = |it: &Answer| {
        let counts = [it.size() - 1, it.size()].map(|size| judge.count(size));
        let mut said = numbers(&it.run.text).filter_map(|it| it.text.parse().ok());
        said.any(|said: u128| said > it.size().into() && counts.contains(&said))
    };
    2 * right().count() > plain().count() && right().any(has_large_count)
}

fn read_in(judge: &Judge, runs: &[Run], choice: Option<&Choice>, is_random: bool) -> Vec<Answer> {
    let found = |run: &Run| {
        // On one square, a board cannot be told from a label or a total.
        let Choice { layout, shift, .. } = choice.filter(|_| run.size > 1)?;
        Some(layout.read(
            &run.text,
            run.size.saturating_add_signed(*shift),
            &judge.assignment.options,
        ))
    };
    let sheets =
        Vec::from_iter(runs.iter().map(|it| Sheet::new(it, found(it).unwrap_or_default())));
    let mut dress = Dress::default();
    let offer = |sheet: &Sheet| {
        // Each try of a random search may pass a solution, but it stands by its last board.
        let mut boards = sheet.boards.iter().rev().take(if is_random { 1 } else { usize::MAX });
        let offer =
            boards.any(|it| it.is_solution).then(|| offered(sheet, judge.count(sheet.run.size)));
        offer.inspect(|(offered, _)| dress.learn(sheet, offered, is_random))
    };
    let offers: Vec<_> = sheets.iter().map(offer).collect();
    let is_certain = offers.iter().any(Option::is_some);
    let mut answers = Vec::new();
    for (sheet, offer) in sheets.iter().zip(offers) {
        let mut answer =
            Answer { run: sheet.run.clone(), has_score: has_score(sheet), ..Answer::default() };
        let (offered, step) = offer.unwrap_or_else(|| (dress.offered(sheet, is_random), None));
        for shown in offered.iter().map(|&it| &sheet.boards[it]) {
            answer.add(shown.queens.clone(), Some(shown.lines[0]), 1);
        }
        let again = sheet.boards.last().filter(|it| answer.boards.contains_key(&it.queens));
        answer.last =
            again.or(offered.last().map(|&it| &sheet.boards[it])).map(|it| it.queens.clone());
        answer.unread.extend(step.map(|line| (Unread::Step, line)));
        answer
            .unread
            .extend(giving_up(sheet).filter(|_| !is_certain).map(|it| (Unread::GaveUp, it)));
        answer.closing = closing(sheet);
        if let Some(Choice { layout, shift, .. }) = choice {
            answer.base = layout.base();
            answer.may_be_turned = layout.has_letters() || *layout == Layout::NOTATION;
            answer.other_size = (*shift != 0).then(|| answer.size().saturating_add_signed(*shift));
        }
        add_emptied_boards(&mut answer, sheet, judge.count(sheet.run.size));
        answers.push(answer);
    }
    add_totals(judge, &mut answers, &sheets);
    for (answer, sheet) in answers.iter_mut().zip(&sheets) {
        add_one_queen(judge, answer, choice);
        // The total shows that the same list again is no repeat.
        if answer.is_list_again() && answer.total == Some(answer.boards.len() as u128) {
            answer.printed /= 2;
            answer.boards.values_mut().for_each(|it| it.times = 1);
        }
        answer.is_vouched = answer.size() >= FIRST_PLAIN_SIZE
            && (answer.solutions().next().is_some()
                || answer.total == Some(judge.count(answer.size())));
        add_unread(answer, sheet, is_certain);
        add_roles(answer, sheet);
    }
    answers
}

/// A `[]` for each of `count` solutions is a board that the search has emptied.
fn add_emptied_boards(answer: &mut Answer, sheet: &Sheet, count: u128) {
    let emptied = sheet.run.text.matches("[]").count() as u64;
    if sheet.boards.is_empty() && emptied > 1 && count == emptied.into() {
        answer.add(Queens::default(), None, emptied);
    }
}

fn add_totals(judge: &Judge, answers: &mut [Answer], sheets: &[Sheet]) {
    let has_plain = answers.iter().any(|it| it.size() >= FIRST_PLAIN_SIZE);
    let figures = answers.iter().zip(sheets).map(|(answer, sheet)| {
        let (size, is_clean) = (answer.size(), answer.solutions().count() as u64 == answer.printed);
        let is_telling = answer.run.has_ended() && (size >= FIRST_PLAIN_SIZE || !has_plain);
        Figures::new(sheet, judge.count(size), answer.printed, is_clean, is_telling)
    });
    let (totals, are_in_doubt) = totals(&figures.collect::<Vec<_>>());
    for (answer, total) in answers.iter_mut().zip(totals) {
        let Some(total) = total else { continue };
        // -1 says that there is none.
        answer.total = u128::try_from(total.value).ok().filter(|_| !are_in_doubt);
        answer.unread.extend(are_in_doubt.then_some((Unread::Total, total.line)));
        answer.total_line = Some(total.line);
    }
}

/// For N = 1, anything like a board will do, since it could as well be a label.
fn add_one_queen(judge: &Judge, answer: &mut Answer, choice: Option<&Choice>) {
    let layout = choice.map_or(&Layout::NOTATION, |it| &it.layout);
    let is_wanted =
        answer.size() == 1 && (choice.is_some() || answer.total.is_none_or(|it| it < 2));
    if is_wanted && choice.is_some() && answer.run.text.lines().any(|it| it.trim() == "1") {
        answer.total = answer.total.map(|it| it.max(1));
    }
    let found = is_wanted.then(|| layout.read(&answer.run.text, 1, &judge.assignment.options));
    if let Some(one) = found.into_iter().flatten().find(|it| it.queens.is_solution(1))
        && (choice.is_some() && answer.total != Some(0) || answer.total.is_none())
    {
        answer.add(one.queens.clone(), None, 1);
        answer.last = Some(one.queens);
    }
}

fn add_unread(answer: &mut Answer, sheet: &Sheet, is_certain: bool) {
    let lines = (answer.run.lines_above + 1..).zip(sheet.run.text.lines());
    let cut = foreign_line(lines).filter(|it| it.1 == Cause::CUT_SHORT).map(|((line, _), _)| line);
    let like_boards = sheet.board_like().count();
    let boards = match is_certain && answer.printed > 0 {
        // As many for each board are the same boards in another layout.
        true if like_boards.is_multiple_of(sheet.boards.len().max(1)) => None,
        true => sheet.board_like().next().map(|it| it.line),
        false if !is_certain && answer.other_size.is_none() && sheet.is_stacked() => {
            Some(sheet.boards[0].lines[0])
        }
        false => sheet.room_for_a_board().map(|it| it.line),
    };
    let lines_read = sheet.boards.iter().map(|it| it.lines[1] - it.lines[0] + 1).sum::<u64>();
    // Whatever has no words or comes again may be a board, and a few of those may be read by luck.
    let may_be_board = |it: &&Piece| {
        Some(it.line) != answer.total_line
            && (!sheet.has_words(it) || sheet.kinds[it.kind].count > 1)
    };
    let rest = || sheet.pieces.iter().filter(may_be_board);
    let blank = if sheet.empty_lines > 10 { sheet.empty_lines } else { 0 };
    // Words around one number have room for one queen.
    let is_label = |it: &&Piece| sheet.has_words(it) && numbers(it.text).count() == 1;
    let labels = rest().filter(is_label).count();
    let lines = rest().count() - labels + labels / answer.size().max(1) as usize;
    let room = (lines.max(blank) as u64 + answer.printed).into();
    // The first block may run into a prompt.
    let blocks = (answer.total.is_some_and(|total| total > 1 && total - total / 16 <= room))
        .then(|| rest().next().map_or(answer.run.lines_above + 1, |it| it.line))
        .filter(|_| answer.is_sample());
    let most = boards.filter(|_| like_boards as u64 > lines_read);
    let kinds = [Unread::CUT_SHORT, Unread::Boards, Unread::MostBoards, Unread::Blocks];
    let found = kinds.into_iter().zip([cut, boards, most, blocks]);
    answer.unread.extend(found.filter_map(|(kind, line)| Some((kind, line?))));
}

fn add_roles(answer: &mut Answer, sheet: &Sheet) {
    let last = answer.run.lines_above + EXPLAINED_LINES;
    answer.roles.extend(answer.total_line.map(|it| (it, Role::Total)));
    for shown in sheet.boards.iter().take_while(|it| it.lines[0] <= last) {
        answer
            .roles
            .extend((shown.lines[0]..=shown.lines[1].min(last)).map(|it| (it, Role::Board)));
    }
    for piece in sheet.pieces.iter().take_while(|it| it.line <= last) {
        let count = sheet.kinds[piece.kind].count;
        if !sheet.boards.is_empty() && count > 1 && count.abs_diff(sheet.boards.len()) <= 1 {
            answer.roles.push((piece.line, Role::Label));
        } else if count == 1 && stated_size(piece.text) == Some(answer.size()) {
            answer.roles.push((piece.line, Role::Size));
        }
    }
}
