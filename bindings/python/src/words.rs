//! The library's languages and errors, as Python names them.

use std::convert::Infallible;
use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyString;
use queens::Language;
use queens::notation::{ReadError, Setting};

/// The value of `lang=`, once Python has checked it.
#[derive(Clone, Copy)]
pub struct Lang(pub Language);

impl FromPyObject<'_, '_> for Lang {
    type Error = PyErr;

    fn extract(tag: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(if tag.eq(intern!(tag.py(), "zh"))? {
            Language::Chinese
        } else {
            Language::English
        }))
    }
}

impl<'py> IntoPyObject<'py> for Lang {
    type Target = PyString;
    type Output = Bound<'py, PyString>;
    type Error = Infallible;

    fn into_pyobject(self, py: Python<'py>) -> Result<Self::Output, Infallible> {
        let tag = if self.0 == Language::Chinese { intern!(py, "zh") } else { intern!(py, "en") };
        Ok(tag.clone())
    }
}

pub fn bad_value(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// Why text cannot be read, the line at fault, and the argument that would settle it.
pub fn unreadable(sentence: String, error: &ReadError, Lang(language): Lang) -> PyErr {
    let arguments = error.setting().and_then(|setting| match setting {
        Setting::Size => Some("n="),
        Setting::Base => Some("base="),
        Setting::Symbols => Some("queen_symbol=, blocked_symbol="),
        Setting::Encoding => Some("encoding="),
        Setting::SkipUnexplained => Some("skip_unexplained=True"),
        _ => None,
    });
    let advice = arguments.map(|arguments| match language {
        Language::Chinese => format!("可以用参数指明：{arguments}"),
        _ => format!("To settle it, pass {arguments}"),
    });
    let excerpt = error.excerpt().map(|line| format!("    {line}"));
    bad_value(Vec::from_iter([Some(sentence), excerpt, advice].into_iter().flatten()).join("\n"))
}
