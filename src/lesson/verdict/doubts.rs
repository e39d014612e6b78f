//! What keeps a verdict back: another job than the three, or a doubt about answers that pass.

use super::case::{Case, for_job};
use super::proof::unread;
use super::ruling::{Doubt, Grounds, Ruling, Runs, Witness};
use crate::board::Symmetry;
use crate::lesson::judge::{FIRST_PLAIN_SIZE, Judge, TELLING_COUNT};
use crate::lesson::task::Task;
use crate::lesson::transcript::{Answer, Unread};
use crate::lesson::voice::{Remark, remark};
use crate::notation::layouts::Queens;
use crate::notation::words::outline;
use crate::search;

/// More boards than this are not "a few".
const FEW: u64 = 16;
const LUCKY_SIZE: u32 = 6;
/// With no pass rate set, a search that does not always succeed must do so this often.
const FEWEST_SUCCESSES: u32 = 2;

impl<'a> Case<'a> {
    /// A right answer to a question that is none of the three, if no task is named.
    pub fn other_job(&self) -> Option<Remark> {
        let is_clean = |it: &Answer| self.solutions(it).count() as u64 == it.printed;
        let largest = self
            .plain()
            .last()
            .filter(|_| !self.tasks.are_named() && self.plain().all(is_clean))?;
        let is_in_all = |square: &&[i32; 2]| {
            self.plain().all(|it| it.boards.keys().all(|queens| queens.contains(square)))
        };
        let is_capped = |it: &Answer| {
            u128::from(it.printed) == self.judge.count(it.size()).min(largest.printed.into())
        };
        let is_few = largest.printed > 1
            && self.plain().all(|it| is_capped(it) && it.total.is_none())
            && (self.plain().filter(|it| it.printed == largest.printed).count() > 1
                || largest.printed <= FEW && is_chosen(self.judge, largest));
        let counts_classes = |it: &Answer| {
            it.size() <= 12
                && search::unique_solutions(it.size())
                    .is_ok_and(|all| all.count() as u128 == it.claimed())
        };
        let (first, most) = (largest.in_order().first().map(|it| it.0), largest.printed);
        let squares = first.filter(|_| most > 1).map_or(&[][..], |it| it);
        if is_few {
            Some(remark!(
                "It shows {most} of the solutions and no total, which may be all that was asked for.",
                "程序只显示了 {most} 个解，没有总数；也许题目就是这样要求的。"
            ))
        } else if let Some([row, column]) = squares.iter().find(is_in_all) {
            Some(remark!(
                "It shows only solutions with a queen on ({row}, {column}), which may be what was asked for.",
                "程序只显示了 ({row}, {column}) 上有皇后的解；也许题目就是这样要求的。"
            ))
        } else {
            (largest.size() > 6 && self.plain().all(counts_classes)).then_some(remark!(
                "Its count is right if turned and flipped boards count as one, which may be what was asked for.",
                "如果把旋转、翻转后相同的解算作一个，个数就是对的；也许题目就是这样要求的。"
            ))
        }
    }

