//! The reader: it settles the notation and the base from the start of the text, then streams.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::cause::because;
use super::draft::{Draft, Drafts, Origin, Span};
use super::explanation::MAX_LINES;
use super::foreign;
use super::leftovers::Leftovers;
use super::shapes::{self, Sample, Shape};
use super::tokens::{Passage, Passages, plain_text};
use super::{
    Base, Cause, Entry, Explanation, MAX_SQUARES, Note, Purpose, ReadError, ReadOptions, Role,
    Setting, Streamed, Summary,
};
use crate::Board;
use crate::board::MAX_SIZE;

/// Reads boards one at a time, in any notation, in memory that does not grow with their number.
///
/// Text with no board gives no entries. After an error that names a line, the boards below it can
/// still be read. If a line may be a board that was not read, the last item is an
/// error, and the boards before it may not be all that the text holds.
///
/// ```
/// use queens::notation::{Base, Reader};
///
/// let mut reader = Reader::new("2 4 1 3\n3 1 4 2\nTotal: 2\n".as_bytes());
/// let entries = reader.by_ref().collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(entries[1].board.columns(), Some(vec![2, 0, 3, 1]));
/// assert_eq!((reader.summary().base, reader.summary().total), (Some(Base::One), Some(2)));
/// # Ok::<(), queens::notation::ReadError>(())
/// ```
pub struct Reader<R> {
    passages: Passages<R>,
    /// The last passage, whose memory the next one takes over.
    passage: Passage,
    options: ReadOptions,
    stage: Stage,
    shape: Option<Box<dyn Shape>>,
    drafts: Drafts,
    leftovers: Leftovers,
    /// The line to blame if there is no board.
    start: Option<Origin>,
    has_failed: bool,
    summary: Summary,
}

#[derive(PartialEq)]
enum Stage {
    Fresh,
    Reading,
    /// The text has ended, and the lines around the boards are still to be reviewed.
    Ended,
    Done,
}

impl ReadOptions {
    /// A reader of `input` with these settings. It does its own buffering.
    pub fn read<R: Read>(self, input: R) -> Reader<R> {
        Reader {
            passages: Passages::new(input, self.encoding),
            passage: Passage::default(),
            options: self,
            stage: Stage::Fresh,
            shape: None,
            drafts: Drafts::default(),
            leftovers: Leftovers::default(),
            start: None,
            has_failed: false,
            summary: Summary::default(),
        }
    }

    /// Reads all of `input`, and says what each line was taken for.
    pub fn explain(self, input: &[u8]) -> Explanation {
        let mut reader = self.read(input);
        reader.leftovers.lines = Some(Vec::new());
        let faults = reader.by_ref().filter_map(|entry| match entry {
            Err(ReadError::Line { line, .. }) => Some((line, Role::Unexplained)),
            _ => None,
        });
        let faults: Vec<_> = faults.take(MAX_LINES).collect();
        let roles = reader.leftovers.roles(&reader.options).into_iter();
        // The reader gave up before any line that has no role.
        Explanation::new(&plain_text(input, self.encoding), roles.chain(faults), Role::Unexplained)
    }
}

impl<R: Read> Reader<R> {
    /// A reader that leaves everything to the text. [`ReadOptions`] makes others.
    pub fn new(input: R) -> Self {
        ReadOptions::new().read(input)
    }

    /// What has been learnt about the text so far.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The next board. It is an error if there is none.
    pub fn first(&mut self) -> Result<Entry, ReadError> {
        self.next().unwrap_or_else(|| Err(self.no_board()))
    }

    /// The only board. It is an error if there is none, or a second.
    pub fn single(&mut self) -> Result<Entry, ReadError> {
        let entry = self.first()?;
        match self.next_draft()? {
            None => Ok(entry),
            Some((origin, Draft::Fault(cause))) => Err(origin.blame(cause)),
            Some((origin, _)) => Err(origin.blame(because!(
                "a second board starts here, but only one is wanted",
                "这里只需要一个棋盘，却出现了第二个"
            ))),
        }
    }

    /// The error to report for text that has given no board.
    pub fn no_board(&self) -> ReadError {
        self.start.as_ref().map_or(ReadError::Empty, |origin| origin.blame(Cause::NoBoard))
    }

