//! A verdict on each board of a text.

use super::fields::{refusal, sentence};
use crate::board;
use crate::count::published;
use crate::language::say;
use crate::lesson::voice::remark;
use crate::lesson::{MAX_DIAGNOSED_SIZE, MAX_JUDGED_SIZE, Part, Remedy, Report, Verdict, Voice};
use crate::notation::{Cause, Format, ReadError, ReadOptions};
use crate::settings::Stop;

const MAX_SHOWN_BOARDS: usize = 12;
const MAX_SHOWN_ATTACKS: usize = 12;
/// Up to this many solutions are likelier pasted by hand than all that a program found.
const FEW: u64 = 3;

pub struct Checked {
    pub report: Report,
    /// Whether the text is plainly some boards, and no program's whole output.
    pub are_only_boards: bool,
    /// Whether a line is nearly a board, or keeps one from being read.
    pub has_faulty_line: bool,
}

impl Checked {
    pub fn new(text: &[u8], options: ReadOptions, voice: Voice, stop: Stop) -> Self {
        Self::of_boards(text, options, voice, stop).unwrap_or_else(|error| {
            let mut report = refusal(error.sentence(voice.language), error.setting(), voice);
            report.parts.extend(error.excerpt().map(|line| Part::Quote(vec![line.into()])));
            let has_faulty_line = error.cause().is_some_and(|it| *it != Cause::NO_BOARD);
            Self { report, are_only_boards: false, has_faulty_line }
        })
    }

    fn of_boards(
        text: &[u8],
        options: ReadOptions,
        voice: Voice,
        stop: Stop,
    ) -> Result<Self, ReadError> {
        let (language, mut reader) = (voice.language, options.read(text));
        let first = reader.first()?;
        let (size, mut is_one_size, mut columns) =
            (first.board.size(), true, first.board.columns().unwrap_or_default());
        let (mut boards, mut valid, mut shown) = (0, 0, [Vec::new(), Vec::new()]);
        for entry in [Ok(first)].into_iter().chain(&mut reader).take_while(|_| !stop()) {
            let entry = entry?;
            if entry.board.size() > MAX_JUDGED_SIZE {
                let clause = say!(
                    language,
                    "this page checks boards up to size {MAX_JUDGED_SIZE}; use `queens check`",
                    "本页最多检查 N = {MAX_JUDGED_SIZE} 的棋盘，更大的请用 `queens check`"
                );
                let report = refusal(clause, None, voice);
                return Ok(Self { report, are_only_boards: true, has_faulty_line: false });
            }
            let (verdict, line) = (entry.board.check_up_to(MAX_SHOWN_ATTACKS), entry.line);
            (boards, valid) = (boards + 1, valid + u64::from(verdict.is_valid()));
            is_one_size &= entry.board.size() == size;
            let shown = &mut shown[usize::from(verdict.is_valid())];
            if shown.len() < MAX_SHOWN_BOARDS {
                let caption = say!(language, "From line {line}", "文本第 {line} 行的棋盘");
                let mut parts = vec![Part::Heading(verdict.headline(language))];
                parts.extend(verdict.reasons(0, language).into_iter().map(Part::Sentence));
                parts.push(Part::figure(&entry.board, caption));
                shown.push(parts);
            }
        }
        let mut parts = shown.into_iter().flatten().take(MAX_SHOWN_BOARDS).flatten();
        let headline = match (boards == 1).then(|| parts.next()) {
            Some(Some(Part::Heading(headline))) => headline,
            _ => board::Verdict::tally(boards, boards - valid, language),
        };
        let mut report =
            Report::new(if valid == boards { Verdict::Correct } else { Verdict::Wrong }, headline);
        report.parts.extend(parts);
        let count = (4..=MAX_DIAGNOSED_SIZE).contains(&size).then(|| published(size)).flatten();
        let is_few =
            valid == boards && boards <= FEW && count.is_none_or(|it| it.solutions > boards.into());
        let more = remark!("N = {size} has more solutions.", "N = {size} 还有别的解。");
        let squares = remark!(
            "Squares are (row, column), counted from 0 at the top left.",
            "格子写作（行, 列），从左上角的 0 开始编号。"
        );
        let note = (is_few && count.is_some()).then(|| more.with(Remedy::TaskAll));
        report.parts.extend(
            note.or((valid < boards).then_some(squares)).map(|it| Part::Note(voice.say(&it))),
        );
        let summary = reader.summary();
        for note in &summary.notes {
            report.parts.push(Part::Note(sentence(note.sentence(language), note.setting(), voice)));
        }
        // A number is far likelier a count than a board, unless it has each column once.
        columns.sort_unstable();
        columns.dedup();
        let is_count = summary.format == Some(Format::Digits)
            && columns.len() < size.max(4) as usize
            && !text.starts_with(b"0")
            || size == 1 && text.trim_ascii().iter().all(u8::is_ascii_digit);
        let are_only_boards = summary.total.is_none()
            && !is_count
            && (boards == 1 || is_few || !is_one_size || size > MAX_DIAGNOSED_SIZE);
        Ok(Self { report, are_only_boards, has_faulty_line: false })
    }
}
