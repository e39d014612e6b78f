//! The reader: it settles the notation and the base from the start of the text, then streams.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::draft::{Body, Draft, Origin, Span};
use super::explanation::{Explanation, MAX_LINES};
use super::foreign;
use super::leftovers::Leftovers;
use super::shapes::{self, Drafts, Sample, Shape, Taken};
use super::tokens::{Passage, Passages, plain_text};
use super::{
    Base, Cause, Entry, MAX_SQUARES, Purpose, ReadError, ReadOptions, Role, Setting, Streamed,
    Summary,
};
use crate::Board;
use crate::board::MAX_SIZE;

/// The notation and the base are decided from this many bytes. Tests pass it sooner.
pub(super) const SAMPLE: usize = if cfg!(test) { 1 << 18 } else { 1 << 20 };
/// A line of the sample takes memory however short it is, so it counts as at least this long.
const SHORTEST_LINE: usize = 8;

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
    passage: Passage,
    options: ReadOptions,
    stage: Stage,
    shape: Option<Box<dyn Shape>>,
    drafts: Drafts,
    leftovers: Leftovers,
    /// Whether the last passage ended inside a line.
    was_cut: bool,
    /// The first line with anything on it.
    start: Option<Origin>,
    has_failed: bool,
    summary: Summary,
}

#[derive(PartialEq)]
enum Stage {
    Fresh,
    Reading,
    Ended,
    /// The lines around the boards have been accounted for.
    Reviewed,
}

impl ReadOptions {
    /// A reader of `input` with these settings. It does its own buffering.
    pub fn read<R: Read>(self, input: R) -> Reader<R> {
        Reader::with_options(input, self)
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
        let roles = reader.leftovers.roles(&reader.options, &reader.summary).into_iter();
        // The reader gave up before any line that has no role.
        Explanation::new(&plain_text(input, self.encoding), roles.chain(faults), Role::Unexplained)
    }
}

impl<R: Read> Reader<R> {
    /// A reader that leaves everything to the text. [`ReadOptions`] makes others.
    pub fn new(input: R) -> Self {
        ReadOptions::new().read(input)
    }

    fn with_options(input: R, options: ReadOptions) -> Self {
        Self {
            passages: Passages::new(input, options.encoding),
            passage: Passage::default(),
            options,
            stage: Stage::Fresh,
            shape: None,
            drafts: Drafts::default(),
            leftovers: Leftovers::default(),
            was_cut: false,
            start: None,
            has_failed: false,
            summary: Summary::default(),
        }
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
            Some(Draft { origin, body: Body::Fault(cause) }) => Err(origin.blame(cause)),
            Some(Draft { origin, .. }) => Err(origin.blame(Cause::SecondBoard)),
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
        let limit = MAX_SIZE as usize;
        let found = self
            .next_whole(limit, |numbers| {
                take(numbers);
                Ok(())
            })
            .transpose()?;
        Some(found.and_then(|(draft, span)| {
            let Some(span) = span else { return self.entry(draft).map(Streamed::Held) };
            let base = self.summary.base.unwrap_or_default();
            let size =
                span.size(base, self.options.size).map_err(|cause| draft.origin.blame(cause))?;
            self.summary.boards += 1;
            self.leftovers.add_board(size, None);
            Ok(Streamed::Passed { line: draft.origin.line, size, base })
        }))
    }

    /// The next board's draft. If it came in parts, its numbers went to `take`, and it has a span.
    fn next_whole(
        &mut self,
        limit: usize,
        mut take: impl FnMut(&[i64]) -> Result<(), Cause>,
    ) -> Result<Option<(Draft, Option<Span>)>, ReadError> {
        let mut passed: Option<Span> = None;
        while let Some(draft) = self.next_draft()? {
            let is_part = matches!(draft.body, Body::Part(_));
            if let Body::Part(numbers) | Body::Columns(numbers) = &draft.body
                && (is_part || passed.is_some())
            {
                let span = passed.get_or_insert_default();
                span.add(numbers);
                let taken = match self.options.size {
                    Some(size) if span.count > size as usize => Err(Cause::RowTooLong { size }),
                    _ if span.count > limit => Err(Cause::TooManySquares { limit }),
                    _ => take(numbers),
                };
                if let Err(cause) = taken {
                    self.stop();
                    return Err(draft.origin.blame(cause));
                }
            }
            if !is_part {
                if self.summary.base.is_none()
                    && let Some(span) = passed.or_else(|| draft.body.span(self.options.size))
                {
                    self.settle_base(span);
                }
                return Ok(Some((draft, passed)));
            }
        }
        Ok(None)
    }

    /// Lets the first board and the others of the sample vote.
    fn settle_base(&mut self, first: Span) {
        let others =
            self.drafts.queue.iter().filter_map(|draft| draft.body.span(self.options.size));
        let (mut votes, mut has_queens) = ([0; 2], false);
        for span in others.chain([first]) {
            has_queens |= span.has_queens();
            span.base().into_iter().for_each(|base| votes[base as usize] += 1);
        }
        let voted = if votes[1] > votes[0] { Base::One } else { Base::Zero };
        self.summary.base = self.options.base.or(Some(voted));
        self.summary.base_assumed = self.options.base.is_none() && votes == [0; 2] && has_queens;
    }

