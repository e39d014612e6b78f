//! Pasted text, judged for the Check view: a verdict on each board, or a diagnosis of them all.

mod boards;
mod fields;
mod scene;

use std::num::NonZeroUsize;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::Language;
use crate::lesson::{Diagnoser, Part, Report, Task, Tasks, Verdict, Voice};
use crate::notation::{Account, Base, Explanation, Purpose, ReadOptions, Role};
use crate::settings::Stop;
use boards::Checked;
use fields::refusal;
use scene::scene;

const MAX_SHOWN_LINES: u64 = 2000;

#[derive(Deserialize)]
pub struct Question {
    text: String,
    language: String,
    #[serde(rename = "as")]
    reading: Option<Reading>,
    /// The names of the tasks, with commas between.
    task: Option<String>,
    n: Option<u32>,
    base: Option<u8>,
    queen: Option<char>,
    blocked: Option<char>,
    skip: Option<bool>,
    /// Whether to give the verdict at once, and not look for the mistake.
    quick: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Reading {
    Boards,
    Output,
}

/// `web/src/check/routes.js` describes the fields.
pub fn answer(question: Question, stop: Stop) -> Value {
    let language = if question.language == "zh" { Language::Chinese } else { Language::English };
    let voice = Voice { language, advise: fields::advise };
    let options = ReadOptions {
        purpose: Purpose::Solutions,
        base: question.base.map(|base| if base == 0 { Base::Zero } else { Base::One }),
        queen_symbol: question.queen,
        blocked_symbol: question.blocked,
        skip_unexplained: question.skip.unwrap_or(false),
        ..ReadOptions::new()
    };
    let tasks: Tasks =
        question.task.iter().flat_map(|it| it.split(',')).filter_map(Task::named).collect();
    let (text, reading) = (question.text.as_bytes(), question.reading);
    let reading = reading.or(tasks.are_named().then_some(Reading::Output));
    let checked = Checked::new(text, options.size(question.n), voice, stop);
    let as_boards = |checked: Checked| {
        answer_of(checked.report, Some(options.size(question.n).explain(text)), false, language)
    };
    if reading == Some(Reading::Boards) || reading.is_none() && checked.are_only_boards {
        return as_boards(checked);
    }

    let diagnoser = Diagnoser::output(question.n, text).read_options(options).task(tasks);
    let mut diagnosis = match diagnoser.stop_when(stop).verdict() {
        Ok(diagnosis) => diagnosis,
        Err(it) => {
            return answer_of(refusal(it.sentence(language), None, voice), None, false, language);
        }
    };
    // A slip of the hand in one board is best told by the strict reader.
    let is_output = diagnosis.boards > 1
        || diagnosis.total.is_some()
        || diagnosis.failure().is_some()
        || diagnosis.is_correct();
    // Asking for N would not help where there is no board and no number.
    let is_bare =
        question.n.is_none() && diagnosis.boards == 0 && !text.iter().any(u8::is_ascii_digit);
    if reading.is_none() && !is_output && (checked.has_faulty_line || is_bare) {
        return as_boards(checked);
    }
    let more = question.quick == Some(true) && diagnosis.verdict() == Verdict::Wrong;
    if !more {
        diagnosis.find_mistakes(1.0, NonZeroUsize::MIN, stop);
    }
    answer_of(diagnosis.arranged(voice, true), diagnosis.explanation(), more, language)
}

fn answer_of(report: Report, lines: Option<Explanation>, more: bool, language: Language) -> Value {
    let part = |part| match part {
        Part::Heading(text) => json!({ "heading": text }),
        Part::Sentence(text) => json!({ "sentence": text }),
        Part::Quote(lines) => json!({ "quote": lines }),
        Part::Figure(board, caption) => json!({ "figure": scene(&board, caption) }),
        Part::Note(text) => json!({ "note": text }),
    };
    let mut lines = lines.map_or(Vec::new(), |it| it.lines);
    lines.retain(|it| {
        it.line <= MAX_SHOWN_LINES || matches!(it.role, Role::Total | Role::Unexplained)
    });
    let lines = lines.into_iter().take(MAX_SHOWN_LINES as usize + 20).map(|Account { line, role, text }| {
        json!({ "line": line, "role": role.name(), "word": role.word(language), "text": text })
    });
    json!({
        "verdict": report.verdict.name(),
        "headline": report.headline,
        "parts": Value::from_iter(report.parts.into_iter().map(part)),
        "lines": Value::from_iter(lines),
        "more": more,
    })
}
