//! A verdict, and what is known of its cause.

use std::borrow::Cow;
use std::num::NonZeroUsize;

use super::clue::Clue;
use super::exposure::Suspect;
use super::suspects::Suspects;
use crate::execution::Ending;
use crate::lesson::judge::{Assignment, CLASSIC_SIZE, Judge, MAX_DIAGNOSED_SIZE};
use crate::lesson::task::Task;
use crate::lesson::transcript::{Answer, Run, read};
use crate::lesson::verdict::{
    Circumstances, Grounds, Note, Ruling, Runs, Tally, Verdict, Witness, decide, for_job,
};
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
    pub(crate) conclusion: Option<Clue>,
    pub(crate) evidence: Vec<Clue>,
    pub(crate) caveat: Option<Clue>,
    /// Those that were judged, with the one that the verdict is about first.
    pub(crate) answers: Vec<Answer>,
    assignment: Assignment,
}

impl std::ops::Deref for Diagnosis {
    type Target = Tally;

    fn deref(&self) -> &Tally {
        &self.ruling.tally
    }
}

impl Diagnosis {
    /// The verdict on a program's answers.
    pub(crate) fn of(judge: &Judge, answers: Vec<Answer>, known: Circumstances) -> Self {
        let (ruling, judged) = decide(judge, &answers, known);
        let mut answers: Vec<_> = answers.into_iter().map(Some).collect();
        let answers = judged.into_iter().filter_map(|index| answers[index].take()).collect();
        Self { ruling, answers, ..Self::on(Grounds::Right, judge.assignment, "") }
    }

    /// A verdict that needs no answer, with the words that show it.
    pub(crate) fn on(grounds: Grounds, assignment: &Assignment, quote: &str) -> Self {
        let ruling = Ruling { quote: quote.into(), ..Ruling::new(grounds, assignment.tasks) };
        let (likely, together, conclusion, evidence, caveat, answers) = Default::default();
        Self {
            likely,
            together,
            ruling,
            conclusion,
            evidence,
            caveat,
            answers,
            assignment: assignment.clone(),
        }
    }

    /// Puts other grounds in place of those that its answers gave.
    pub(crate) fn overrule(&mut self, grounds: Grounds) {
        self.ruling.grounds = grounds;
        self.ruling.tally.examples.clear();
        self.ruling.quote.clear();
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.ruling.verdict()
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
            Witness::Ending(_) | Witness::StackTrace => "crash",
            _ => return None,
        })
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

    /// Looks for the mistakes behind a wrong answer. An `effort` of 1 is about two seconds' work.
    pub fn find_mistakes(
        &mut self,
        effort: f64,
        threads: NonZeroUsize,
        stop: impl Fn() -> bool + Sync,
    ) {
        let assignment = self.assignment.clone();
        let judge = Judge::new(&assignment, threads, &stop);
        let is_guess =
            matches!(self.ruling.notes[..], [Note::SizeGuessed(_), ..]) && self.boards > 0;
        self.name_mistakes(&judge, if is_guess { effort / 2.0 } else { effort });
        if !is_guess || self.verdict() != Verdict::Wrong || self.size >= MAX_DIAGNOSED_SIZE {
            return;
        }
        // Boards that lack a row look like those of a smaller size.
        let run = Run { size: self.size + 1, ..self.answers[0].run.clone() };
        let mut larger = Self::of(&judge, read(&judge, &[run], false), Circumstances::default());
        larger.name_mistakes(&judge, effort / 2.0);
        let merit = |it: &Self| (!it.likely.is_empty() && !it.together, it.size == CLASSIC_SIZE);
        if merit(&larger).0 && merit(&larger) > merit(self) {
            larger.ruling.notes.insert(0, Note::SizeGuessed(larger.size));
            *self = larger;
        }
    }

    fn name_mistakes(&mut self, judge: &Judge, effort: f64) {
        let (
            Some(job),
            Grounds::Wrong(Witness::Answer | Witness::OtherSize(_) | Witness::Ending(_)),
        ) = (self.ruling.job, &self.ruling.grounds)
        else {
            return;
        };
        let is_whole = |it: &&Answer| it.run.has_ended() && it.size() <= MAX_DIAGNOSED_SIZE;
        let mut answers: Vec<_> =
            self.answers.iter().filter(is_whole).map(|it| for_job(it, job)).collect();
        answers.sort_by_key(|it| it.size());
        // The models all backtrack, and explain nothing of a search whose answer varies.
        let varies = |it: &[Cow<Answer>]| it[0].size() == it[1].size() && it[0].last != it[1].last;
        if job == Task::One && answers.windows(2).any(varies) {
            return;
        }
        answers.dedup_by_key(|it| it.size());
        let answers: Vec<&Answer> = answers.iter().map(|it| &**it).collect();
        let found = Suspects::of(judge, &answers, job, effort);
        if !(judge.stop)() {
            Suspects {
                named: self.likely,
                together: self.together,
                conclusion: self.conclusion,
                evidence: self.evidence,
                caveat: self.caveat,
            } = found;
        }
    }
}
