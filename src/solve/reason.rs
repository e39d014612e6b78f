//! Why a puzzle has no solution, as data and as a sentence.

use std::fmt;

use crate::board::{Diagonal, Line};
use crate::{Board, Language, Square};

/// A sentence names at most this many runs of rows or columns.
const MAX_RUNS: usize = 12;

/// Why a puzzle has no solution. A square is open if it is neither blocked nor attacked by a given
/// queen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The board is 2 by 2.
    SizeTwo,
    /// The board is 3 by 3.
    SizeThree,
    /// These two given queens attack each other.
    Attack(Square, Square),
    /// This given queen stands on a blocked square or a barred diagonal.
    QueenBlocked(Square),
    /// This row has no open square.
    ClosedRow(u32),
    /// This column has no open square.
    ClosedColumn(u32),
    /// The open squares of some rows lie in fewer columns than there are rows.
    TooFewColumns {
        /// The rows, ascending.
        rows: Vec<u32>,
        /// The columns, ascending.
        columns: Vec<u32>,
    },
    /// The open squares of some columns lie in fewer rows than there are columns.
    TooFewRows {
        /// The columns, ascending.
        columns: Vec<u32>,
        /// The rows, ascending.
        rows: Vec<u32>,
    },
    /// The open squares of some rows lie on fewer parallel diagonals than there are rows.
    TooFewDiagonals {
        /// The rows, ascending.
        rows: Vec<u32>,
        /// The diagonals, ascending.
        diagonals: Vec<Diagonal>,
    },
    /// Exact search ruled out every placement.
    Exhausted,
}

impl Reason {
    /// The first fault among the given queens, if they have one.
    pub(super) fn among_given(puzzle: &Board) -> Option<Self> {
        let verdict = puzzle.check_up_to(1);
        let attack = verdict.attacks().first().map(|pair| Self::Attack(pair.upper, pair.lower));
        verdict.on_blocked().first().copied().map(Self::QueenBlocked).or(attack)
    }

    /// The reason in words, with no capital and no full stop. Rows and columns count from 0.
    pub fn sentence(&self, language: Language) -> String {
        match language {
            Language::English => self.in_english(),
            Language::Chinese => self.in_chinese(),
        }
    }

    fn in_english(&self) -> String {
        let counted = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        let named = |lines: &[u32], noun: &str| {
            format!("{} ({})", counted(lines.len(), noun), runs(lines, " to ", ", "))
        };
        let shortage =
            |many: String, few: String| format!("{many} have only {few} open between them");
        match self {
            Self::SizeTwo => "on a 2 by 2 board, a queen attacks every other square".into(),
            Self::SizeThree => "on a 3 by 3 board, a queen in the middle row leaves at most one \
                                square above it and one below, and those share a column"
                .into(),
            Self::Attack(first, second) => {
                let line = match first.line_to(*second) {
                    Some(Line::Row) => "row",
                    Some(Line::Column) => "column",
                    _ => "diagonal",
                };
                format!("the given queens on {first} and {second} attack each other along a {line}")
            }
            Self::QueenBlocked(queen) => {
                format!("the given queen on {queen} stands on a blocked square")
            }
            Self::ClosedRow(row) => format!("row {row} has no open square"),
            Self::ClosedColumn(column) => format!("column {column} has no open square"),
            Self::TooFewColumns { rows, columns } => {
                shortage(named(rows, "row"), named(columns, "column"))
            }
            Self::TooFewRows { columns, rows } => {
                shortage(named(columns, "column"), named(rows, "row"))
            }
            Self::TooFewDiagonals { rows, diagonals } => {
                let noun = if rise(diagonals) { "rising diagonal" } else { "falling diagonal" };
                shortage(named(rows, "row"), counted(diagonals.len(), noun))
            }
            Self::Exhausted => "an exact search ruled out every placement".into(),
        }
    }

    fn in_chinese(&self) -> String {
        let named = |lines: &[u32], noun: &str| {
            format!("{} {noun}（第 {} {noun}）", lines.len(), runs(lines, " 至 ", "、"))
        };
        let shortage = |many: String, few: String| format!("有 {many}的可用格子只分布在 {few}上");
        match self {
            Self::SizeTwo => "在 2×2 的棋盘上，一个皇后会攻击其余所有格子".into(),
            Self::SizeThree => {
                "在 3×3 的棋盘上，中间一行的皇后至多在上下各留下一格，而这两格在同一列".into()
            }
            Self::Attack(first, second) => {
                let line = match first.line_to(*second) {
                    Some(Line::Row) => "行",
                    Some(Line::Column) => "列",
                    _ => "条斜线",
                };
                format!("给定的皇后 {first} 和 {second} 在同一{line}上互相攻击")
            }
            Self::QueenBlocked(queen) => format!("给定的皇后 {queen} 位于障碍格上"),
            Self::ClosedRow(row) => format!("第 {row} 行没有可用的格子"),
            Self::ClosedColumn(column) => format!("第 {column} 列没有可用的格子"),
            Self::TooFewColumns { rows, columns } => {
                shortage(named(rows, "行"), named(columns, "列"))
            }
            Self::TooFewRows { columns, rows } => shortage(named(columns, "列"), named(rows, "行")),
            Self::TooFewDiagonals { rows, diagonals } => {
                let slope = if rise(diagonals) { '/' } else { '\\' };
                shortage(named(rows, "行"), format!("{} 条 {slope} 方向的斜线", diagonals.len()))
            }
            Self::Exhausted => "精确搜索排除了所有摆法".into(),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_english())
    }
}

impl std::error::Error for Reason {}

fn rise(diagonals: &[Diagonal]) -> bool {
    matches!(diagonals.first(), Some(Diagonal::Rising(_)))
}

/// Ascending numbers in short, such as `0 to 4, 7, 8`.
fn runs(numbers: &[u32], to: &str, comma: &str) -> String {
    let mut runs = numbers.chunk_by(|&a, &b| a.checked_add(1) == Some(b)).map(|run| match run {
        [first, _, .., last] => format!("{first}{to}{last}"),
        _ => run.iter().map(u32::to_string).collect::<Vec<_>>().join(comma),
    });
    let mut shown: Vec<String> = runs.by_ref().take(MAX_RUNS).collect();
    shown.extend(runs.next().map(|_| "...".to_owned()));
    shown.join(comma)
}
