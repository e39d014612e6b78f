//! Finding the mistakes whose faulty programs print what the student's program printed.

use std::borrow::Cow;
use std::num::NonZeroUsize;

use super::evidence;
use super::exposure::expose;
use super::fit::{Fit, Fitter};
use super::mistakes::Mistake;
use super::observed::Observed;
use super::result::Diagnosis;
use super::slips::{self, Rank};
use crate::Language::{Chinese, English};
use crate::lesson::judge::{CLASSIC_SIZE, FIRST_PLAIN_SIZE, Judge, MAX_DIAGNOSED_SIZE};
use crate::lesson::task::Task;
use crate::lesson::transcript::{Answer, Run, read};
use crate::lesson::verdict::{Grounds, Tally, Witness, for_job};
use crate::lesson::voice::{Remark, Remedy, remark};
use crate::notation::layouts::Queens;

/// A longer list of mistakes helps nobody.
const MOST_NAMED: usize = 3;
/// The verdict waits for this much of the search, where that chooses between two sizes.
const EFFORT_FOR_A_SIZE: f64 = 0.15;
/// Rare slips and pairs are too many to try unless a size this small can weed them out.
const LAST_QUICK_SIZE: u32 = 8;
/// What rules out a chance fit: this many sizes, or else this many boards, for one slip and for two.
const ENOUGH_SIZES: usize = 3;
const ENOUGH_BOARDS: [usize; 2] = [2, 8];
const ENOUGH_COUNTED_FOR_A_PAIR: u128 = 50;

impl Diagnosis {
    /// Looks for the mistakes behind a wrong answer. An `effort` of 1 is about two seconds' work.
    pub fn find_mistakes(
        &mut self,
        effort: f64,
        threads: NonZeroUsize,
        stop: impl Fn() -> bool + Sync,
    ) {
        let assignment = self.assignment.clone();
        self.name_mistakes(&Judge::new(&assignment, threads, &stop), effort);
    }

    /// Forgets the likely mistakes that other evidence rules out. Two that fit together go together.
    #[cfg(feature = "marking")]
    pub(crate) fn keep_mistakes(&mut self, is_possible: impl Fn(&Mistake) -> bool) {
        let before = self.likely.len();
        self.likely.retain(|it| is_possible(it.mistake));
        match self.likely.len() {
            count if count == before => {}
            count @ 1.. if !self.together => self.conclusion = Some(introduction(count, false)),
            _ => (self.likely, self.together, self.conclusion, self.caveat) = Default::default(),
        }
    }

    /// For a guessed size: the same output at the next size, if one slip explains it better there.
    /// Boards that lack a row look like those of a smaller size, with queens off their edge.
    pub(crate) fn or_next_size(self, judge: &Judge) -> Self {
        let is_off = |it: &Queens| it.strays(self.size).next().is_some();
        if self.size >= MAX_DIAGNOSED_SIZE || !self.answers[0].boards.keys().any(is_off) {
            return self;
        }
        let run = Run { size: self.size + 1, ..self.answers[0].run.clone() };
        let larger = Self::of(judge, read(judge, &[run], false), false);
        let merit = |mut it: Self| {
            it.name_mistakes(judge, EFFORT_FOR_A_SIZE);
            (!it.likely.is_empty() && !it.together, it.size == CLASSIC_SIZE)
        };
        let next = merit(larger.clone());
        if next.0 && next > merit(self.clone()) { larger } else { self }
    }

    /// Holds the models against the program's answers, if they are wrong.
    fn name_mistakes(&mut self, judge: &Judge, effort: f64) {
        let (Some(job), Grounds::Wrong(Witness::Answer | Witness::Ending(_))) =
            (self.ruling.job, &self.ruling.grounds)
        else {
            return;
        };
        let is_whole = |it: &&Answer| it.run.has_ended() && it.size() <= MAX_DIAGNOSED_SIZE;
        let mut answers =
            Vec::from_iter(self.answers.iter().filter(is_whole).map(|it| for_job(it, job)));
        answers.sort_by_key(|it| it.size());
        // The models all backtrack, and explain nothing of a search whose answer varies.
        let varies = |it: &[Cow<Answer>]| it[0].size() == it[1].size() && it[0].last != it[1].last;
        // A right answer to another task has no mistake in its search.
        let does = |job| {
            let fits = |it: &Answer| job != Task::Count || it.printed == 0 || it.is_sample();
            answers.iter().all(|it| Tally::of(judge, it, job).is_right(job) && fits(it))
        };
        if job == Task::One && answers.windows(2).any(varies)
            || [job, Task::All, Task::Count].into_iter().any(does)
        {
            return;
        }
        answers.dedup_by_key(|it| it.size());
        let observed: Vec<_> = answers.iter().map(|it| Observed::new(judge, it, job)).collect();
        let fitter = Fitter::new(judge, effort);
        let fits = best_fits(&fitter, &observed);
        let mistakes = mistakes_of(&fits);
        let has_pair = fits.iter().any(|fit| fit.candidate.mistakes().count() > 1);
        let are_too_many = mistakes.len() > if has_pair { 2 } else { MOST_NAMED }
            || !fits.is_empty() && found_nothing(&observed);
        let named = mistakes.into_iter().filter(|_| !are_too_many);
        let named: Vec<_> = named.filter_map(|it| expose(judge, &observed, it, &fits)).collect();
        if (judge.stop)() {
            return;
        }
        self.together = has_pair && named.len() > 1;
        self.conclusion = Some(match named.len() {
            0 if are_too_many => remark!(
                "Too many different mistakes give this output to name one.",
                "能得到这种输出的错误太多，无法确定是哪一个。"
            ),
            0 => remark!(
                "None of the known mistakes gives this output. Try the smallest N that fails, and follow your program beside `queens backtrack N --steps`.",
                "已知的常见错误都得不到这样的输出。可以取出错的最小的 N，对照 `queens backtrack N --steps` 一步步检查。"
            ),
            count => introduction(count, self.together),
        });
        if named.is_empty() {
            self.evidence = evidence::gather(judge, &observed);
            self.evidence
                .extend(fits.is_empty().then(|| fit_of_larger_sizes(&fitter, &observed)).flatten());
            let caveat = remark!(
                "Some mistakes take too long to try at this size. Try a smaller N, such as 8.",
                "棋盘太大，有些错误来不及逐一验证。请换一个小一点的 N，比如 8。"
            );
            self.caveat = fitter.is_unfinished.get().then(|| caveat.with(Remedy::Effort));
        } else if answers.iter().all(|it| it.printed == 0) {
            self.caveat = Some(remark!(
                "Different mistakes can give the same count. Print the boards too for a surer diagnosis.",
                "不同的错误可能得到相同的总数。把棋盘也打印出来，诊断会更可靠。"
            ));
        }
        self.likely = named;
    }
}

