//! Running a process: no shell, limits on time, output and memory, and nothing left behind.

use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;
use std::{mem, thread};

use memchr::memmem;
use web_time::Instant;

use super::confinement::Cell;
use super::family::{Family, MEMORY_LIMIT};
use crate::execution::{Ending, Execution};
use crate::settings::Stop;

/// This much is kept of the start of the error output, and as much of its end.
const ERRORS_KEPT: usize = 32 << 10;
const SMALLEST_PIPE: usize = 4000;
/// Most runs end before the first look at what they use.
const BETWEEN_LOOKS: Duration = Duration::from_millis(25);
/// A program that gets this share of a core, or more, is never taken to be waiting.
const SMALLEST_SHARE: u32 = 20;
/// How long to wait for the pipes to close. A process that was not found could hold them for ever.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// Asks every runtime for plain text in UTF-8, and for the same run each time.
pub(super) const ENVIRONMENT: [(&str, &str); 12] = [
    ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("OPENBLAS_NUM_THREADS", "1"),
    ("MPLBACKEND", "Agg"),
    ("MPL_IGNORE_SYSTEM_FONTS", "1"),
    ("CCACHE_DISABLE", "1"),
    ("OPENSSL_CONF", ""),
    ("NO_COLOR", "1"),
    ("TERM", "dumb"),
];

/// What a run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time, of all its processes. It may wait for about twice as long.
    pub time: Duration,
    /// Bytes of standard output.
    pub output: usize,
}

impl Limits {
    pub(super) const BUILD: Self = Self { time: Duration::from_secs(120), output: 1 << 20 };
}

/// What a program finds on its standard input.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// This text, and then the end.
    Whole(&'a str),
    /// This text, and then nothing, as at a keyboard that was left.
    Unfinished(&'a str),
}

enum Event {
    Output(Vec<u8>),
    Errors(Vec<u8>),
    Ended,
}

/// Runs `command` to its end or to a limit. The error is `Interrupted` once `stop` is true.
pub(super) fn run(
    command: Command,
    cell: Option<Cell>,
    input: Input,
    limits: Limits,
    stop: Stop,
) -> io::Result<Execution> {
    Ok(run_laps(command, cell, input, limits, None, stop)?.pop().expect("a run has a last lap"))
}

/// The same, but a mark in the output ends a lap, and the limits start again. Marks could be forged,
/// so only as many count as `marks` says.
pub(super) fn run_laps(
    mut command: Command,
    cell: Option<Cell>,
    input: Input,
    limits: Limits,
    marks: Option<(&str, usize)>,
    stop: Stop,
) -> io::Result<Vec<Execution>> {
    let (Input::Whole(text) | Input::Unfinished(text)) = input;
    let (mut unread, mut typist) = io::pipe()?;
    let keyboard = matches!(input, Input::Unfinished(_)).then(|| typist.try_clone()).transpose()?;
    let (first, rest) = text.as_bytes().split_at(text.len().min(SMALLEST_PIPE));
    typist.write_all(first)?;
    match rest.to_vec() {
        rest if rest.is_empty() => drop(typist),
        rest => drop(thread::Builder::new().spawn(move || typist.write_all(&rest))?),
    }
    command.stdin(unread.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mark, most_laps) = (marks.map(|it| it.0), marks.map_or(0, |it| it.1));
    let mut family =
        Family::start(command, cell, limits.time.saturating_mul(most_laps as u32 + 1))?;

    let (sender, events) = mpsc::sync_channel(16);
    let (output, errors) = family.pipes();
    forward(output, Event::Output, sender.clone())?;
    forward(errors, Event::Errors, sender.clone())?;
    let wait = family.waiter()?;
    thread::Builder::new().spawn(move || {
        wait();
        sender.send(Event::Ended).ok()
    })?;

    let mut record = Record::new(mark, most_laps, limits);
    let patience = if keyboard.is_some() { limits.time / 2 } else { limits.time.saturating_mul(2) };
    let (mut looked, mut was_reading) = (Instant::now(), false);
    let limit = loop {
        match events.recv_timeout(BETWEEN_LOOKS.saturating_sub(looked.elapsed())) {
            _ if stop() => return Err(io::ErrorKind::Interrupted.into()),
            Ok(Event::Ended) => break None,
            Ok(event) => record.take(event, || family.usage().time),
            Err(_) => {}
        }
        if record.lap.output.len() > limits.output {
            break None;
        } else if looked.elapsed() < BETWEEN_LOOKS {
            continue;
        }
        // A time in which we were suspended is not one that the program made us wait.
        let suspended = looked.elapsed().saturating_sub(Duration::from_secs(1));
        record.started = Instant::now().min(record.started + suspended);
        let (usage, waited) = (family.usage(), record.started.elapsed());
        let used = usage.time.saturating_sub(record.used);
        let is_reading = keyboard.is_some() && family.is_stuck_reading(&unread);
        let allowed = patience.saturating_add(Duration::from_secs(1) + used * SMALLEST_SHARE);
        if used > limits.time {
            break Some(Ending::TimeLimit(limits.time));
        } else if usage.memory > MEMORY_LIMIT {
            break Some(Ending::MemoryLimit(MEMORY_LIMIT));
        } else if is_reading && was_reading || waited > allowed {
            break Some(Ending::Waiting(waited));
        }
        (looked, was_reading) = (Instant::now(), is_reading);
    };
    // A short output may all lie in the program's buffer, which Ctrl-C empties.
    let is_mute = matches!(limit, Some(Ending::TimeLimit(_))) && record.lap.output.is_empty();
    let is_interrupted = is_mute && family.interrupt();
    let mut last_words = |time| {
        let deadline = Instant::now() + LAST_WORDS;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(event) = events.recv_timeout(left)
        {
            let is_ours = is_interrupted && matches!(event, Event::Errors(_));
            if record.lap.output.len() <= limits.output && !is_ours {
                record.take(event, || time);
            }
        }
    };
    if is_interrupted {
        last_words(limits.time);
    }
    let (ending, time) = family.end()?;
    drop(keyboard);
    last_words(time);
    // The program may have made the pipe one that fails where it would wait.
    let mut left = Vec::new();
    _ = unread.read_to_end(&mut left);
    let is_unread = !text.is_empty() && left.len() == text.len();
    Ok(record.finish(limit.unwrap_or(ending), time, is_unread))
}

/// Drains a pipe on a thread of its own.
fn forward(
    mut pipe: impl Read + Send + 'static,
    event: fn(Vec<u8>) -> Event,
    sender: SyncSender<Event>,
) -> io::Result<()> {
    let drain = move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            match pipe.read(&mut buffer) {
                Ok(length @ 1..) if sender.send(event(buffer[..length].to_vec())).is_ok() => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    };
    thread::Builder::new().spawn(drain).map(drop)
}

/// What a run has said so far.
struct Record<'a> {
    mark: Option<&'a str>,
    most_laps: usize,
    limits: Limits,
    laps: Vec<Execution>,
    lap: Execution,
    /// When this lap began, and the processor time that was used by then.
    started: Instant,
    used: Duration,
    errors: Vec<u8>,
}

