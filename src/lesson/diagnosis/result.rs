//! A verdict, and what is known of its cause.

use super::exposure::Suspect;
use crate::execution::Ending;
use crate::lesson::judge::{Assignment, Judge};
use crate::lesson::task::Task;
use crate::lesson::transcript::Answer;
use crate::lesson::verdict::{Doubt, Grounds, Ruling, Runs, Tally, Verdict, Witness, decide};
use crate::lesson::voice::Remark;
use crate::notation::Explanation;

/// Whether a program's answer is right, and if not, what is wrong and why.
///
/// It has the fields of its [`Tally`] too. Its [`report`](Self::report) tells a student all of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The mistakes whose faulty searches give this same output. Empty if too many do.
    pub likely: Vec<Suspect>,
    /// Whether it takes all the `likely` mistakes to give the output, and not any one of them.
    pub together: bool,
    pub(crate) ruling: Ruling,
    pub(crate) conclusion: Option<Remark>,
    pub(crate) evidence: Vec<Remark>,
    pub(crate) caveat: Option<Remark>,
    /// Those that were judged, with the one that the verdict is about first.
    pub(crate) answers: Vec<Answer>,
    pub(super) assignment: Assignment,
}

impl std::ops::Deref for Diagnosis {
    type Target = Tally;

    fn deref(&self) -> &Tally {
        &self.ruling.tally
    }
}

impl Diagnosis {
    /// The verdict on a program's answers.
    pub(crate) fn of(judge: &Judge, answers: Vec<Answer>, is_random: bool) -> Self {
        let (ruling, answers) = decide(judge, answers, is_random);
        Self { ruling, answers, ..Self::on(Grounds::Right, judge.assignment, "") }
    }

    /// A verdict that needs no answer, with the words that show it.
    pub(crate) fn on(grounds: Grounds, assignment: &Assignment, quote: &str) -> Self {
        let (tasks, assignment) = (assignment.tasks, assignment.clone());
        let ruling = Ruling { grounds, tasks, quote: quote.into(), ..Ruling::default() };
        let (likely, together, conclusion, evidence, caveat, answers) = Default::default();
        Self { likely, together, ruling, conclusion, evidence, caveat, answers, assignment }
    }

    /// Puts other grounds in place of those that its answers gave.
    pub(crate) fn overrule(&mut self, grounds: Grounds) {
        self.ruling.grounds = grounds;
        self.ruling.tally.examples.clear();
        self.ruling.quote.clear();
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match self.ruling.grounds {
            Grounds::Right => Verdict::Correct,
            Grounds::Wrong(_) => Verdict::Wrong,
            Grounds::Doubt(Doubt::NoProgram(_)) => Verdict::Missing,
            Grounds::Doubt(_) => Verdict::Unjudged,
        }
    }

    /// Whether the verdict is that it is right.
    pub fn is_correct(&self) -> bool {
        self.verdict() == Verdict::Correct
    }

    /// The job that the program does or, if it is wrong, comes nearest to.
    pub fn job(&self) -> Option<Task> {
        self.ruling.job.filter(|_| self.verdict() != Verdict::Unjudged)
    }

    /// How the program failed, by its name in JSON, if it did not come to an answer.
    pub fn failure(&self) -> Option<&'static str> {
        let Grounds::Wrong(witness) = &self.ruling.grounds else { return None };
        Some(match witness {
            Witness::CompileError => "compile-error",
            Witness::Ending(Ending::TimeLimit(_)) => "time-limit",
            Witness::Ending(Ending::OutputLimit(_)) => "output-limit",
            Witness::Ending(Ending::MemoryLimit(_)) => "memory-limit",
            Witness::Ending(_) => "crash",
            _ => return None,
        })
    }

    /// Whether it is wrong or gives no answer, either of which may come of how it was run.
    pub(crate) fn is_suspect(&self) -> bool {
        use {Doubt::*, Grounds::Wrong};
        matches!(
            self.ruling.grounds,
            Wrong(_) | Grounds::Doubt(NoAnswer | SizeUnknown | GivesUp(0, _))
        )
    }

    pub(crate) fn is_vouched(&self) -> bool {
        self.answers.iter().any(|it| it.is_vouched)
    }

    pub(crate) fn has_passed_a_limit(&self) -> bool {
        self.failure().is_some_and(|it| it.ends_with("-limit"))
    }

    /// The one size that the program answers for, if it ignores N.
    pub fn fixed_size(&self) -> Option<u32> {
        self.ruling.fixed_size
    }

    /// How its runs ended at each size that was judged.
    pub fn sizes(&self) -> &[Runs] {
        &self.ruling.sizes
    }

    /// What each line was taken for, in the output that the verdict is about.
    pub fn explanation(&self) -> Option<Explanation> {
        self.answers.first().map(Answer::explanation)
    }
}