    /// What keeps answers that all pass from being called correct.
    pub fn doubt_about_right(
        &self,
        job: Task,
        ruling: &mut Ruling,
        all: &[Answer],
    ) -> Option<(Grounds, &'a Answer)> {
        let last = self.plain().last().or(self.judged.last().copied())?;
        let tried = || {
            ruling
                .sizes
                .iter()
                .filter(|it| self.judge.count(it.size) > 0 && (it.size > 1 || last.size() == 1))
        };
        let sum = |of: &dyn Fn(&Runs) -> u32| tried().map(of).sum::<u32>();
        let (solved, runs) = (sum(&|it| it.solved), sum(&Runs::count));
        // Guessing solves the small boards, and a search that often hangs has not given up.
        let telling = sum(&|it| if it.size >= last.size().min(LUCKY_SIZE) { it.solved } else { 0 });
        let hangs = solved < sum(&|it| it.timed_out)
            || tried().any(|it| it.size <= LUCKY_SIZE && it.solved == 0 && it.timed_out > 0);
        let is_proved = solved == runs || telling >= FEWEST_SUCCESSES && !hangs;
        let pass_rate = self.judge.assignment.pass_rate;
        let is_short = |it: &&Runs| {
            pass_rate.is_some_and(|rate| f64::from(it.solved) < rate * f64::from(it.count()) - 1e-9)
        };
        if let Some(short) = tried().find(is_short) {
            let shown = self.judged.iter().find(|it| it.size() == short.size)?;
            let witness = Witness::TooFewSolved(short.solved, short.count());
            return Some((Grounds::Wrong(witness), shown));
        } else if pass_rate.is_none() && !is_proved {
            return Some((Grounds::Doubt(Doubt::GivesUp(solved, runs)), last));
        }
        ruling.notes.extend((solved < runs).then_some(remark!(
            "It solved {solved} of {runs} runs, and made no false claim in the others.",
            "运行 {runs} 次解出 {solved} 次，其余几次也没有给出错误的解。"
        )));
        // A faulty check often gets through one small board by luck.
        let has_attack = |copy: &&Answer| {
            let size = copy.size();
            let is_full = |it: &&Queens| it.len() == size as usize && it.strays(size).count() == 0;
            for_job(copy, job).boards.keys().filter(is_full).any(|it| !it.are_at_peace())
        };
        let mut copies = all.iter().filter(|it| it.run.is_copy && it.size() >= FIRST_PLAIN_SIZE);
        if let Some(copy) =
            copies.find(has_attack).filter(|_| last.size() <= LUCKY_SIZE && !self.is_random)
        {
            let (own, size) = (last.size(), copy.size());
            let why = remark!(
                "It is right for N = {own}, but perhaps by luck: with N changed to {size} in a copy, its queens attack.",
                "N = {own} 的结果是对的，但也许只是碰巧：在副本里把 N 改成 {size} 之后，皇后互相攻击。"
            );
            return Some((Grounds::doubt(why), last));
        }
        let mut large = self.plain().filter(|it| it.claimed() >= TELLING_COUNT);
        let has_blocks =
            !self.tasks.are_named() && large.all(|it| it.unread(&Unread::Blocks).is_some());
        (unread(last, Unread::Total).filter(|_| job != Task::One || !self.takes_last_board()))
            .or(unread(last, Unread::Step).filter(|_| job == Task::All && last.total.is_none()))
            .or(unread(last, Unread::Blocks).filter(|_| job == Task::Count && has_blocks))
            .map(|doubt| (Grounds::Doubt(doubt), last))
    }
}

/// The lines below an answer's boards that are also all that the program says where there is no
/// solution. Whatever their language, they may deny that there is one.
pub(super) fn denials(judge: &Judge, answer: &Answer, all: &[Answer]) -> Vec<String> {
    let has_none = |it: &&Answer| judge.count(it.size()) == 0 && it.run.has_ended();
    let Some(none) = all.iter().rfind(has_none).filter(|_| answer.may_deny()) else {
        return Vec::new();
    };
    let (there, here) = (outline(&none.run.text), outline(&answer.run.text));
    let mut lines = Vec::from_iter(answer.closing.iter().map(|&it| answer.line(it).to_owned()));
    lines.retain(|it| there.contains(&outline(it)));
    let prompt = lines.first().and_then(|it| there.split(&outline(it)).next());
    if prompt.is_some_and(|it| here.starts_with(it)) { lines } else { Vec::new() }
}

/// Whether the boards are the first of the classic order, or come from no one search, however the
/// program holds the board. A faulty search loses some here and there, and keeps their order.
fn is_chosen(judge: &Judge, answer: &Answer) -> bool {
    let (size, shown) = (answer.size(), answer.in_order());
    let starts_the_list = |view| {
        judge.solutions(size).zip(&shown).all(|(solution, it)| solution.turned(view, size) == *it.0)
    };
    answer.orderly(&Symmetry::ALL).is_empty() || Symmetry::ALL.into_iter().any(starts_the_list)
}
