//! What can be wrong with a line, and the sentence for it in each language. No sentence names a flag:
//! a front end adds its own name for the [`Setting`].

use std::borrow::Cow;
use std::collections::TryReserveError;

use crate::Language;
use crate::board::{BoardError, MAX_SIZE};

/// A setting of [`ReadOptions`](super::ReadOptions). Each front end has its own name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The size of the boards.
    Size,
    /// The number of the first row and column.
    Base,
    /// The queen's symbol, or the blocked square's.
    Symbols,
    /// The encoding.
    Encoding,
    /// Whether to pass over unexplained lines.
    SkipUnexplained,
}

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence(Language::English))]
pub struct Cause {
    pub(super) sentences: [Cow<'static, str>; 2],
    pub(super) setting: Option<Setting>,
}

/// A cause whose sentences stand beside the rule that gives it.
macro_rules! because {
    ($english:literal, $chinese:literal $(, $setting:expr)?) => {
        $crate::notation::cause::Cause {
            sentences: [format!($english).into(), format!($chinese).into()],
            setting: None$(.or(Some($setting)))?,
        }
    };
}

pub(super) use because;

impl Cause {
    /// No notation fits the text.
    pub const NO_BOARD: Self = Self::fixed(
        "found no board here or below; write one as `1 3 0 2`, as `a2 b4 c1 d3` or as a grid",
        "从这里起没有找到棋盘。可以写成 `1 3 0 2`、`a2 b4 c1 d3`，或者一个方阵",
    );
    /// Bytes that are not text in this encoding could change the answer.
    pub const UNDECODABLE: Self = Self::fixed(
        "this line is in another encoding, and what it says could change the answer",
        "这一行用的是别的编码，它的内容可能影响结论",
    )
    .with(Setting::Encoding);
    /// A line resembles the boards around it, but is not one.
    pub const GARBLED: Self = Self::fixed(
        "this is nearly a board, but a part of it cannot be read",
        "这一行像是棋盘，但有一部分读不懂",
    );
    /// The squares do not tell the size of their board.
    pub const SIZE_UNKNOWN: Self = Self::fixed(
        "these squares do not tell the size of the board",
        "只凭这几格看不出棋盘有多大",
    )
    .with(Setting::Size);
    /// The text is a program, and not its output.
    pub const SOURCE_CODE: Self = Self::fixed(
        "this is a program's source code; run the program, and give what it prints",
        "这是程序的源代码。请运行程序，再给出它的输出",
    );
    /// The text is the report of a crash.
    pub const STACK_TRACE: Self = Self::fixed(
        "this is the stack trace or report of a program that crashed",
        "这是程序崩溃时的报错或调用栈",
    );
    /// Whatever printed the text left a part of it out.
    pub const CUT_SHORT: Self = Self::fixed(
        "the output was cut short here, as Node does with `... more items`; print each board by itself",
        "输出在这里被省略了一部分，比如 Node 的 `... more items`。请逐个打印棋盘",
    );

    const fn fixed(english: &'static str, chinese: &'static str) -> Self {
        Self { sentences: [Cow::Borrowed(english), Cow::Borrowed(chinese)], setting: None }
    }

    const fn with(mut self, setting: Setting) -> Self {
        self.setting = Some(setting);
        self
    }

    /// A list of columns, or a row of a grid, is too short or too long.
    pub(super) fn row_length(found: usize, size: usize) -> Self {
        let plural = if found == 1 { "" } else { "s" };
        because!(
            "this has {found} column{plural}, but a board of size {size} needs {size}",
            "这里有 {found} 列，应该有 {size} 列"
        )
    }

    pub(super) fn too_many_squares(limit: usize) -> Self {
        because!(
            "this board lists more squares than the limit of {limit}",
            "这个棋盘列出的格子超过了上限 {limit}"
        )
    }

    /// The setting that would settle it, if one would.
    pub fn setting(&self) -> Option<Setting> {
        self.setting
    }

    /// The cause in words, with no full stop.
    pub fn sentence(&self, language: Language) -> String {
        self.sentences[language as usize].to_string()
    }
}

impl From<BoardError> for Cause {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::TooLarge(_) => because!(
                "this size is past the limit of {MAX_SIZE}",
                "棋盘的边长超过了上限 {MAX_SIZE}"
            ),
            BoardError::SquareOutside(_, size) => because!(
                "a square is off the {size} by {size} board",
                "有一格超出了 {size} × {size} 的棋盘"
            ),
            BoardError::DiagonalOutside(_, size) => because!(
                "a diagonal is off the {size} by {size} board",
                "有一条斜线超出了 {size} × {size} 的棋盘"
            ),
        }
    }
}

impl From<TryReserveError> for Cause {
    fn from(_: TryReserveError) -> Self {
        because!("there is not enough memory to hold this board", "内存不够，放不下这个棋盘")
    }
}