    /// Like [`next`](Iterator::next), but a very long board in row notation is not held: its
    /// numbers go to `take`, in order and as they were written.
    pub fn next_streaming(
        &mut self,
        mut take: impl FnMut(&[i64]),
    ) -> Option<Result<Streamed, ReadError>> {
        let pass = |numbers: &[i64]| {
            take(numbers);
            Ok(())
        };
        let found = self.next_whole(MAX_SIZE as usize, pass).transpose()?;
        Some(found.and_then(|(origin, draft, span)| {
            let Some(span) = span else { return self.entry(origin, draft).map(Streamed::Held) };
            let base = self.summary.base.unwrap_or_default();
            let size = span.size(base, self.options.size).map_err(|cause| origin.blame(cause))?;
            self.summary.boards += 1;
            self.leftovers.add_board(size, None);
            Ok(Streamed::Passed { line: origin.line, size, base })
        }))
    }

    /// The next board's draft. If it came in parts, its numbers went to `take`, and it has a span.
    fn next_whole(
        &mut self,
        limit: usize,
        mut take: impl FnMut(&[i64]) -> Result<(), Cause>,
    ) -> Result<Option<(Origin, Draft, Option<Span>)>, ReadError> {
        let mut passed: Option<Span> = None;
        while let Some((origin, draft)) = self.next_draft()? {
            let is_part = matches!(draft, Draft::Part(_));
            if is_part || passed.is_some() {
                let span = passed.get_or_insert_default();
                let taken = match &draft {
                    Draft::Part(numbers) | Draft::Columns(numbers) => span
                        .add_part(numbers, self.options.size, limit)
                        .and_then(|()| take(numbers)),
                    // Something else on its line is at fault, and the parts so far are no board.
                    _ => Err(Cause::Garbled),
                };
                taken.inspect_err(|_| self.stop()).map_err(|cause| origin.blame(cause))?;
            }
            if !is_part {
                if self.summary.base.is_none()
                    && let Some(span) = passed.or_else(|| draft.span(self.options.size))
                {
                    self.settle_base(span);
                }
                return Ok(Some((origin, draft, passed)));
            }
        }
        debug_assert!(passed.is_none(), "the last part of a row comes as its columns");
        Ok(None)
    }

    /// Lets the first board and the others of the sample vote.
    fn settle_base(&mut self, first: Span) {
        debug_assert!(self.summary.base.is_none(), "all boards of a text have one base");
        let others = self.drafts.0.iter().filter_map(|(_, draft)| draft.span(self.options.size));
        let (mut votes, mut has_queens) = ([0; 2], false);
        for span in others.chain([first]) {
            has_queens |= span.has_queens();
            span.base().into_iter().for_each(|base| votes[base as usize] += 1);
        }
        let voted = if votes[1] > votes[0] { Base::One } else { Base::Zero };
        self.summary.base = self.options.base.or(Some(voted));
        let is_assumed = self.options.base.is_none() && votes == [0; 2] && has_queens;
        self.summary.notes.extend(is_assumed.then_some(Note::BaseAssumed));
    }

    fn entry(&mut self, origin: Origin, draft: Draft) -> Result<Entry, ReadError> {
        let board = draft.into_board(self.summary.base.unwrap_or_default(), &self.options);
        self.has_failed |= board.is_err();
        let board = board.map_err(|cause| origin.blame(cause))?;
        debug_assert!(self.options.size.is_none_or(|size| size == board.size()));
        self.summary.boards += 1;
        self.leftovers.add_board(board.size(), Some(&board));
        Ok(Entry { board, line: origin.line })
    }

    fn next_draft(&mut self) -> Result<Option<(Origin, Draft)>, ReadError> {
        while self.drafts.0.is_empty() && self.stage != Stage::Done {
            let step = match self.stage {
                Stage::Fresh => self.read_sample(),
                Stage::Reading => self.read_passage(),
                Stage::Ended | Stage::Done => self.review(),
            };
            step.inspect_err(|_| self.stop())?;
        }
        let next = self.drafts.0.pop_front();
        debug_assert!(next.is_some() || self.stage == Stage::Done);
        if let Some((_, Draft::Fault(Cause::GridTooLarge | Cause::TooManySquares { .. }))) = next {
            self.stop();
        }
        Ok(next)
    }

    fn stop(&mut self) {
        self.stage = Stage::Done;
        self.drafts.0.clear();
    }

