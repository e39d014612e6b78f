//! Whether an answer proves a program wrong, or right, or leaves a doubt.

use super::case::{Case, for_job};
use super::ruling::{Doubt, Grounds, Note, Ruling, Runs, Witness};
use super::tally::Tally;
use crate::board::Symmetry;
use crate::execution::Ending;
use crate::lesson::judge::{CLASSIC_SIZE, Judge, MAX_DIAGNOSED_SIZE};
use crate::lesson::task::Task;
use crate::lesson::transcript::{Answer, Unread};
use crate::notation::words::has_any;
use crate::search;

/// More boards than this are not "the first few".
const FEW: u64 = 10;
/// They say that there is no solution, which is a claim and no refusal.
const DENIALS: &[&str] = &["no sol", "not exist", "无解", "没有"];
/// With no pass rate set, a program that may give up must solve this share of its runs.
const USUAL_PASS_RATE: f64 = 0.5;

impl<'a> Case<'a> {
    /// What an answer that fails shows.
    pub fn fault(&self, answer: &Answer, job: Task) -> Grounds {
        if let Some(grounds) = self.foreign(answer).filter(|_| answer.run.has_ended()) {
            return grounds;
        }
        let tally = Tally::of(self.judge, &for_job(answer, job), job);
        let is_empty = answer.is_empty();
        let has_flaw = tally.invalid + tally.duplicates > 0;
        let is_certain = self
            .judged
            .iter()
            .any(|it| it.boards.keys().any(|board| it.size() > 1 && board.is_solution(it.size())));
        let has_wrong_total = answer.total.is_some_and(|total| total != tally.solutions);
        // The largest size shows best whether there is room for a board.
        let largest = self.plain().last().filter(|_| !is_certain).unwrap_or(answer);
        let unread =
            |it: &Answer, kind: Unread| it.unread(&kind).map(|line| Doubt::Unread(kind, line));
        let doubt = match answer.run.ending {
            Ending::Lack => Some(Doubt::Lack),
            Ending::Waiting(_) => Some(Doubt::TooSlow),
            Ending::EndOfInput if !has_flaw => Some(Doubt::OtherInput),
            Ending::Status(_) if is_empty && !answer.run.error_output.trim().is_empty() => {
                return Grounds::Wrong(Witness::Ending(answer.run.ending));
            }
            ending if !answer.run.has_ended() => return Grounds::Wrong(Witness::Ending(ending)),
            _ if job != Task::One && answer.size() > MAX_DIAGNOSED_SIZE => {
                Some(Doubt::TooLargeToCount)
            }
            _ if self.known.is_random && tally.solutions == 0 && self.judged.len() > 1 => {
                Some(Doubt::BestTry)
            }
            _ if has_flaw && is_certain => unread(answer, Unread::MostBoards),
            _ if has_flaw
                && !has_wrong_total
                && answer.total.is_some_and(|it| it != answer.printed.into()) =>
            {
                answer.in_order()[0].1.line.map(|line| Doubt::Unread(Unread::Step, line))
            }
            _ => (self.other_job().filter(|_| !has_flaw))
                .or(self.least_size().filter(|&it| it > answer.size()).map(Doubt::StartsAt))
                .or(unread(answer, Unread::GaveUp)
                    .filter(|_| self.plain().all(|it| it.size() == answer.size())))
                .or(unread(answer, Unread::Total).filter(|_| {
                    !has_flaw && (tally.missing == 0 || is_empty || answer.printed <= 3)
                }))
                .or(unread(answer, Unread::Boards)
                    .filter(|_| !has_wrong_total && largest.unread(&Unread::Boards).is_some()))
                .or((is_empty && largest.unread(&Unread::Boards).is_some())
                    .then_some(Doubt::Unread(Unread::Boards, answer.run.lines_above + 1))),
        };
        let witness = answer
            .other_size
            .filter(|_| answer.printed > 0)
            .map_or(Witness::Answer, Witness::OtherSize);
        doubt.map_or(Grounds::Wrong(witness), Grounds::Doubt)
    }

    /// The size at which its answers start, if it meets all smaller ones with the same words.
    fn least_size(&self) -> Option<u32> {
        let words = |it: &Answer| it.run.text.to_lowercase().replace(char::is_numeric, "");
        let first = self.judged.first().filter(|_| self.judge.assignment.sizes.is_none())?;
        let is_alike = |it: &&&Answer| it.is_empty() && words(it) == words(first);
        let mut rest = self.judged.iter().skip_while(is_alike);
        let is_refusal = !words(first).trim().is_empty() && !has_any(&words(first), DENIALS);
        let least = rest.next().filter(|_| is_refusal)?.size();
        (least <= CLASSIC_SIZE && !rest.any(|it| is_alike(&it))).then_some(least)
    }

