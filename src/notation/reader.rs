//! The reader: it settles the notation and the base from the start of the text, then streams.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::draft::{Body, Draft, Place, Span};
use super::remarks::Remarks;
use super::shapes::{self, Drafts, Role, Sample, Shape};
use super::tokens::{Piece, Pieces};
use super::{Base, Cause, MAX_SQUARES, ReadError, ReadOptions, Summary};
use crate::Board;
use crate::board::MAX_SIZE;

/// The notation and the base are decided from this many bytes. Tests pass it sooner.
pub(super) const SAMPLE: usize = if cfg!(test) { 1 << 18 } else { 1 << 20 };
/// A line of the sample takes memory however short it is, so it counts as at least this long.
const SHORTEST_LINE: usize = 8;

/// A board, and where it stood in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board. A row written as -1 is empty.
    pub board: Board,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// The queens off the board, if [`ReadOptions::keep_strays`] asked for them.
    pub(crate) strays: Vec<Stray>,
}

/// A queen off the board. Its row and column count from 0, whatever the text's base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Stray {
    /// Its row.
    pub row: i64,
    /// Its column.
    pub column: i64,
}

/// What [`Reader::next_streaming`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)] // For the `queens` command; not a promise.
pub enum Streamed {
    /// A board that is held whole.
    Held(Entry),
    /// A long board in row notation, whose numbers have all been handed over. Each is -1 or on
    /// the board.
    Passed {
        /// The line on which it starts, from 1.
        line: u64,
        /// The number of rows.
        size: u32,
        /// The number of the left column.
        base: Base,
    },
}

/// Reads boards one at a time, in any notation, in memory that does not grow with their number.
///
/// Text with no board gives no entries. After an error that names a line, the boards below it can
/// still be read.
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
    pieces: Pieces<R>,
    piece: Piece,
    options: ReadOptions,
    stage: Stage,
    shape: Option<Box<dyn Shape>>,
    drafts: Drafts,
    remarks: Remarks,
    /// The first line with anything on it.
    start: Option<Place>,
    size: Option<u32>,
    summary: Summary,
}

#[derive(PartialEq)]
enum Stage {
    Fresh,
    Reading,
    Ended,
}

impl<R: Read> Reader<R> {
    /// A reader that leaves everything to the text. [`ReadOptions`] makes others.
    pub fn new(input: R) -> Self {
        ReadOptions::new().read(input)
    }

    pub(super) fn with_options(input: R, options: ReadOptions) -> Self {
        Self {
            pieces: Pieces::new(input),
            piece: Piece::default(),
            options,
            stage: Stage::Fresh,
            shape: None,
            drafts: Drafts::default(),
            remarks: Remarks::default(),
            start: None,
            size: options.size,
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
            Some(Draft { place, body: Body::Fault(cause) }) => Err(place.blame(cause)),
            Some(Draft { place, .. }) => Err(place.blame(Cause::SecondBoard)),
        }
    }

    /// The error to report for text that has given no board.
    #[doc(hidden)] // For the `queens` command; not a promise.
    pub fn no_board(&self) -> ReadError {
        self.start.as_ref().map_or(ReadError::Empty, |place| place.blame(Cause::NoBoard))
    }

    /// Like [`next`](Iterator::next), but a very long board in row notation is not held: its
    /// numbers go to `take`, in order and as they were written.
    #[doc(hidden)] // For the `queens` command; not a promise.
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
                span.size(base, self.options.size).map_err(|cause| draft.place.blame(cause))?;
            self.summary.boards += 1;
            Ok(Streamed::Passed { line: draft.place.line, size, base })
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
                    return Err(draft.place.blame(cause));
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
        let others = self.drafts.0.iter().filter_map(|draft| draft.body.span(self.options.size));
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
        let entry = draft.into_entry(self.summary.base.unwrap_or_default(), &self.options)?;
        self.summary.boards += 1;
        self.size = Some(entry.board.size());
        Ok(entry)
    }

    fn next_draft(&mut self) -> Result<Option<Draft>, ReadError> {
        while self.drafts.0.is_empty() && self.stage != Stage::Ended {
            let read =
                if self.stage == Stage::Fresh { self.read_sample() } else { self.read_piece() };
            read.inspect_err(|_| self.stop())?;
        }
        let draft = self.drafts.0.pop_front();
        match draft.as_ref().map(|draft| &draft.body) {
            None => self.summary.total = self.remarks.total(self.size),
            Some(Body::Fault(Cause::GridTooLarge | Cause::TooManySquares { .. })) => self.stop(),
            Some(_) => {}
        }
        Ok(draft)
    }

    fn stop(&mut self) {
        self.stage = Stage::Ended;
        self.drafts.0.clear();
    }

    fn read_sample(&mut self) -> Result<(), ReadError> {
        self.stage = Stage::Reading;
        let (mut pieces, mut length) = (Vec::new(), 0);
        while length < SAMPLE && self.pieces.read(&mut self.piece)? {
            length += self.piece.text.len() + 1;
            if self.piece.text.contains('\0') {
                return Err(Place::new(&self.piece, 0).blame(Cause::Binary));
            }
            // A few empty lines in a row mean as much as many.
            if !(self.piece.is_blank()
                && pieces.last().is_some_and(|last: &Piece| last.is_blank() && !last.is_cut))
            {
                length += SHORTEST_LINE.saturating_sub(self.piece.text.len() + 1);
                pieces.push(self.piece.clone());
            }
        }
        self.start =
            pieces.iter().find(|piece| !piece.is_blank()).map(|piece| Place::new(piece, 0));
        let is_partial = length >= SAMPLE;
        match shapes::choose(&Sample { pieces: &pieces, is_partial, options: &self.options }) {
            Some(claim) => {
                (self.summary.format, self.summary.queen_assumed) =
                    (claim.format, claim.queen_assumed);
                self.shape = Some(claim.shape);
            }
            None if is_partial => {
                return Err(self
                    .start
                    .take()
                    .unwrap_or(Place::quoting(1, ""))
                    .blame(Cause::NoBoardEarly));
            }
            None => {}
        }
        for piece in pieces {
            self.piece = piece;
            self.feed();
        }
        // The last board of a short text must be complete before the base is put to the vote.
        if is_partial { Ok(()) } else { self.read_piece() }
    }

    fn read_piece(&mut self) -> Result<(), ReadError> {
        if self.pieces.read(&mut self.piece)? {
            self.feed();
        } else {
            self.stage = Stage::Ended;
            self.shape.iter_mut().for_each(|shape| shape.finish(&mut self.drafts));
        }
        Ok(())
    }

    fn feed(&mut self) {
        match self.shape.as_mut().map(|shape| shape.feed(&self.piece, &mut self.drafts)) {
            Some(Role::Board) => self.remarks.note_board(&self.piece, &mut self.summary),
            Some(Role::Frame) => {}
            Some(Role::Remark) | None => self.remarks.note(&self.piece, &mut self.summary),
        }
    }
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
