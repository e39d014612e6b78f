//! Whether an answer that fails proves a program wrong.
//!
//! Programs do many things that nobody foresaw. So what they print counts against them only if it is
//! surely a claim, and what they do not print only if that is how they say that there is none.

use super::case::{Case, for_job};
use super::ruling::{Doubt, Grounds, Witness};
use super::tally::Tally;
use crate::execution::Ending;
use crate::lesson::judge::{CLASSIC_SIZE, MAX_DIAGNOSED_SIZE};
use crate::lesson::task::Task;
use crate::lesson::transcript::{Answer, Seen, Unread, denies};
use crate::lesson::voice::{Remedy, remark};
use crate::notation::layouts::Queens;
use crate::notation::numbers;
use crate::notation::words::{Sense, outline, senses};

/// More lines than this, with nothing after them, may be a menu.
const LONGEST_PROMPT: usize = 2;

pub(super) fn unread(answer: &Answer, kind: Unread) -> Option<Doubt> {
    answer.unread(&kind).map(|line| Doubt::Unread(kind, line))
}

/// Whether an empty answer, one of `all`, says that there is no solution: by silence, a 0, known words,
/// or the words that a program which takes small sizes has for N = 3.
pub(super) fn says_none(answer: &Answer, all: &[&Answer]) -> bool {
    let (words, ending) = (answer.run.text.trim(), answer.run.ending);
    let last = senses(words.lines().last().unwrap_or_default()).pop();
    let ends_on_zero = last.is_some_and(|it| it.0.text == "0" && it.1 != Sense::Measure);
    let is_silent = !words.replace("-1", "").contains(char::is_alphanumeric)
        || (words.ends_with([':', '：']) || ends_on_zero)
            && words.lines().count() <= LONGEST_PROMPT;
    let is_for_three = |it: &&Answer| {
        it.size() == 3 && it.run.ending == ending && outline(&it.run.text) == outline(words)
    };
    denies(words)
        || is_silent && ending == Ending::Normal
        || all.iter().any(|it| it.size() == 1 && !it.is_empty())
            && all.iter().any(is_for_three)
            && numbers(words).all(|it| it.value == Some(answer.size().into()))
}

impl<'a> Case<'a> {
    /// The smallest size that is shown to fail, or else the smallest in doubt.
    pub fn first_fault(&self, job: Task) -> Option<(Grounds, &'a Answer)> {
        let failing = self.judged.iter().filter(|it| !self.passes(it, job));
        let faults = Vec::from_iter(failing.map(|&it| (self.fault(it, job), it)));
        let witnesses = || faults.iter().filter(|it| matches!(it.0, Grounds::Wrong(_)));
        // Once a bad board is surely a claim, so are those that were in doubt at smaller sizes.
        let has_bad_claim = witnesses().any(|it| self.has_flaw(it.1, job));
        let shown = faults.iter().find_map(|(grounds, answer)| match grounds {
            Grounds::Wrong(_) => Some((grounds.clone(), *answer)),
            Grounds::Doubt(Doubt::Unread(Unread::Step, _)) if has_bad_claim => {
                Some((Grounds::Wrong(Witness::Answer), *answer))
            }
            _ => None,
        });
        shown.or(faults.first().cloned())
    }

    fn has_flaw(&self, answer: &Answer, job: Task) -> bool {
        let tally = Tally::of(self.judge, &for_job(answer, job), job);
        tally.invalid + tally.duplicates > 0
    }

    fn fault(&self, answer: &Answer, job: Task) -> Grounds {
        let (size, tally) = (answer.size(), Tally::of(self.judge, &for_job(answer, job), job));
        let has_flaw = tally.invalid + tally.duplicates > 0;
        let is_error = answer.is_empty() && !answer.run.error_output.trim().is_empty();
        let is_beyond = (self.judged[0].size()..size).contains(&CLASSIC_SIZE)
            && self.judge.assignment.sizes.is_none();
        let doubt = match answer.run.ending {
            Ending::Lack => Some(Doubt::Other(remark!(
                "It needs a library, a file, a window or a version of its language that it cannot have here.",
                "程序需要的库、文件、窗口或语言版本在这里得不到。"
            ))),
            Ending::Waiting(_) => Some(Doubt::TooSlow),
            // It may pause after each solution.
            Ending::TimeLimit(_) if self.judged.len() == 1 && !has_flaw && tally.boards > 0 => {
                Some(Doubt::TooSlow)
            }
            Ending::EndOfInput if !has_flaw || !self.is_certain() => Some(Doubt::OtherInput),
            ending if is_beyond && !ending.is_stopped() => Some(Doubt::Other(remark!(
                "It fails at N = {size}, but may be written for no more than 8 queens.",
                "程序在 N = {size} 时出错，但它也许本来就只处理不超过 8 个皇后。"
            ))),
            ending if !answer.run.has_ended() || is_error && ending != Ending::Normal => {
                return Grounds::Wrong(Witness::Ending(ending));
            }
            _ if job != Task::One && size > MAX_DIAGNOSED_SIZE => Some(Doubt::Other(remark!(
                "Lists and totals are judged up to N = {MAX_DIAGNOSED_SIZE}, and this is for N = {size}.",
                "全部的解和总数最多评判到 N = {MAX_DIAGNOSED_SIZE}，而这里的 N 是 {size}。"
            ))),
            _ if has_flaw => self.doubt_about_boards(answer, &tally, job),
            _ => self.doubt_about_lack(answer, &tally),
        };
        unread(answer, Unread::CUT_SHORT)
            .or(doubt)
            .map_or(Grounds::Wrong(Witness::Answer), Grounds::Doubt)
    }

