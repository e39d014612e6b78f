//! Finding the mistakes whose faulty programs print what the student's program printed.

use super::clue::{Clue, clue};
use super::evidence;
use super::exposure::{Suspect, expose};
use super::fit::{Fit, Fitter};
use super::mistakes::Mistake;
use super::observed::Observed;
use super::slips::{self, Rank};
use crate::Language::{Chinese, English};
use crate::lesson::judge::{FIRST_PLAIN_SIZE, Judge};
use crate::lesson::task::Task;
use crate::lesson::transcript::Answer;
use crate::lesson::verdict::Tally;

/// A longer list of mistakes helps nobody.
const MOST_NAMED: usize = 3;
/// Rare slips and pairs are too many to try unless a size this small can weed them out.
const LAST_QUICK_SIZE: u32 = 8;
/// What rules out a chance fit: this many sizes, or else this many boards, for one slip and for two.
const ENOUGH_SIZES: usize = 3;
const ENOUGH_BOARDS: [usize; 2] = [2, 8];
const ENOUGH_COUNTED_FOR_A_PAIR: u128 = 50;

/// What can be said of the cause of some wrong answers.
#[derive(Default)]
pub(super) struct Suspects {
    pub named: Vec<Suspect>,
    pub together: bool,
    pub conclusion: Option<Clue>,
    pub evidence: Vec<Clue>,
    pub caveat: Option<Clue>,
}

impl Suspects {
    /// Holds the models against a program's answers to `job`, in ascending order of size.
    pub fn of(judge: &Judge, answers: &[&Answer], job: Task, effort: f64) -> Self {
        // A right answer to another task has no mistake in its search.
        let does = |job| {
            answers.iter().all(|it| {
                Tally::of(judge, it, job).is_right(job)
                    && (job != Task::Count || it.printed == 0 || it.is_sample())
            })
        };
        if does(job) || does(Task::All) || does(Task::Count) {
            return Self::default();
        }
        let observed: Vec<_> = answers.iter().map(|it| Observed::new(judge, it, job)).collect();
        let fitter = Fitter::new(judge, job, effort);
        let search = Search { fitter: &fitter, observed: &observed };
        let fits = search.best_fits();
        let mistakes = mistakes_of(&fits);
        let has_pair = fits.iter().any(|fit| fit.candidate.mistakes().count() > 1);
        let are_too_many = mistakes.len() > if has_pair { 2 } else { MOST_NAMED }
            || !fits.is_empty() && search.found_nothing();
        let named = mistakes.into_iter().filter(|_| !are_too_many);
        let named: Vec<_> = named.filter_map(|it| expose(judge, &observed, it, &fits)).collect();

        let together = has_pair && named.len() > 1;
        let conclusion = Some(match named.len() {
            0 if are_too_many => clue!(
                "Too many different mistakes give this output to name one.",
                "能得到这种输出的错误太多，无法确定是哪一个。"
            ),
            0 => clue!(
                "None of the known mistakes gives this output. Try the smallest N that fails, and follow your program beside `queens backtrack N --steps`.",
                "已知的常见错误都得不到这样的输出。可以取出错的最小的 N，对照 `queens backtrack N --steps` 一步步检查。"
            ),
            1 => clue!(
                "A search with this mistake gives the same output:",
                "犯了下面这个错误的程序，输出正好和你的一样："
            ),
            _ if together => clue!(
                "No one mistake gives this output, but these two together do:",
                "单独一个错误得不到这样的输出，但同时犯下面两个错误正好可以："
            ),
            count => clue!(
                "Each of these {count} mistakes gives the same output, so look for them all:",
                "下面 {count} 种错误都会得到同样的输出，请逐一排查："
            ),
        });
        if !named.is_empty() {
            let is_thin = answers.iter().all(|it| it.printed == 0);
            let caveat = is_thin.then_some(clue!(
                "Different mistakes can give the same count. Print the boards too for a surer diagnosis.",
                "不同的错误可能得到相同的总数。把棋盘也打印出来，诊断会更可靠。"
            ));
            return Self { named, together, conclusion, evidence: Vec::new(), caveat };
        }
        let mut evidence = evidence::gather(judge, &observed);
        evidence.extend(fits.is_empty().then(|| search.fit_of_larger_sizes()).flatten());
        let caveat = fitter.is_unfinished.get().then_some(Clue::NotAllTried);
        Self { named, together, conclusion, evidence, caveat }
    }
}

