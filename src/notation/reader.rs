//! The reader: it settles the notation and the base from the start of the text, then streams.

use std::io::Read;
use std::mem::take;
use std::str::FromStr;

use super::cause::because;
use super::draft::{Draft, Drafts, Origin, Span};
use super::explanation::MAX_LINES;
use super::foreign;
use super::leftovers::Leftovers;
use super::shapes::{self, Sample, Shape};
use super::tokens::{Passage, Passages, plain_form, plain_text};
use super::{
    Base, Cause, Entry, Explanation, MAX_SQUARES, ReadError, ReadOptions, Role, Setting, Streamed,
    Summary,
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
/// use queens::notation::{Base, ReadOptions};
///
/// let mut reader = ReadOptions::new().read("2 4 1 3\n3 1 4 2\nTotal: 2\n".as_bytes());
/// let entries = reader.by_ref().collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(entries[1].board.columns(), Some(vec![2, 0, 3, 1]));
/// assert_eq!((reader.summary().base, reader.summary().total), (Some(Base::One), Some(2)));
/// # Ok::<(), queens::notation::ReadError>(())
/// ```
pub struct Reader<R> {
    passages: Passages<R>,
    /// The last passage, once the sample has been read.
    passage: Option<Passage>,
    options: ReadOptions,
    shape: Option<Shape>,
    drafts: Drafts,
    leftovers: Leftovers,
    /// The number and the role of each line that is not empty, if an explanation is wanted.
    roles: Option<Vec<(u64, Role)>>,
    /// The line to blame if there is no board.
    start: Option<Origin>,
    has_failed: bool,
    /// Whether the text is one line of another reader's.
    is_nested: bool,
    summary: Summary,
}

impl ReadOptions {
    /// A reader of `input` with these settings. It does its own buffering.
    pub fn read<R: Read>(mut self, input: R) -> Reader<R> {
        self.queen_symbol = self.queen_symbol.map(plain_form);
        self.blocked_symbol = self.blocked_symbol.map(plain_form);
        Reader {
            passages: Passages::new(input, self.encoding),
            passage: None,
            options: self,
            shape: None,
            drafts: Drafts::default(),
            leftovers: Leftovers::default(),
            roles: None,
            start: None,
            has_failed: false,
            is_nested: false,
            summary: Summary::default(),
        }
    }

    /// Reads all of `input`, and says what each line was taken for.
    pub fn explain(self, input: &[u8]) -> Explanation {
        let mut reader = self.read(input);
        reader.roles = Some(Vec::new());
        let faults = reader.by_ref().filter_map(|entry| match entry {
            Err(ReadError::Line { line, .. }) => Some((line, Role::Unexplained)),
            _ => None,
        });
        let faults: Vec<_> = faults.take(MAX_LINES).collect();
        let roles = reader.roles.into_iter().flatten().chain(faults);
        // The reader gave up before any line that has no role.
        Explanation::new(&plain_text(input, self.encoding), roles, Role::Unexplained)
    }
}

impl<R: Read> Reader<R> {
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
            Some((origin, Draft::Board(Err(cause)))) => Err(origin.blame(cause)),
            Some((origin, _)) => Err(origin.blame(because!(
                "a second board starts here, but only one is wanted",
                "这里只需要一个棋盘，却出现了第二个"
            ))),
        }
    }

    /// The error to report for text that has given no board.
    pub fn no_board(&self) -> ReadError {
        self.start.as_ref().map_or(ReadError::Empty, |origin| origin.blame(Cause::NO_BOARD))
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
        self.next_board(MAX_SIZE as usize, pass).transpose()
    }

    /// The next board. If it comes in parts, up to `limit` of its numbers go to `take`.
    fn next_board(
        &mut self,
        limit: usize,
        mut take: impl FnMut(&[i64]) -> Result<(), Cause>,
    ) -> Result<Option<Streamed>, ReadError> {
        let mut passed = Span::EMPTY;
        while let Some((origin, draft)) = self.next_draft()? {
            let line = origin.line;
            let Draft::Part(numbers, is_last) = draft else {
                debug_assert!(passed.count == 0, "nothing comes between the parts of a row");
                let base = self.base(|size| draft.span(size));
                let board = draft.into_board(base, &self.options);
                self.has_failed |= board.is_err();
                let board = board.map_err(|cause| origin.blame(cause))?;
                self.count_board(board.size(), Some(&board));
                return Ok(Some(Streamed::Held(Entry { board, line })));
            };
            passed = passed.with(&numbers);
            let most = self.options.size.map_or(limit, |size| limit.min(size as usize));
            let too_many = || {
                because!(
                    "this has more columns than {most}",
                    "这里的列号太多了，最多只能有 {most} 个"
                )
            };
            let taken = if passed.count > most { Err(too_many()) } else { take(&numbers) };
            if let Err(cause) = taken {
                self.drafts = Drafts { is_closed: true, ..Drafts::default() };
                return Err(origin.blame(cause));
            }
            if is_last {
                let base = self.base(|_| Some(passed));
                let size = passed.size(base, self.options.size).map_err(|it| origin.blame(it))?;
                self.count_board(size, None);
                return Ok(Some(Streamed::Passed { line, size, base }));
            }
        }
        Ok(None)
    }

    /// The base of the whole text. The first board that has one, and the rest of the sample, vote.
    fn base(&mut self, span: impl Fn(Option<u32>) -> Option<Span>) -> Base {
        if self.summary.base.is_none()
            && let Some(first) = span(self.options.size)
        {
            let others = self.drafts.ready.iter().filter_map(|it| it.1.span(self.options.size));
            let all: Vec<_> = others.chain([first]).filter(|span| span.ends.is_some()).collect();
            let votes = |base| all.iter().filter(|span| span.base() == Some(base)).count();
            let voted = if votes(Base::One) > votes(Base::Zero) { Base::One } else { Base::Zero };
            self.summary.base = self.options.base.or(Some(voted));
            let is_assumed = self.options.base.is_none() && votes(voted) == 0 && !all.is_empty();
            self.summary.notes.extend(is_assumed.then_some(because!(
                "the numbers could count from 0 or from 1; took 0",
                "编号可能从 0 也可能从 1 开始，这里按从 0 开始来读",
                Setting::Base
            )));
        }
        self.summary.base.unwrap_or_default()
    }

    fn count_board(&mut self, size: u32, board: Option<&Board>) {
        self.summary.boards += 1;
        self.leftovers.add_board(size, board);
    }

    fn next_draft(&mut self) -> Result<Option<(Origin, Draft)>, ReadError> {
        while self.drafts.ready.is_empty() && !self.drafts.is_closed {
            let step = match self.passage.take() {
                None => self.read_sample(),
                Some(last) if last.is_end => self.review(),
                Some(mut next) => {
                    self.passages.read(&mut next).map(|()| self.feed(next)).map_err(ReadError::Io)
                }
            };
            self.drafts.is_closed |= self.passage.is_none();
            step?;
        }
        Ok(self.drafts.ready.pop_front())
    }

    /// Chooses the shape from the start of the text, and gives that start to it.
    fn read_sample(&mut self) -> Result<(), ReadError> {
        let passages = self.passages.sample()?;
        let is_partial = passages.last().is_some_and(|it| !it.is_end);
        // If there is no board, a line that could not be decoded is the likeliest cause.
        let start = passages.iter().find(|it| it.text.contains(char::REPLACEMENT_CHARACTER));
        let start = start.or(passages.iter().find(|passage| !passage.is_blank()));
        self.start = start.map(|passage| Origin::new(passage, 0));
        match foreign::recognise(&passages) {
            // The boards above a crash or a cut are still boards.
            Some((origin, cause)) if [Cause::CUT_SHORT, Cause::STACK_TRACE].contains(&cause) => {
                self.drafts.fault(origin, cause)
            }
            Some((origin, cause)) => return Err(origin.blame(cause)),
            None => {}
        }
        if let Some(claim) =
            shapes::choose(&Sample { passages: &passages, is_partial, options: self.options })
        {
            self.options.size = self.options.size.or(claim.size);
            (self.summary.format, self.shape) = (claim.format, Some(claim.shape));
            self.summary.notes.extend(claim.note);
        } else if is_partial && self.drafts.ready.is_empty() {
            return Err(self.start.take().unwrap_or(Origin::quoting(1, "")).blame(because!(
                "found no board in the first mebibyte of the text",
                "文本开头的 1 MiB 里没有找到棋盘"
            )));
        }
        passages.into_iter().for_each(|passage| self.feed(passage));
        Ok(())
    }

    fn feed(&mut self, passage: Passage) {
        let role = self.shape.as_mut().and_then(|shape| shape(&passage, &mut self.drafts));
        let is_solution = |line: &str| self.is_nested || is_solution(line);
        let role = role
            .or((passage.is_punctuation() && !passage.text.contains("[]")).then_some(Role::Label));
        let role = role.unwrap_or_else(|| self.leftovers.add(&passage, &self.options, is_solution));
        if role == Role::Board {
            self.leftovers.pass_board(&passage);
        }
        if let Some(roles) = self.roles.as_mut().filter(|_| !passage.is_blank()) {
            if let (Role::Board, Some((_, above @ Role::Harmless))) = (role, roles.last_mut()) {
                *above = Role::Label;
            }
            roles.extend(passage.lines().map(|(line, _)| (line, role)));
        }
        self.passage = Some(passage);
    }

    /// Accounts for the lines around the boards, once those have run out.
    fn review(&mut self) -> Result<(), ReadError> {
        debug_assert!(self.drafts.ready.is_empty(), "the review counts every board");
        let Some((origin, cause)) =
            take(&mut self.leftovers).review(&self.options, &mut self.summary)
        else {
            return Ok(());
        };
        let line = origin.line;
        self.roles.iter_mut().for_each(|roles| roles.push((line, Role::Unexplained)));
        self.summary.notes.push(because!(
            "passed over unexplained text, first on line {line}",
            "跳过了读不懂的内容，第一处在第 {line} 行"
        ));
        let may_skip =
            self.options.skip_unexplained && cause.setting() == Some(Setting::SkipUnexplained);
        // One fault may well cause the other, and is the one to mend.
        if self.has_failed || may_skip { Ok(()) } else { Err(origin.blame(cause)) }
    }
}

/// Whether a line, read by itself, is a solution.
fn is_solution(line: &str) -> bool {
    let entry = Reader { is_nested: true, ..ReadOptions::new().read(line.as_bytes()) }.single();
    entry.is_ok_and(|entry| entry.board.check_up_to(0).is_valid())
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
        Some(self.next_board(MAX_SQUARES, hold).transpose()?.and_then(|found| match found {
            Streamed::Held(entry) => Ok(entry),
            Streamed::Passed { line, base, .. } => {
                let board = Draft::Columns(held).into_board(base, &self.options);
                Ok(Entry { board: board.map_err(|it| Origin::quoting(line, "").blame(it))?, line })
            }
        }))
    }
}

/// Reads the one board in `text`.
pub fn read_board(text: &str) -> Result<Board, ReadError> {
    Ok(ReadOptions::new().read(text.as_bytes()).single()?.board)
}

/// The same as [`read_board`].
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_board(text)
    }
}
