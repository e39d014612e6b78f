//! From runs to answers.

use std::collections::HashSet;

use super::answer::{Answer, Run, Unread};
use super::choice::{Choice, choose};
use super::claims::{Dress, giving_up, offered};
use super::sheet::{Piece, Sheet};
use super::totals::{Figures, totals};
use crate::lesson::judge::{FIRST_PLAIN_SIZE, Judge};
use crate::notation::layouts::{Layout, Queens};
use crate::notation::words::stated_size;
use crate::notation::{Cause, Role, foreign_line};

/// Only this many lines are given a role.
const EXPLAINED_LINES: u64 = 100_000;

/// What each of one program's runs claims. One that `is_random` may end with its best try.
pub(crate) fn read(judge: &Judge, runs: &[Run], is_random: bool) -> Vec<Answer> {
    let choice_by = |are_copies_heard: bool| {
        let heard = runs.iter().filter(|run| are_copies_heard || !run.is_copy);
        choose(judge, &Vec::from_iter(heard.map(|run| (run.size, &*run.text))), true)
    };
    // A copy may have been changed in too few places, and then prints in another way.
    let own = runs.iter().any(|run| run.is_copy).then(|| choice_by(false)).flatten();
    let choice = own.filter(|it| it.is_certain).or_else(|| choice_by(true));
    let answers = read_in(judge, runs, choice.as_ref(), is_random);
    // A number or a trace that only has the shape of boards gives way to a right total.
    let is_count = |it: &Answer| {
        let (printed, count) = (u128::from(it.printed), judge.count(it.size()));
        it.total == Some(count)
            && (printed <= 1 || printed > count && !printed.is_multiple_of(count))
    };
    let least = answers.iter().map(Answer::size).max().unwrap_or(0).clamp(2, FIRST_PLAIN_SIZE);
    let are_counts = answers.iter().all(|it| it.size() < least || is_count(it));
    match choice.is_some_and(|it| !it.is_certain) && are_counts && answers.iter().any(is_count) {
        true => read_in(judge, runs, None, is_random),
        false => answers,
    }
}

fn read_in(judge: &Judge, runs: &[Run], choice: Option<&Choice>, is_random: bool) -> Vec<Answer> {
    let sheet = |run| {
        let Run { size, text, .. }: &Run = run;
        let read = |it: &Choice| {
            it.layout.read(
                text,
                size.saturating_add_signed(it.shift).max(1),
                &judge.assignment.options,
            )
        };
        // On one square, a board cannot be told from a label or a total.
        Sheet::new(run, choice.filter(|_| *size > 1).map(read).unwrap_or_default())
    };
    let sheets: Vec<Sheet> = runs.iter().map(sheet).collect();
    let has_solution = |sheet: &Sheet| sheet.boards.iter().any(|it| it.is_solution);
    let offers: Vec<_> = (sheets.iter())
        .map(|it| has_solution(it).then(|| offered(it, judge.count(it.run.size))))
        .collect();
    let (mut dress, mut lists_many, mut shows_steps) = (Dress::default(), false, false);
    let is_partial = |sheet: &Sheet, it: usize| {
        (1..sheet.run.size as usize).contains(&sheet.boards[it].queens.len())
    };
    for (sheet, (offered, _)) in
        sheets.iter().zip(&offers).filter_map(|(it, offer)| Some((it, offer.as_ref()?)))
    {
        let solutions = offered.iter().map(|&it| &sheet.boards[it]).filter(|it| it.is_solution);
        lists_many |=
            !is_random && solutions.map(|it| &it.queens).collect::<HashSet<_>>().len() > 1;
        dress.learn(sheet, offered, is_random);
        shows_steps |= (0..sheet.boards.len()).any(|it| is_partial(sheet, it))
            && !offered.iter().any(|&it| is_partial(sheet, it));
    }

    let is_certain = offers.iter().any(Option::is_some);
    let mut answers = Vec::new();
    for (sheet, offer) in sheets.iter().zip(offers) {
        let mut answer = Answer { run: sheet.run.clone(), ..Answer::default() };
        let is_claimed = !is_certain || dress.fits(sheet, lists_many, is_random);
        let is_offered = |&it: &usize| is_claimed && !(shows_steps && is_partial(sheet, it));
        let (offered, step) =
            offer.unwrap_or_else(|| ((0..sheet.boards.len()).filter(is_offered).collect(), None));
        for shown in offered.iter().map(|&it| &sheet.boards[it]) {
            answer.add(shown.queens.clone(), Some(shown.lines[0]), 1);
        }
        let again = sheet.boards.last().filter(|it| answer.boards.contains_key(&it.queens));
        answer.last =
            again.or(offered.last().map(|&it| &sheet.boards[it])).map(|it| it.queens.clone());
        answer.unread.extend(step.map(|line| (Unread::Step, line)));
        answer
            .unread
            .extend(giving_up(sheet, is_certain, is_random).map(|it| (Unread::GaveUp, it)));
        if let Some(Choice { layout, shift, .. }) = choice {
            answer.base = layout.base();
            answer.may_be_turned = layout.has_letters() || *layout == Layout::NOTATION;
            answer.other_size = (*shift != 0).then(|| answer.size().saturating_add_signed(*shift));
        }
        add_emptied_boards(&mut answer, sheet);
        answers.push(answer);
    }
    add_totals(judge, &mut answers, &sheets);
    for (answer, sheet) in answers.iter_mut().zip(&sheets) {
        add_one_queen(judge, answer, choice);
        add_unread(answer, sheet, is_certain, runs.len() == 1);
        add_roles(answer, sheet);
    }
    answers
}