/// The mistakes of `fits`, each once, in the order of the catalogue.
fn mistakes_of(fits: &[Fit]) -> Vec<&'static Mistake> {
    let fits_with = |mistake: &&Mistake| {
        fits.iter().any(|fit| fit.candidate.mistakes().any(|it| it.id() == mistake.id()))
    };
    Mistake::all().iter().filter(fits_with).collect()
}

struct Search<'a> {
    fitter: &'a Fitter<'a>,
    /// In ascending order of size.
    observed: &'a [Observed<'a>],
}

impl Search<'_> {
    /// The simplest programs that fit: those with a usual slip, else a rare one, else two.
    fn best_fits(&self) -> Vec<Fit> {
        let (mut usual, rare): (Vec<_>, Vec<_>) =
            slips::singles().partition(|it| it.rank() < Rank::Rare);
        let (sizes, boards) = (self.telling().count(), self.different_boards());
        let counted: u128 = self.telling().map(|it| it.claimed().min(1 << 64)).sum();
        if self.observed.first().is_some_and(|it| it.answer.size() > LAST_QUICK_SIZE + 3) {
            usual.retain(|it| it.rank() == Rank::Plain);
        }
        let mut fits = self.fitter.fits(&usual, self.observed);
        let is_plain = |fit: &Fit| fit.candidate.rank() == Rank::Plain;
        if fits.iter().any(is_plain) {
            // One large count is matched by more mistakes than it could tell apart.
            if (sizes, boards) == (1, 0) && counted > 2 {
                fits.retain(is_plain);
            }
            // So is the first solution of a tiny board, of which this says just what it shows.
            let stops = |fit: &Fit| fit.candidate.mistakes().any(|it| it.id() == "stops-at-first");
            if (sizes, boards) == (1, 1)
                && mistakes_of(&fits).len() > MOST_NAMED
                && fits.iter().any(stops)
            {
                fits.retain(stops);
            }
            return fits;
        }

        let is_quick = self.observed.first().is_some_and(|it| it.answer.size() <= LAST_QUICK_SIZE);
        if !is_quick || self.found_nothing() || sizes < ENOUGH_SIZES && boards < ENOUGH_BOARDS[0] {
            return fits;
        }
        let all = [&fits[..], &self.fitter.fits(&rare, self.observed)].concat();
        if mistakes_of(&all).len() <= MOST_NAMED || fits.is_empty() || boards < ENOUGH_BOARDS[1] {
            fits = all;
        }
        let could_show_two = boards >= ENOUGH_BOARDS[1]
            || sizes >= ENOUGH_SIZES && counted >= ENOUGH_COUNTED_FOR_A_PAIR;
        if fits.is_empty() && could_show_two && self.observed[0].job != Task::One {
            fits = self.fitter.fits(&slips::pairs(), self.observed);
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
    fn fit_of_larger_sizes(&self) -> Option<Clue> {
        let tiny = self.observed.partition_point(|it| it.answer.size() < FIRST_PLAIN_SIZE);
        let observed = &self.observed[tiny..];
        if tiny == 0 || self.found_nothing() || !observed.iter().any(|it| it.is_wrong) {
            return None;
        }
        let search = Search { observed, ..*self };
        let [mistake] = mistakes_of(&search.best_fits())[..] else { return None };
        let [(what, mend), (what_zh, mend_zh)] =
            [English, Chinese].map(|it| (mistake.description(it), mistake.advice(it)));
        Some(clue!(
            "If your program treats N below 4 as special cases, this would explain the rest: {what} {mend}",
            "如果程序对小于 4 的 N 做了特殊处理，那么其余的输出可以这样解释：{what_zh}{mend_zh}"
        ))
    }

    fn telling(&self) -> impl Iterator<Item = &Answer> {
        self.observed.iter().map(|it| it.answer).filter(|it| it.size() >= FIRST_PLAIN_SIZE)
    }

    fn different_boards(&self) -> usize {
        self.telling().map(|answer| answer.boards.len()).sum()
    }

    fn found_nothing(&self) -> bool {
        self.telling().count() > 0 && self.telling().all(|it| it.printed == 0 && it.claimed() == 0)
    }
}
