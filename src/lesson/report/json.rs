//! A diagnosis as JSON, which the command, the page and the bindings all give alike.

use serde_json::{Value, json};

use crate::lesson::diagnosis::{Diagnosis, Suspect};
use crate::lesson::task::Task;
use crate::lesson::verdict::{Example, Runs};
use crate::lesson::voice::Voice;
use crate::{Language, Square};

impl Diagnosis {
    /// The object that `queens diagnose --json` prints.
    pub fn to_json(&self, voice: impl Into<Voice>) -> Value {
        let voice = voice.into();
        let (language, tasks) = (voice.language, self.ruling.tasks);
        let has_size = self.size > 0;
        json!({
            "verdict": self.verdict().name(),
            "job": self.job().map(Task::name),
            "n": has_size.then_some(self.size),
            "task": tasks.are_named().then(|| Vec::from_iter(tasks.iter().map(Task::name)).join(",")),
            "fixed_n": self.fixed_size(),
            "invalid": self.invalid,
            "duplicates": self.duplicates,
            "missing": self.missing,
            "likely": Value::from_iter(self.likely.iter().map(|suspect| suspect.mistake.id())),
            "together": self.together,
            "failure": self.failure(),
            "solutions": (has_size && self.solutions < u128::MAX).then(|| self.solutions.to_string()),
            "total": self.total.map(|total| total.to_string()),
            "boards": self.boards,
            "sizes": Value::from_iter(self.sizes().iter().map(runs)),
            "headline": self.headline(voice),
            "findings": self.findings(language),
            "error_output": self.quoted(),
            "examples": Value::from_iter(self.examples.iter().map(|it| example(it, language))),
            "conclusion": self.conclusion.as_ref().map(|it| it.sentence(language)),
            "evidence": Value::from_iter(self.evidence.iter().map(|it| it.sentence(language))),
            "mistakes": Value::from_iter(self.likely.iter().map(|it| suspect(it, language))),
            "notes": self.notes(voice),
        })
    }
}

fn runs(runs: &Runs) -> Value {
    json!({
        "n": runs.size,
        "solved": runs.solved,
        "gave_up": runs.gave_up,
        "timed_out": runs.timed_out,
        "false_claims": runs.false_claims,
        "seconds": runs.time.as_millis() as f64 / 1000.0,
    })
}

fn suspect(suspect: &Suspect, language: Language) -> Value {
    json!({
        "id": suspect.mistake.id(),
        "description": suspect.mistake.description(language),
        "advice": suspect.mistake.advice(language),
        "n": suspect.size,
        "exposure": suspect.exposure(language),
        "example": example(&suspect.example, language),
    })
}

fn example(example: &Example, language: Language) -> Value {
    let square = |square: Square| json!([square.row, square.column]);
    let verdict = example.board.check();
    let attacks = verdict.attacks().iter().map(|it| [it.upper, it.lower].map(square));
    json!({
        "flaw": example.flaw.name(),
        "n": example.board.size(),
        "queens": Value::from_iter(example.board.queens().iter().copied().map(square)),
        "attacks": Value::from_iter(attacks),
        "line": example.line,
        "sentence": example.sentence(language),
    })
}
