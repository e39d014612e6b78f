//! Verdicts as sentences, in each language.

use super::{Attack, Verdict};
use crate::Language;
use crate::board::{Line, Square};

enum Message<'a> {
    Solution { size: u32 },
    Heading { number: u64, line: u64 },
    Tally { boards: u64, invalid: u64 },
    Unfinished,
    NotASolution,
    Attack(Attack),
    MoreAttacks,
    OnBlocked(Square),
    MoreOnBlocked(usize),
    MissingGiven(Square),
    MoreMissingGiven(usize),
    Numbering,
    EmptyRows { listed: &'a [u32], count: u32 },
}

impl Verdict {
    /// One sentence that says whether the board is a solution.
    pub fn headline(&self, language: Language) -> String {
        let message = match (self.is_valid(), self.has_conflict() || self.missing_given_count() > 0)
        {
            (true, _) => Message::Solution { size: self.size() },
            (false, false) => Message::Unfinished,
            (false, true) => Message::NotASolution,
        };
        message.in_language(language)
    }

    /// What goes before the headline of one board among several: its number and its line.
    pub fn heading(number: u64, line: u64, language: Language) -> String {
        Message::Heading { number, line }.in_language(language)
    }

    /// One sentence that sums up the verdicts on several boards.
    pub fn tally(boards: u64, invalid: u64, language: Language) -> String {
        Message::Tally { boards, invalid }.in_language(language)
    }

    /// A note that says how [`reasons`](Self::reasons) names squares.
    pub fn numbering(language: Language) -> String {
        Message::Numbering.in_language(language)
    }

    /// A sentence for each fault. Squares are written (row, column), counted from `first`.
    pub fn reasons(&self, first: u32, language: Language) -> Vec<String> {
        let number = |index: u32| index.saturating_add(first);
        let name = |square: &Square| Square::new(number(square.row), number(square.column));
        let attack = |it: &Attack| Attack { upper: name(&it.upper), lower: name(&it.lower), ..*it };
        let unlisted = self.on_blocked_count() - self.on_blocked().len();
        let more_missing = self.missing_given_count() - self.missing_given().len();
        let listed = &self.empty_rows().iter().copied().map(number).collect::<Vec<_>>();
        let count = self.empty_row_count();
        (self.attacks().iter().map(attack).map(Message::Attack))
            .chain(self.has_more_attacks().then_some(Message::MoreAttacks))
            .chain(self.on_blocked().iter().map(name).map(Message::OnBlocked))
            .chain((unlisted > 0).then_some(Message::MoreOnBlocked(unlisted)))
            .chain(self.missing_given().iter().map(name).map(Message::MissingGiven))
            .chain((more_missing > 0).then_some(Message::MoreMissingGiven(more_missing)))
            .chain((count > 0).then_some(Message::EmptyRows { listed, count }))
            .map(|message| message.in_language(language))
            .collect()
    }
}

impl Attack {
    /// A sentence that names the two queens and their line.
    pub fn sentence(self, language: Language) -> String {
        Message::Attack(self).in_language(language)
    }
}

impl Message<'_> {
    fn in_language(&self, language: Language) -> String {
        match language {
            Language::English => self.english(),
            Language::Chinese => self.chinese(),
        }
    }

    fn english(&self) -> String {
        match *self {
            Self::Solution { size: 1 } => "A valid solution: 1 queen.".into(),
            Self::Solution { size } => {
                format!("A valid solution: {size} queens, and none attacks another.")
            }
            Self::Unfinished => {
                "Not a solution yet: no queen attacks another, but some are missing.".into()
            }
            Self::Heading { number, line } => format!("Board {number} (line {line}): "),
            Self::Tally { boards, invalid: 0 } => format!("All {boards} boards are solutions."),
            Self::Tally { boards, invalid: 1 } => {
                format!("1 of the {boards} boards is not a solution.")
            }
            Self::Tally { boards, invalid } => {
                format!("{invalid} of the {boards} boards are not solutions.")
            }
            Self::NotASolution => "Not a solution.".into(),
            Self::Attack(Attack { upper, lower, line }) => {
                let line = match line {
                    Line::Row => format!("row {}", upper.row),
                    Line::Column => format!("column {}", upper.column),
                    Line::Falling => "a falling diagonal (\\)".into(),
                    Line::Rising => "a rising diagonal (/)".into(),
                };
                format!("The queens at {upper} and {lower} attack each other along {line}.")
            }
            Self::MoreAttacks => "More pairs attack each other than are listed here.".into(),
            Self::OnBlocked(queen) => format!("The queen at {queen} stands on a blocked square."),
            Self::MoreOnBlocked(count) => format!("Further queens on blocked squares: {count}."),
            Self::MissingGiven(queen) => format!("The given queen at {queen} is missing."),
            Self::MoreMissingGiven(count) => format!("Further given queens missing: {count}."),
            Self::Numbering => {
                "note: squares are (row, column), counted from 0 at the top left".into()
            }
            Self::EmptyRows { listed: [row], count: 1 } => format!("Row {row} is empty."),
            Self::EmptyRows { listed: [], count } => format!("Empty rows: {count}."),
            Self::EmptyRows { listed: [first @ .., last], count }
                if first.len() + 1 == count as usize =>
            {
                format!("Rows {} and {last} are empty.", joined(first, ", "))
            }
            Self::EmptyRows { listed, count } => {
                format!("{count} rows are empty, beginning with {}.", joined(listed, ", "))
            }
        }
    }

    fn chinese(&self) -> String {
        match *self {
            Self::Solution { size } => format!("这是一个正确的解：{size} 个皇后互不攻击。"),
            Self::Unfinished => "还不是一个解：皇后互不攻击，但还没有放满。".into(),
            Self::Heading { number, line } => format!("棋盘 {number}（输入的第 {line} 行）："),
            Self::Tally { boards, invalid: 0 } => format!("全部 {boards} 个棋盘都是正确的解。"),
            Self::Tally { boards, invalid } => format!("{boards} 个棋盘中有 {invalid} 个不是解。"),
            Self::NotASolution => "这不是一个解。".into(),
            Self::Attack(Attack { upper, lower, line }) => {
                let line = match line {
                    Line::Row => format!("第 {} 行", upper.row),
                    Line::Column => format!("第 {} 列", upper.column),
                    Line::Falling => "一条左上到右下的斜线（\\）上".into(),
                    Line::Rising => "一条右上到左下的斜线（/）上".into(),
                };
                format!("位于 {upper} 和 {lower} 的皇后同在{line}，互相攻击。")
            }
            Self::MoreAttacks => "还有更多互相攻击的皇后，未全部列出。".into(),
            Self::OnBlocked(queen) => format!("位于 {queen} 的皇后站在障碍格上。"),
            Self::MoreOnBlocked(count) => format!("另有 {count} 个皇后站在障碍格上。"),
            Self::MissingGiven(queen) => format!("缺少给定在 {queen} 的皇后。"),
            Self::MoreMissingGiven(count) => format!("另外还缺少 {count} 个给定的皇后。"),
            Self::Numbering => "提示：格子写作（行, 列），从左上角的 0 开始编号".into(),
            Self::EmptyRows { listed: [], count } => format!("共有 {count} 行没有皇后。"),
            Self::EmptyRows { listed, count } if listed.len() == count as usize => {
                format!("第 {} 行没有皇后。", joined(listed, "、"))
            }
            Self::EmptyRows { listed, count } => {
                format!("第 {} 行等共 {count} 行没有皇后。", joined(listed, "、"))
            }
        }
    }
}

fn joined(rows: &[u32], separator: &str) -> String {
    rows.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}
