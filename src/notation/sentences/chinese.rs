//! The reader's sentences in Chinese.

use crate::board::{BoardError, MAX_SIZE};
use crate::notation::{Cause, Doubt, MAX_GRID_SIZE, Note, ParamFault, Role};

pub const EMPTY: &str = "文本是空的，没有棋盘";

pub fn cause(cause: &Cause) -> String {
    match *cause {
        Cause::NoBoard => {
            "从这里起没有找到棋盘。可以写成 `1 3 0 2`、`a2 b4 c1 d3`，或者一个方阵".into()
        }
        Cause::NoBoardEarly => "文本开头的 1 MiB 里没有找到棋盘".into(),
        Cause::Binary => "这不是纯文本，请把棋盘存成 UTF-8 纯文本".into(),
        Cause::SecondBoard => "这里只需要一个棋盘，却出现了第二个".into(),
        Cause::RowLength { found, size } => format!("这里有 {found} 个列号，应该有 {size} 个"),
        Cause::RowTooLong { size } => format!("这里的列号太多了，应该只有 {size} 个"),
        Cause::Garbled => "这一行像是棋盘，但有一部分读不懂".into(),
        Cause::GridWidth { found, size } => format!("这一行有 {found} 格，应该有 {size} 格"),
        Cause::GridHeight { found, size } => {
            format!("从这里开始的棋盘有 {size} 列，却只有 {found} 行，不是正方形")
        }
        Cause::OtherSize { found, size } => format!("这个棋盘的 N 是 {found}，应该是 {size}"),
        Cause::NumberOutside { number, size, base } => {
            format!("{number} 超出了 {size} × {size} 的棋盘，这里的行和列从 {base} 开始编号")
        }
        Cause::SquareOutside { size } => format!("有一格超出了 {size} × {size} 的棋盘"),
        Cause::NotASquare => "格子请写成 d8，或者写成从 0 开始的行号和列号，如 0,3".into(),
        Cause::SizeUnknown => "只凭这几格看不出棋盘有多大".into(),
        Cause::Symbol(symbol) => format!("{symbol:?} 可能是皇后、障碍或空格"),
        Cause::Param(ref fault) => param_fault(fault),
        Cause::Json(ref words) => format!("从这里开始的 JSON 对象不是棋盘：{words}"),
        Cause::SizeTooLarge | Cause::Board(BoardError::TooLarge(_)) => {
            format!("棋盘的边长超过了上限 {MAX_SIZE}")
        }
        Cause::GridTooLarge => format!("方阵的边长超过了上限 {MAX_GRID_SIZE}"),
        Cause::TooManySquares { limit } => format!("这个棋盘列出的格子超过了上限 {limit}"),
        Cause::OutOfMemory => "内存不够，放不下这个棋盘".into(),
        Cause::Board(BoardError::SquareOutside(square, size)) => {
            format!("{square} 超出了 {size} × {size} 的棋盘，行和列从 0 开始编号")
        }
        Cause::Board(BoardError::DiagonalOutside(_, size)) => {
            format!("有一条斜线超出了 {size} × {size} 的棋盘")
        }
        Cause::Unexplained(it) => doubt(it),
        Cause::Undecodable => "这一行用的是别的编码，它的内容可能影响结论".into(),
        Cause::FirstEntry { size } => format!(
            "这可能是 N = {} 的棋盘，也可能是从 1 开始编号、不用第 0 项的 N = {size} 的棋盘",
            size + 1
        ),
        Cause::NotSquare { rows, columns } => {
            format!("从这里开始的棋盘有 {rows} 行、{columns} 列，不是正方形")
        }
        Cause::SourceCode => "这是程序的源代码。请运行程序，再给出它的输出".into(),
        Cause::StackTrace => "这是程序崩溃时的报错或调用栈".into(),
        Cause::CutShort => {
            "输出在这里被省略了一部分，比如 Node 的 `... more items`。请逐个打印棋盘".into()
        }
        Cause::Regions => "这是分成彩色区域的方阵，属于另一种也叫 Queens 的谜题".into(),
        Cause::Unsatisfiable => "求解器说无解，所以没有棋盘".into(),
        Cause::ZeroMayBeEmpty => "0 可能是第一列，也可能表示空行。空行请写成 -1".into(),
    }
}

fn doubt(doubt: Doubt) -> String {
    match doubt {
        Doubt::Board => {
            "这一行像是含有皇后，却没有被读成棋盘的一部分。请把它写成和棋盘一样的格式，或者删掉"
                .into()
        }
        Doubt::Repeats => "这样的行反复出现，既不是棋盘也不是棋盘的标题，可能有棋盘没有读到。\
             请删掉它们，或者把每个棋盘写成 `1 3 0 2` 或方阵"
            .into(),
        Doubt::Label => {
            "这一行是标题，但没有读到它的棋盘。请把棋盘写成 `1 3 0 2` 或方阵，或者删掉标题".into()
        }
        Doubt::Size(size) => format!("这一行说 N 是 {size}，和正在读的大小不符。请改正或删掉"),
    }
}

fn param_fault(fault: &ParamFault) -> String {
    match fault {
        ParamFault::UnknownKey(key) => {
            format!(".param 文件只能设置 n、blocks、init、numdiags 和 diags，不能设置 {key}")
        }
        ParamFault::SetTwice(key) => format!("{key} 被设置了两次"),
        ParamFault::NotAPair => "每一项需要两个数".into(),
        ParamFault::NotANumber => format!("这里应该是一个不超过 {MAX_SIZE} 的整数"),
        ParamFault::NotAList => "这里应该是整数对的列表，如 [[1, 2], [3, 4]]".into(),
        ParamFault::Unfinished => "这个值还没写完，文件就结束了".into(),
        ParamFault::NoSize => "文件没有设置棋盘的大小 n".into(),
        ParamFault::NegativeSize => "n 不能是负数".into(),
        ParamFault::DiagonalOutside { most } => {
            format!("斜线要写成一个不超过 {most} 的数，后面跟 0 或 1")
        }
        ParamFault::SquareOutside { size, first } => {
            format!("这一格超出了 {size} × {size} 的棋盘，这个列表从 {first} 开始编号")
        }
        ParamFault::DiagonalCount(count) => format!("diags 有 {count} 项，和这个数不符"),
    }
}

pub fn note(note: Note) -> String {
    match note {
        Note::BaseAssumed => "编号可能从 0 也可能从 1 开始，这里按从 0 开始来读".into(),
        Note::QueenAssumed(symbol) => format!("这里把 {symbol:?} 当作皇后"),
        Note::FirstEntryUnused => "这里认为每个列表的第 0 项没有使用".into(),
        Note::Skipped(lines) => format!("有 {lines} 行不是棋盘，已跳过"),
        Note::Unexplained(line) => format!("跳过了读不懂的内容，第一处在第 {line} 行"),
    }
}

pub fn role(role: Role) -> &'static str {
    match role {
        Role::Board => "棋盘",
        Role::Label => "标题",
        Role::Size => "大小",
        Role::Total => "总数",
        Role::Harmless => "无关",
        Role::Unexplained => "读不懂",
    }
}