/// What leads to this many named mistakes.
fn introduction(count: usize, together: bool) -> Remark {
    match count {
        1 => remark!(
            "A search with this mistake gives the same output:",
            "犯了下面这个错误的程序，输出正好和你的一样："
        ),
        _ if together => remark!(
            "No one mistake gives this output, but these two together do:",
            "单独一个错误得不到这样的输出，但同时犯下面两个错误正好可以："
        ),
        _ => remark!(
            "Each of these {count} mistakes gives the same output, so look for them all:",
            "下面 {count} 种错误都会得到同样的输出，请逐一排查："
        ),
    }
}

/// The mistakes of `fits`, each once, in the order of the catalogue.
fn mistakes_of(fits: &[Fit]) -> Vec<&'static Mistake> {
    Mistake::all().iter().filter(|it| fits.iter().any(|fit| fit.candidate.makes(it.id()))).collect()
}

/// The simplest programs that fit: those with a usual slip, else a rare one, else two. The answers are
/// in ascending order of size.
fn best_fits(fitter: &Fitter, observed: &[Observed]) -> Vec<Fit> {
    let (mut usual, rare): (Vec<_>, Vec<_>) =
        slips::singles().partition(|it| it.rank() < Rank::Rare);
    let (least, sizes) = (observed[0].answer.size(), telling(observed).count());
    let boards: usize = telling(observed).map(|it| it.boards.len()).sum();
    let counted: u128 = telling(observed).map(|it| it.claimed().min(1 << 64)).sum();
    usual.retain(|it| it.rank() == Rank::Plain || least <= LAST_QUICK_SIZE + 3);
    let mut fits = fitter.fits(&usual, observed);
    let is_plain = |fit: &Fit| fit.candidate.rank() == Rank::Plain;
    let stops = |fit: &Fit| fit.candidate.makes("stops-at-first");
    if fits.iter().any(is_plain) {
        // One large count is matched by more mistakes than it could tell apart. So is the first
        // solution of a tiny board, of which one says just what it shows.
        match (sizes, boards) {
            (1, 0) if counted > 2 => fits.retain(is_plain),
            (1, 1) if mistakes_of(&fits).len() > MOST_NAMED && fits.iter().any(stops) => {
                fits.retain(stops)
            }
            _ => {}
        }
        return fits;
    } else if least > LAST_QUICK_SIZE
        || found_nothing(observed)
        || sizes < ENOUGH_SIZES && boards < ENOUGH_BOARDS[0]
    {
        return fits;
    }
    let all = [&fits[..], &fitter.fits(&rare, observed)].concat();
    if mistakes_of(&all).len() <= MOST_NAMED || fits.is_empty() || boards < ENOUGH_BOARDS[1] {
        fits = all;
    }
    let could_show_two =
        boards >= ENOUGH_BOARDS[1] || sizes >= ENOUGH_SIZES && counted >= ENOUGH_COUNTED_FOR_A_PAIR;
    if fits.is_empty() && could_show_two && observed[0].job != Task::One {
        fits = fitter.fits(&slips::pairs(), observed);
        let plainest = fits.iter().map(|fit| fit.candidate.rank()).min();
        fits.retain(|fit| Some(fit.candidate.rank()) == plainest);
        // Plain mistakes say what the output shows, so any one pair of them will do.
        if plainest == Some(Rank::Plain) {
            fits.truncate(1);
        }
    }
    fits
}

/// A mistake that only the tiny sizes rule out, since the program may treat those apart.
fn fit_of_larger_sizes(fitter: &Fitter, observed: &[Observed]) -> Option<Remark> {
    let (tiny, larger) = observed.split_at(observed.len() - telling(observed).count());
    if tiny.is_empty() || found_nothing(larger) || !larger.iter().any(|it| it.is_wrong) {
        return None;
    }
    let [mistake] = mistakes_of(&best_fits(fitter, larger))[..] else { return None };
    let [(what, mend), (what_zh, mend_zh)] =
        [English, Chinese].map(|it| (mistake.description(it), mistake.advice(it)));
    Some(remark!(
        "If your program treats N below 4 as special cases, this would explain the rest: {what} {mend}",
        "如果程序对小于 4 的 N 做了特殊处理，那么其余的输出可以这样解释：{what_zh}{mend_zh}"
    ))
}

fn telling<'a>(observed: &'a [Observed]) -> impl Iterator<Item = &'a Answer> {
    observed.iter().map(|it| it.answer).filter(|it| it.size() >= FIRST_PLAIN_SIZE)
}

fn found_nothing(observed: &[Observed]) -> bool {
    telling(observed).count() > 0
        && telling(observed).all(|it| it.printed == 0 && it.claimed() == 0)
}
