//! From a diagnosis to its report.

use super::parts::{Part, Report};
use super::voice::{Remedy, Voice};
use super::{notes, sentences};
use crate::Language;
use crate::language::say;
use crate::lesson::diagnosis::{Clue, Diagnosis, Suspect};
use crate::lesson::task::Task;
use crate::lesson::transcript::Unread;
use crate::lesson::verdict::{Doubt, Grounds, Note, Witness};
use crate::notation::{Setting, printable};

/// Of a long error output, this many lines are shown from each end.
const QUOTED_LINES: usize = 6;
const LINE_LENGTH: usize = 200;

impl Diagnosis {
    /// The verdict, as a sentence.
    pub fn headline(&self, voice: impl Into<Voice>) -> String {
        let voice = voice.into();
        voice.advising(sentences::headline(&self.ruling, voice.language), self.remedy())
    }

    /// The grounds of the verdict, in a line for a teacher.
    pub fn reason(&self, language: Language) -> String {
        let (voice, size) = (Voice::from(language), self.size);
        let names_error =
            |line: &String| ["error", "Error", "Exception"].iter().any(|it| line.contains(it));
        let error = self.quoted().into_iter().find(names_error).map(|it| it.trim().to_owned());
        let said = match (&self.ruling.grounds, self.findings(language).into_iter().next()) {
            (Grounds::Right, _) => sentences::sizes(&self.ruling, language),
            (Grounds::Wrong(Witness::Answer), Some(it)) => {
                say!(language, "N = {size}: {it}", "N = {size}：{it}")
            }
            (_, finding) => finding.unwrap_or_else(|| self.headline(language)),
        };
        voice.join([said].into_iter().chain(error))
    }

    /// The setting that could change the verdict, or give one.
    pub fn remedy(&self) -> Option<Remedy> {
        let is_one = self.ruling.job == Some(Task::One) && !self.ruling.tasks.are_named();
        match &self.ruling.grounds {
            Grounds::Right => is_one.then_some(Remedy::TaskAll),
            Grounds::Wrong(_) => None,
            Grounds::Doubt(doubt) => match doubt {
                Doubt::Unread(Unread::Foreign(cause), _) => cause.setting().map(Remedy::Reading),
                Doubt::Unread(Unread::Boards | Unread::MostBoards, _) => {
                    Some(Remedy::Reading(Setting::Symbols))
                }
                Doubt::Unread(Unread::Blocks, _) | Doubt::FirstFew(_) => Some(Remedy::Task),
                Doubt::OneSquare(_) | Doubt::UpToSymmetry => Some(Remedy::Task),
                Doubt::GivesUp(..) => Some(Remedy::PassRate),
                Doubt::SizeUnknown | Doubt::BestTry | Doubt::StartsAt(_) => {
                    Some(Remedy::Reading(Setting::Size))
                }
                Doubt::TooSlow => Some(Remedy::TimeLimit),
                Doubt::OtherInput => Some(Remedy::Input),
                Doubt::Unconfinable => Some(Remedy::Unconfined),
                _ => None,
            },
        }
    }

    /// A sentence for each thing that is wrong.
    pub fn findings(&self, language: Language) -> Vec<String> {
        sentences::findings(&self.ruling, language)
    }

    /// The first and last lines of what a compiler or the program said, safe to print on a terminal.
    pub fn quoted(&self) -> Vec<String> {
        let lines = self.ruling.quote.trim_end().lines().map(|it| it.trim_start_matches("./"));
        let mut lines: Vec<_> = lines.map(|line| printable(line, LINE_LENGTH)).collect();
        if lines.len() > 2 * QUOTED_LINES + 1 {
            lines.splice(QUOTED_LINES..lines.len() - QUOTED_LINES, ["...".to_owned()]);
        }
        lines
    }

    /// Remarks that do not change the verdict.
    pub fn notes(&self, voice: impl Into<Voice>) -> Vec<String> {
        let voice = voice.into();
        let note = |note: &Note| {
            let remedy =
                matches!(note, Note::SizeGuessed(_)).then_some(Remedy::Reading(Setting::Size));
            voice.advising(notes::note(note, voice.language), remedy)
        };
        let caveat = self.caveat.iter().map(|it| {
            voice.advising(
                it.sentence(voice.language),
                matches!(it, Clue::NotAllTried).then_some(Remedy::Effort),
            )
        });
        self.ruling.notes.iter().map(note).chain(caveat).collect()
    }

    /// The whole report. Looking for the mistakes only adds to the parts that come before the notes.
    pub fn report(&self, voice: impl Into<Voice>) -> Report {
        let voice = voice.into();
        let language = voice.language;
        let mut report = Report::new(self.verdict(), self.headline(voice));
        let parts = &mut report.parts;
        parts.extend(
            self.is_correct().then(|| Part::Sentence(sentences::sizes(&self.ruling, language))),
        );
        parts.extend(self.findings(language).into_iter().map(Part::Sentence));
        parts.extend(Some(self.quoted()).filter(|it| !it.is_empty()).map(Part::Quote));
        parts.extend(self.examples.iter().map(|it| Part::figure(&it.board, it.sentence(language))));
        parts.extend(self.conclusion.iter().map(|it| Part::Heading(it.sentence(language))));
        for suspect @ Suspect { mistake, example, .. } in &self.likely {
            let (id, what, how) =
                (mistake.id(), mistake.description(language), mistake.advice(language));
            parts.push(Part::Heading(format!("[{id}] {what}")));
            parts.push(Part::Sentence(say!(language, "To mend it: {how}", "改法：{how}")));
            parts.push(Part::Sentence(suspect.exposure(language)));
            parts.push(Part::figure(&example.board, example.sentence(language)));
        }
        parts.extend(self.evidence.iter().map(|it| Part::Sentence(it.sentence(language))));
        parts.extend(
            self.notes(voice)
                .iter()
                .map(|it| Part::Note(say!(language, "Note: {it}", "提示：{it}"))),
        );
        report
    }
}

impl Suspect {
    /// Where the mistake first shows, as a sentence that leads to the `example`.
    pub fn exposure(&self, language: Language) -> String {
        let Self { size, found, solutions, .. } = *self;
        match self.example.is_miscounted {
            true => Clue::MiscountShows { size, total: found, solutions }.sentence(language),
            false => Clue::Exposure { size, found, solutions }.sentence(language),
        }
    }
}
