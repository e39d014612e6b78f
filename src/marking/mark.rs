//! What came of marking one submission.

use serde_json::{Value, json};

use super::way::InputKind;
use crate::lesson::{Diagnosis, Voice};

/// A submission's [`Diagnosis`], whose fields and methods it has too.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mark {
    /// The name of its file or folder.
    pub name: String,
    /// Its programming language, if that is known.
    pub toolchain: Option<&'static str>,
    /// Where it is told N, if that is known.
    pub input: Option<InputKind>,
    /// The verdict, and all that can be said about it.
    pub diagnosis: Diagnosis,
}

impl std::ops::Deref for Mark {
    type Target = Diagnosis;

    fn deref(&self) -> &Diagnosis {
        &self.diagnosis
    }
}

impl Mark {
    /// The object that `queens mark --json` prints: its own fields, and then the diagnosis's.
    pub fn to_json(&self, voice: impl Into<Voice>) -> Value {
        let voice = voice.into();
        let mut object = json!({
            "name": self.name,
            "verdict": null,
            "reason": self.reason(voice.language),
            "language": self.toolchain,
            "input": self.input.map(InputKind::name),
        });
        let Value::Object(fields) = self.diagnosis.to_json(voice) else {
            unreachable!("it is an object")
        };
        fields.into_iter().for_each(|(name, value)| object[name] = value);
        object
    }
}
