//! From a diagnosis to its report.

use super::parts::{Part, Report};
use super::sentences;
use crate::Language;
use crate::language::say;
use crate::lesson::diagnosis::{Diagnosis, Suspect};
use crate::lesson::verdict::{Example, Flaw, Grounds, Witness};
use crate::lesson::voice::{Remark, Remedy, Voice, remark};
use crate::notation::{printable, words::holds_any};

/// Of a long error output, this many lines are shown from each end.
const QUOTED_LINES: usize = 6;
const LINE_LENGTH: usize = 200;

impl Diagnosis {
    /// The verdict, as a sentence.
    pub fn headline(&self, voice: impl Into<Voice>) -> String {
        voice.into().say(&sentences::headline(&self.ruling))
    }

    /// The grounds of the verdict, in a line for a teacher.
    pub fn reason(&self, language: Language) -> String {
        let (voice, size) = (Voice::from(language), self.size);
        let names_error = |line: &String| holds_any(line, "error|Error|Exception");
        let error = self.quoted().into_iter().find(names_error).map(|it| it.trim().to_owned());
        let said = match (&self.ruling.grounds, self.findings(language).into_iter().next()) {
            (Grounds::Right, _) => sentences::sizes(&self.ruling).sentence(language),
            (Grounds::Wrong(Witness::Answer), Some(it)) => {
                say!(language, "N = {size}: {it}", "N = {size}：{it}")
            }
            (_, finding) => finding.unwrap_or_else(|| self.headline(language)),
        };
        voice.join([said].into_iter().chain(error))
    }

    /// The setting that could change the verdict, or give one.
    pub fn remedy(&self) -> Option<Remedy> {
        sentences::headline(&self.ruling).remedy
    }

    /// A sentence for each thing that is wrong.
    pub fn findings(&self, language: Language) -> Vec<String> {
        sentences::findings(&self.ruling).iter().map(|it| it.sentence(language)).collect()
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
        let (voice, same) = (voice.into(), self.same_board());
        let notes = self.ruling.notes.iter().chain(&same).chain(&self.caveat);
        notes.map(|it| voice.say(it)).collect()
    }

    pub(crate) fn same_board(&self) -> Option<Remark> {
        let note = remark!("It gives the same board every time.", "程序每次给出的棋盘都一样。");
        self.ruling.has_one_board.then_some(note)
    }

    /// The whole report. Looking for the mistakes only adds to the parts that come before the notes.
    pub fn report(&self, voice: impl Into<Voice>) -> Report {
        self.arranged(voice.into(), false)
    }

    /// The report. Where it can be drawn anew, a named mistake may come before the faulty boards.
    pub(crate) fn arranged(&self, voice: Voice, is_mistake_first: bool) -> Report {
        let language = voice.language;
        let mut report = Report::new(self.verdict(), self.headline(voice));
        let parts = &mut report.parts;
        parts.extend(self.is_correct().then(|| Part::Sentence(self.reason(language))));
        parts.extend(self.findings(language).into_iter().map(Part::Sentence));
        parts.extend(Some(self.quoted()).filter(|it| !it.is_empty()).map(Part::Quote));
        let figure = |it: &Example| Part::figure(&it.board, it.sentence(language));
        let mut examples = Vec::from_iter(self.examples.iter().map(figure));
        if !is_mistake_first || self.likely.is_empty() {
            parts.append(&mut examples);
        }
        parts.extend(self.conclusion.iter().map(|it| Part::Heading(it.sentence(language))));
        for suspect @ Suspect { mistake, example, .. } in &self.likely {
            let (id, what, how) =
                (mistake.id(), mistake.description(language), mistake.advice(language));
            parts.push(Part::Heading(format!("[{id}] {what}")));
            parts.push(Part::Sentence(say!(language, "To mend it: {how}", "改法：{how}")));
            parts.push(Part::Sentence(suspect.exposure(language)));
            let (own, said) = (figure(example), example.sentence(language));
            let again =
                Part::Sentence(say!(language, "{said} It is drawn above.", "{said}见上图。"));
            parts.push(if draws(parts, &own) { again } else { own });
        }
        examples.retain(|it| !draws(parts, it));
        let more = say!(language, "More boards that show it:", "其他有问题的棋盘：");
        parts.extend(
            (!examples.is_empty()).then_some(Part::Heading(more)).into_iter().chain(examples),
        );
        parts.extend(self.evidence.iter().map(|it| Part::Sentence(it.sentence(language))));
        let note = |it: String| Part::Note(say!(language, "Note: {it}", "提示：{it}"));
        parts.extend(self.notes(voice).into_iter().map(note));
        report
    }
}

/// Whether the board of `figure` is among these parts, whatever its caption.
fn draws(parts: &[Part], figure: &Part) -> bool {
    parts
        .iter()
        .any(|it| matches!((it, figure), (Part::Figure(a, _), Part::Figure(b, _)) if a == b))
}

impl Suspect {
    /// Where the mistake first shows, as a sentence that leads to the `example`.
    pub fn exposure(&self, language: Language) -> String {
        let Self { size, found, solutions, .. } = *self;
        match self.example.is_miscounted {
            true => say!(
                language,
                "The smallest board that exposes it is N = {size}, where the total comes out as {found}, not {solutions}.",
                "能暴露这个错误的最小棋盘是 N = {size}：总数本该是 {solutions}，却算成了 {found}。"
            ),
            false => say!(
                language,
                "The smallest board that exposes it is N = {size}. Solutions there: {solutions}. Boards that such a search prints: {found}.",
                "能暴露这个错误的最小棋盘是 N = {size}：本该有 {solutions} 个解，这样的程序会输出 {found} 个棋盘。"
            ),
        }
    }
}

impl Example {
    /// What is wrong, in words.
    pub fn sentence(&self, language: Language) -> String {
        let times = self.times;
        let board = match self.line {
            Some(line) => say!(language, "The board on line {line}", "输出第 {line} 行的棋盘"),
            None => say!(language, "This board", "这个棋盘"),
        };
        let fault = || self.board.check_up_to(1).reasons(0, language).into_iter().next();
        let why = || match (self.stray, self.lacks) {
            (Some([row, column]), _) => say!(
                language,
                "The queen at ({row}, {column}) is off the board.",
                "位于 ({row}, {column}) 的皇后在棋盘外面。"
            ),
            _ if self.board.queens().is_empty() => {
                say!(language, "It has no queens.", "上面一个皇后也没有。")
            }
            (_, Some(given)) if fault().is_none() => say!(
                language,
                "It lacks the given queen at {given}.",
                "缺少题目给定的位于 {given} 的皇后。"
            ),
            _ => fault().unwrap_or_default(),
        };
        match self.flaw {
            _ if self.is_miscounted => say!(
                language,
                "This is a solution there, and should count once.",
                "这是其中的一个解，应该恰好计数一次。"
            ),
            Flaw::Invalid => {
                say!(language, "{board} is not a solution. ", "{board}不是解。") + &why()
            }
            Flaw::Repeated => {
                say!(language, "{board} is printed {times} times.", "{board}出现了 {times} 次。")
            }
            Flaw::Missing => say!(language, "This solution is missing.", "漏掉了这个解。"),
        }
    }
}
