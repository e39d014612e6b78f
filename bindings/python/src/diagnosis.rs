//! The diagnosis of an output, or of a function that Python runs on the caller's thread.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use pyo3::prelude::*;
use queens::Language;
use queens::lesson::{DiagnoseError, Diagnoser, Ending, Execution, Remedy, Task, Tasks, Voice};
use queens::notation::Setting;

use crate::board::{Board, Reading};
use crate::words::bad_value;
use crate::work::{Watch, Work};

#[derive(FromPyObject)]
pub enum Subject {
    Output(u32, Vec<u8>),
    /// The first and last sizes at which to call the function, if they are chosen.
    Function(Option<(u32, u32)>),
}

/// What came of one call of a student's function.
#[derive(FromPyObject)]
struct Call {
    output: Vec<u8>,
    traceback: Option<String>,
    time_limit: Option<f64>,
    output_limit: Option<usize>,
    seconds: f64,
}

impl From<Call> for Execution {
    fn from(call: Call) -> Self {
        let mut execution = Self::new(call.output);
        let time_limit = call.time_limit.map(Duration::from_secs_f64).map(Ending::TimeLimit);
        // A script that ends in an exception has this status.
        let crash = call.traceback.is_some().then_some(Ending::Crash(1));
        let ending = time_limit.or(call.output_limit.map(Ending::OutputLimit)).or(crash);
        execution.ending = ending.unwrap_or_default();
        execution.error_output = call.traceback.unwrap_or_default();
        execution.time = Duration::from_secs_f64(call.seconds);
        execution
    }
}

fn advise(remedy: Remedy, language: Language) -> Option<String> {
    let argument = match remedy {
        Remedy::TaskAll if language == Language::Chinese => {
            return Some("如果题目要求所有的解，请传入 `task=\"all\"`。".into());
        }
        Remedy::TaskAll => return Some("If all were asked for, pass `task=\"all\"`.".into()),
        Remedy::Task => "task=",
        Remedy::TimeLimit => "time_limit=",
        Remedy::Reading(Setting::Size) => "n=",
        Remedy::Reading(Setting::Symbols) => "queen_symbol=",
        Remedy::Reading(Setting::Encoding) => "encoding=",
        _ => return None,
    };
    Some(match language {
        Language::Chinese => format!("可以用参数 `{argument}` 指明。"),
        _ => format!("To settle it, pass `{argument}`."),
    })
}

/// The diagnosis as `queens diagnose --json` prints it, with its report as `text` and as `html`.
/// `call` runs the function for a size.
#[pyfunction]
pub fn diagnose(
    subject: Subject,
    call: &Bound<'_, PyAny>,
    task: Option<String>,
    puzzle: Option<&Board>,
    reading: Reading,
    work: Work,
) -> PyResult<String> {
    let tasks: Tasks = task.iter().flat_map(|it| it.split(',')).filter_map(Task::named).collect();
    let options = reading.options()?;
    let takes_size = !call.is_none() && call.getattr("takes_size")?.is_truthy()?;
    let (puzzle, threads) = (puzzle.map(|puzzle| queens::Board::clone(&puzzle.0)), work.threads);
    let job = move |watch: &Watch, calls: &Sender<(u32, Sender<Execution>)>| {
        let execute = |size| {
            let (reply, execution) = mpsc::channel();
            _ = calls.send((size, reply));
            execution.recv().map_err(|_| io::ErrorKind::Interrupted.into())
        };
        let diagnoser = match subject {
            Subject::Output(size, output) => Diagnoser::output(size, io::Cursor::new(output)),
            Subject::Function(None) => Diagnoser::function(takes_size, execute),
            Subject::Function(Some((first, last))) => {
                Diagnoser::function(takes_size, execute).sizes(first..=last)
            }
        };
        let diagnoser = diagnoser.puzzle(puzzle).task(tasks);
        diagnoser.read_options(options).threads(threads).stop_when(|| watch.is_stopped()).run()
    };
    let diagnosed = work.run_serving(call.py(), job, |(size, reply)| {
        _ = reply.send(call.call1((size,))?.extract::<Call>()?.into());
        Ok(())
    })?;
    let voice = Voice { language: reading.lang.0, advise };
    let diagnosis = diagnosed.map_err(|error| match error {
        DiagnoseError::Unjudged(it) => bad_value(it.report(voice).to_text().trim_end()),
        error => bad_value(error.sentence(voice.language)),
    })?;
    let (mut json, report) = (diagnosis.to_json(voice), diagnosis.report(voice));
    json["text"] = report.to_text().trim_end().into();
    json["html"] = report.to_html(as_image).into();
    Ok(json.to_string())
}

/// Notebooks strip inline SVG from a file that is not trusted, and keep an image.
fn as_image(svg: String) -> String {
    let encode = |byte: u8| match byte {
        b'"' | b'#' | b'%' | b'&' | b'<' | b'>' | ..b' ' | 128.. => format!("%{byte:02X}"),
        _ => char::from(byte).into(),
    };
    let data: String = svg.bytes().map(encode).collect();
    format!(r#"<img src="data:image/svg+xml,{data}" width="240" alt="">"#)
}