    /// Whether some solution vouches for the way in which the outputs were read.
    fn is_certain(&self) -> bool {
        self.judged.iter().any(|it| it.size() > 1 && it.solutions().next().is_some())
    }

    /// Whether its bad boards are surely offered as solutions, and are no steps, pictures or examples.
    fn claims_them(&self, answer: &Answer, tally: &Tally, job: Task) -> bool {
        let (size, count, printed) = (answer.size(), tally.solutions, u128::from(answer.printed));
        let mut others = self.plain().filter(|it| it.size() != size).peekable();
        let is_plain = self.plain().any(|it| it.size() == size);
        match tally.total {
            // Queens that are at peace may be meant for a larger board.
            _ if job == Task::One => {
                let is_elsewhere = |it: &Queens| it.strays(size).count() > 0 && it.are_at_peace();
                is_plain
                    && !answer.last.as_ref().is_some_and(is_elsewhere)
                    && (!self.is_random || self.is_certain() && !answer.has_score)
            }
            Some(total) => {
                total != count || printed == count || printed < count && self.is_certain()
            }
            None if tally.missing > 0 => true,
            // Every solution is there. One stray board, or the list again, may be an aside.
            None => {
                let boards = answer.in_order();
                let is_list_again = tally.invalid == 0 && answer.is_list_again();
                let is_aside = tally.invalid + tally.duplicates == 1
                    && self.judge.assignment.sizes.is_none()
                    && [boards[0].0, boards[boards.len() - 1].0]
                        .iter()
                        .any(|it| !it.is_solution(size));
                let recurs = tally.invalid > 1
                    || others.peek().is_none()
                    || others.any(|it| self.has_flaw(it, job));
                is_plain && recurs && !is_list_again && !is_aside
            }
        }
    }

    fn doubt_about_boards(&self, answer: &Answer, tally: &Tally, job: Task) -> Option<Doubt> {
        let is_flawed = |it: &(&Queens, Seen)| it.1.times > 1 || !it.0.is_solution(answer.size());
        let line = answer.in_order().into_iter().rfind(is_flawed).and_then(|it| it.1.line);
        let step = line.filter(|_| !self.claims_them(answer, tally, job));
        step.map(|line| Doubt::Unread(Unread::Step, line)).or_else(|| match self.is_certain() {
            true => unread(answer, Unread::MostBoards),
            false => self.unread_answer(answer, tally),
        })
    }

    /// What is missing is a witness only if it was asked for, and was not merely left unread.
    fn doubt_about_lack(&self, answer: &Answer, tally: &Tally) -> Option<Doubt> {
        let may_count = tally.missing == 0 || answer.printed <= 3;
        let is_mute = answer.is_empty()
            && self.judge.assignment.sizes.is_none()
            && !says_none(answer, &self.all);
        (self.other_job().map(|it| Doubt::Other(it.with(Remedy::Task))))
            .or(unread(answer, Unread::Total).filter(|_| may_count))
            .or(self.unread_answer(answer, tally))
            .or(is_mute.then_some(Doubt::NoAnswer))
    }

    /// A line that may take back its board, or hold the true ones.
    fn unread_answer(&self, answer: &Answer, tally: &Tally) -> Option<Doubt> {
        // The largest size shows best whether there is room for a board.
        let largest = self.plain().last().filter(|_| !self.is_certain()).unwrap_or(answer);
        let first = answer.is_empty().then_some(answer.run.lines_above + 1);
        let line = answer.unread(&Unread::Boards).or(first).filter(|_| {
            tally.total.is_none_or(|it| it == tally.solutions)
                && largest.unread(&Unread::Boards).is_some()
        });
        (unread(answer, Unread::GaveUp)
            .filter(|_| self.plain().all(|it| it.size() == answer.size())))
        .or(line.map(|line| Doubt::Unread(Unread::Boards, line)))
    }
}