    fn entry(&mut self, draft: Draft) -> Result<Entry, ReadError> {
        let entry = draft.into_entry(self.summary.base.unwrap_or_default(), &self.options);
        let entry = entry.inspect_err(|_| self.has_failed = true)?;
        self.summary.boards += 1;
        self.leftovers.add_board(entry.board.size(), Some(&entry.board));
        Ok(entry)
    }

    fn next_draft(&mut self) -> Result<Option<Draft>, ReadError> {
        while self.drafts.queue.is_empty() && matches!(self.stage, Stage::Fresh | Stage::Reading) {
            let read =
                if self.stage == Stage::Fresh { self.read_sample() } else { self.read_passage() };
            read.inspect_err(|_| self.stop())?;
        }
        let draft = self.drafts.queue.pop_front();
        match draft.as_ref().map(|draft| &draft.body) {
            None if self.stage == Stage::Ended => self.review()?,
            Some(Body::Fault(Cause::GridTooLarge | Cause::TooManySquares { .. })) => self.stop(),
            _ => {}
        }
        Ok(draft)
    }

    /// Accounts for the lines around the boards, once those have run out.
    fn review(&mut self) -> Result<(), ReadError> {
        self.stage = Stage::Reviewed;
        let Some((origin, cause)) = self.leftovers.review(&self.options, &mut self.summary) else {
            return Ok(());
        };
        self.summary.unexplained_line = Some(origin.line);
        let may_skip =
            self.options.skip_unexplained && cause.setting() == Some(Setting::SkipUnexplained);
        // One fault may well cause the other, and is the one to mend.
        if self.has_failed || may_skip { Ok(()) } else { Err(origin.blame(cause)) }
    }

    fn stop(&mut self) {
        self.stage = Stage::Reviewed;
        self.drafts.queue.clear();
    }

    fn read_sample(&mut self) -> Result<(), ReadError> {
        self.stage = Stage::Reading;
        let (mut passages, mut length) = (Vec::new(), 0);
        while length < SAMPLE && self.passages.read(&mut self.passage)? {
            length += self.passage.text.len() + 1;
            if self.passage.text.contains('\0') {
                return Err(Origin::new(&self.passage, 0).blame(Cause::Binary));
            }
            // A few empty lines in a row mean as much as many.
            if !self.passage.is_blank()
                || !passages.last().is_some_and(|last: &Passage| last.is_blank() && !last.is_cut)
            {
                length += SHORTEST_LINE.saturating_sub(self.passage.text.len() + 1);
                passages.push(self.passage.clone());
            }
        }
        // If there is no board, a line that could not be decoded is the likeliest cause.
        let undecodable =
            passages.iter().find(|passage| passage.text.contains(char::REPLACEMENT_CHARACTER));
        let start = undecodable.or(passages.iter().find(|passage| !passage.is_blank()));
        self.start = start.map(|passage| Origin::new(passage, 0));
        let is_partial = length >= SAMPLE;
        let mut claim =
            shapes::choose(&Sample { passages: &passages, is_partial, options: &self.options });
        if let Some((origin, cause)) = foreign::recognise(&passages) {
            claim = claim.filter(|_| matches!(cause, Cause::CutShort | Cause::StackTrace));
            self.drafts.push(origin, Body::Fault(cause));
        }
        match claim {
            Some(claim) => {
                self.options.size = self.options.size.or(claim.size);
                self.summary.first_entry_unused = claim.first_entry_unused;
                (self.summary.format, self.summary.queen_assumed) =
                    (claim.format, claim.queen_assumed);
                self.shape = Some(claim.shape);
            }
            None if is_partial && self.drafts.queue.is_empty() => {
                return Err(self
                    .start
                    .take()
                    .unwrap_or(Origin::quoting(1, ""))
                    .blame(Cause::NoBoardEarly));
            }
            None => {}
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
            self.take_returned();
        }
        Ok(())
    }

    fn feed(&mut self) {
        let taken = self.shape.as_mut().map(|shape| shape.feed(&self.passage, &mut self.drafts));
        self.take_returned();
        let (passage, is_nested) = (&self.passage, self.options.is_nested);
        let goes_on = std::mem::replace(&mut self.was_cut, passage.is_cut);
        match taken {
            Some(Taken::Board) => self.leftovers.add_known(passage, Role::Board),
            Some(Taken::Frame) => self.leftovers.add_known(passage, Role::Label),
            _ if passage.is_blank() => self.leftovers.add_known(passage, Role::Harmless),
            _ if passage.is_punctuation() && !passage.text.contains("[]") => {
                self.leftovers.add_known(passage, Role::Label);
            }
            _ => {
                self.summary.skipped_lines += u64::from(!goes_on && !passage.is_punctuation());
                self.leftovers.add(passage.line, &passage.text, |it| is_nested || is_solution(it));
            }
        }
    }

    fn take_returned(&mut self) {
        for origin in self.drafts.returned.drain(..) {
            self.leftovers.add(origin.line, origin.text(), |_| false);
        }
    }
}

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
            held.try_reserve(numbers.len()).map_err(|_| Cause::OutOfMemory)?;
            held.extend_from_slice(numbers);
            Ok(())
        };
        let found = self.next_whole(MAX_SQUARES, hold).transpose()?;
        Some(found.and_then(|(mut draft, span)| {
            if span.is_some() {
                draft.body = Body::Columns(held);
            }
            self.entry(draft)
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