    /// Chooses the shape from the start of the text, and gives that start to it.
    fn read_sample(&mut self) -> Result<(), ReadError> {
        self.stage = Stage::Reading;
        let (passages, is_partial) = self.passages.sample()?;
        let line_with = |mark| passages.iter().find(|passage| passage.text.contains(mark));
        if let Some(passage) = line_with('\0') {
            return Err(Origin::new(passage, 0).blame(because!(
                "this is not text; save the boards as plain text, in UTF-8",
                "这不是纯文本，请把棋盘存成 UTF-8 纯文本",
                Setting::Encoding
            )));
        }
        // If there is no board, a line that could not be decoded is the likeliest cause.
        let start = line_with(char::REPLACEMENT_CHARACTER);
        let start = start.or(passages.iter().find(|passage| !passage.is_blank()));
        self.start = start.map(|passage| Origin::new(passage, 0));
        let sample = Sample { passages: &passages, is_partial, options: self.options };
        let mut claim = shapes::choose(&sample);
        if let Some((origin, cause)) = foreign::recognise(&passages) {
            claim = claim.filter(|_| matches!(cause, Cause::CutShort | Cause::StackTrace));
            self.drafts.fault(origin, cause);
        }
        if let Some(claim) = claim {
            self.options.size = self.options.size.or(claim.size);
            (self.summary.format, self.shape) = (claim.format, Some(claim.shape));
            self.summary.notes.extend(claim.note);
        } else if is_partial && self.drafts.0.is_empty() {
            return Err(self.start.take().unwrap_or(Origin::quoting(1, "")).blame(because!(
                "found no board in the first mebibyte of the text",
                "文本开头的 1 MiB 里没有找到棋盘"
            )));
        }
        for passage in passages {
            self.passage = passage;
            self.feed();
        }
        // The last board of a short text must be complete before the base is put to the vote.
        if is_partial { Ok(()) } else { self.read_passage() }
    }

    fn read_passage(&mut self) -> Result<(), ReadError> {
        if self.passages.read(&mut self.passage)? {
            self.feed();
        } else {
            self.stage = Stage::Ended;
            self.shape.iter_mut().for_each(|shape| shape.finish(&mut self.drafts));
        }
        Ok(())
    }

    fn feed(&mut self) {
        let role = self.shape.as_mut().and_then(|it| it.feed(&self.passage, &mut self.drafts));
        self.leftovers.add(&self.passage, role, |line| self.options.is_nested || is_solution(line));
    }

    /// Accounts for the lines around the boards, once those have run out.
    fn review(&mut self) -> Result<(), ReadError> {
        debug_assert!(self.drafts.0.is_empty(), "the review counts every board");
        self.stage = Stage::Done;
        let Some((origin, cause)) = self.leftovers.review(&self.options, &mut self.summary) else {
            return Ok(());
        };
        self.summary.notes.push(Note::Unexplained(origin.line));
        let may_skip =
            self.options.skip_unexplained && cause.setting() == Some(Setting::SkipUnexplained);
        // One fault may well cause the other, and is the one to mend.
        if self.has_failed || may_skip { Ok(()) } else { Err(origin.blame(cause)) }
    }
}

/// Whether a line, read by itself, is a solution.
fn is_solution(line: &str) -> bool {
    let options = ReadOptions { is_nested: true, ..ReadOptions::new() }.purpose(Purpose::Solutions);
    let entry = options.skip_unexplained(true).read(line.as_bytes()).single();
    entry.is_ok_and(|entry| entry.board.check_up_to(0).is_valid())
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("summary", &self.summary).finish_non_exhaustive()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut held = Vec::new();
        let hold = |numbers: &[i64]| {
            held.try_reserve(numbers.len())?;
            held.extend_from_slice(numbers);
            Ok(())
        };
        let found = self.next_whole(MAX_SQUARES, hold).transpose()?;
        Some(found.and_then(|(origin, draft, span)| {
            self.entry(origin, if span.is_some() { Draft::Columns(held) } else { draft })
        }))
    }
}

/// Reads the one board in `text`.
pub fn read_board(text: &str) -> Result<Board, ReadError> {
    Ok(Reader::new(text.as_bytes()).single()?.board)
}

/// The same as [`read_board`].
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_board(text)
    }
}

/// Reads every board in `text`.
pub fn read_boards(text: &str) -> Result<Vec<Board>, ReadError> {
    Reader::new(text.as_bytes()).map(|entry| Ok(entry?.board)).collect()
}