    /// A right answer to a question that is none of the three, if no task is named.
    fn other_job(&self) -> Option<Doubt> {
        let is_clean = |it: &Answer| self.solutions(it).count() as u64 == it.printed;
        let largest = self
            .plain()
            .last()
            .filter(|_| !self.tasks.are_named() && self.plain().all(is_clean))?;
        let all = |it: &Answer| self.judge.solutions(it.size());
        let is_whole_at = |square: [i32; 2]| {
            let is_whole = |it: &Answer| {
                all(it).filter(|queens| queens.contains(&square)).count() as u64 == it.printed
            };
            self.plain()
                .all(|it| it.boards.keys().all(|queens| queens.contains(&square)) && is_whole(it))
        };
        let is_capped = |it: &Answer| {
            u128::from(it.printed) == self.judge.count(it.size()).min(largest.printed.into())
        };
        let is_first_few = largest.printed > 1
            && self.plain().all(|it| is_capped(it) && it.total.is_none())
            && (self.plain().filter(|it| it.printed == largest.printed).count() > 1
                || largest.printed <= FEW && starts_the_list(self.judge, largest));
        let counts_classes = |it: &Answer| {
            it.size() <= 12
                && search::unique_solutions(it.size())
                    .is_ok_and(|all| all.count() as u128 == it.claimed())
        };
        let first =
            largest.in_order().first().filter(|_| largest.printed > 1).map(|it| it.0.to_vec());
        (is_first_few.then_some(Doubt::FirstFew(largest.printed)))
            .or_else(|| first?.into_iter().find(|&it| is_whole_at(it)).map(Doubt::OneSquare))
            .or_else(|| {
                (largest.size() > 6 && self.plain().all(counts_classes))
                    .then_some(Doubt::UpToSymmetry)
            })
    }

    /// What keeps answers that all pass from being called correct.
    pub fn doubt_about_right(
        &self,
        job: Task,
        ruling: &mut Ruling,
    ) -> Option<(Grounds, &'a Answer)> {
        let last = self.plain().last().or(self.judged.last().copied())?;
        let unread = |kind: Unread| {
            Some((Grounds::Doubt(Doubt::Unread(kind.clone(), last.unread(&kind)?)), last))
        };
        let tried = || {
            ruling
                .sizes
                .iter()
                .filter(|it| self.judge.count(it.size) > 0 && (it.size > 1 || last.size() == 1))
        };
        let (solved, runs) =
            tried().fold((0, 0), |(solved, runs), it| (solved + it.solved, runs + it.count()));
        let pass_rate = self.judge.assignment.pass_rate;
        let is_short = |it: &&Runs| {
            pass_rate.is_some_and(|rate| f64::from(it.solved) < rate * f64::from(it.count()) - 1e-9)
        };
        if let Some(short) = tried().find(is_short) {
            let shown = self.judged.iter().find(|it| it.size() == short.size)?;
            return Some((
                Grounds::Wrong(Witness::TooFewSolved(short.solved, short.count())),
                shown,
            ));
        } else if pass_rate.is_none() && f64::from(solved) < USUAL_PASS_RATE * f64::from(runs) {
            return Some((Grounds::Doubt(Doubt::GivesUp(solved, runs)), last));
        }
        ruling.notes.extend((solved < runs).then_some(Note::Solved(solved, runs)));
        let has_blocks =
            !self.tasks.are_named() && self.plain().all(|it| it.unread(&Unread::Blocks).is_some());
        (unread(Unread::Total).filter(|_| job != Task::One || !self.takes_last_board()))
            .or(unread(Unread::Step).filter(|_| job == Task::All && last.total.is_none()))
            .or(unread(Unread::Blocks).filter(|_| job == Task::Count && has_blocks))
    }
}

/// Whether the boards are the first of the classic order, however the program holds the board.
fn starts_the_list(judge: &Judge, answer: &Answer) -> bool {
    let (size, shown) = (answer.size(), answer.in_order());
    Symmetry::ALL.into_iter().any(|view| {
        judge.solutions(size).zip(&shown).all(|(solution, it)| solution.turned(view, size) == *it.0)
    })
}