/// One `[]` is a list of no solutions. Several are boards that the search has emptied.
fn add_emptied_boards(answer: &mut Answer, sheet: &Sheet) {
    let emptied = sheet.run.text.matches("[]").count() as u64;
    if sheet.boards.is_empty() && emptied > 1 && sheet.board_like().next().is_none() {
        answer.add(Queens::default(), None, emptied);
    }
}

fn add_totals(judge: &Judge, answers: &mut [Answer], sheets: &[Sheet]) {
    let has_plain = answers.iter().any(|it| it.size() >= FIRST_PLAIN_SIZE);
    let figures = answers.iter().zip(sheets).map(|(answer, sheet)| {
        let size = answer.size();
        let is_clean =
            answer.boards.iter().all(|(it, seen)| seen.times == 1 && it.is_solution(size));
        let is_telling = answer.run.has_ended() && (size >= FIRST_PLAIN_SIZE || !has_plain);
        Figures::new(sheet, judge.count(size), answer.printed, is_clean, is_telling)
    });
    let (totals, are_in_doubt) = totals(&figures.collect::<Vec<_>>());
    for (answer, total) in answers.iter_mut().zip(totals) {
        let Some(total) = total else { continue };
        // -1 says that there is none.
        answer.total = u128::try_from(total.value).ok().filter(|_| !are_in_doubt);
        answer.unread.extend(are_in_doubt.then_some((Unread::Total, total.line)));
        answer.roles.push((total.line, Role::Total));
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

fn add_unread(answer: &mut Answer, sheet: &Sheet, is_certain: bool, is_alone: bool) {
    let lines = (answer.run.lines_above + 1..).zip(sheet.run.text.lines());
    let foreign = foreign_line(lines).map(|((line, _), cause)| (Unread::Foreign(cause), line));
    let like_boards = sheet.board_like().count();
    let boards = match is_certain && answer.printed > 0 {
        // As many for each board are the same boards in another layout.
        true => sheet
            .board_like()
            .next()
            .filter(|_| !like_boards.is_multiple_of(sheet.boards.len().max(1))),
        false => sheet.room_for_a_board(),
    };
    let total = answer.total.filter(|&total| total > 1 && answer.printed == 0);
    let blocks = total.and_then(|total| {
        let is_each = |count: usize| count > 0 && (count as u128).is_multiple_of(total);
        let is_total = |line| answer.roles.contains(&(line, Role::Total));
        let others = || sheet.pieces.iter().filter(|it| !is_total(it.line));
        let has_blank_boards = total > 10 && sheet.empty_lines as u128 >= total;
        let is_block = |kind| is_each(others().filter(|it| it.kind == kind).count());
        let repeated = (0..sheet.kinds.len()).filter(|&it| sheet.kinds[it].count as u128 >= total);
        let block = repeated
            .into_iter()
            .find(|&it| is_block(it))
            .and_then(|kind| others().find(|it| it.kind == kind));
        let block = block.or(sheet.board_like().next().filter(|_| is_each(like_boards)));
        block.map(|it| it.line).or(has_blank_boards.then_some(answer.run.lines_above + 1))
    });
    // With nothing to compare it with, a total rests on its words.
    let is_undecodable = |it: &&Piece| {
        it.text.contains(char::REPLACEMENT_CHARACTER) && is_alone && answer.printed == 0
    };
    let undecodable = sheet.pieces.iter().find(is_undecodable);
    answer.unread.extend(foreign);
    answer.unread.extend(undecodable.map(|it| (Unread::Foreign(Cause::Undecodable), it.line)));
    answer.unread.extend(boards.map(|it| (Unread::Boards, it.line)));
    let lines_read = sheet.boards.iter().map(|it| it.lines[1] - it.lines[0] + 1).sum::<u64>();
    answer.unread.extend(
        boards.filter(|_| like_boards as u64 > lines_read).map(|it| (Unread::MostBoards, it.line)),
    );
    answer.unread.extend(blocks.map(|line| (Unread::Blocks, line)));
}

fn add_roles(answer: &mut Answer, sheet: &Sheet) {
    let last = answer.run.lines_above + EXPLAINED_LINES;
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