impl<'a> Record<'a> {
    fn new(mark: Option<&'a str>, most_laps: usize, limits: Limits) -> Self {
        let (laps, lap, used, errors) = Default::default();
        Self { mark, most_laps, limits, laps, lap, started: Instant::now(), used, errors }
    }

    fn take(&mut self, event: Event, mut time: impl FnMut() -> Duration) {
        match event {
            Event::Output(bytes) => {
                let mark = self.mark.unwrap_or_default().as_bytes();
                let mut from = self.lap.output.len().saturating_sub(mark.len());
                self.lap.output.extend(bytes);
                while self.laps.len() < self.most_laps
                    && let Some(at) = memmem::find(&self.lap.output[from..], mark)
                    && from + at <= self.limits.output
                {
                    let next = Execution::new(self.lap.output.split_off(from + at + mark.len()));
                    self.lap.output.truncate(from + at);
                    self.lap.time = time().saturating_sub(self.used);
                    (self.used, self.started, from) =
                        (self.used + self.lap.time, Instant::now(), 0);
                    self.laps.push(mem::replace(&mut self.lap, next));
                }
            }
            Event::Errors(bytes) => {
                self.errors.extend(bytes);
                // A compiler must be heard to the end, where it refuses many variants at once.
                let kept =
                    if self.limits == Limits::BUILD { self.limits.output } else { ERRORS_KEPT };
                if self.errors.len() > 2 * kept {
                    let middle = kept..self.errors.len() - kept;
                    self.errors.splice(middle, *b"\n[...]\n");
                }
            }
            Event::Ended => {}
        }
    }

    fn finish(mut self, ending: Ending, time: Duration, input_unread: bool) -> Vec<Execution> {
        let overflowed = self.lap.output.len() > self.limits.output;
        self.lap.output.truncate(self.limits.output);
        self.laps.push(Execution {
            error_output: String::from_utf8_lossy(&self.errors).into_owned(),
            ending: if overflowed { Ending::OutputLimit(self.limits.output) } else { ending },
            input_unread,
            time: time.saturating_sub(self.used),
            ..self.lap
        });
        self.laps
    }
}
