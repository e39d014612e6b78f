//! What a diagnosis can say about the cause of a wrong answer, apart from naming a mistake.

use crate::Language;
use crate::language::say;

#[derive(Clone, Debug)]
pub(crate) enum Clue {
    Exposure {
        size: u32,
        found: u128,
        solutions: u128,
    },
    /// The same, for a mistake that shows only in the total.
    MiscountShows {
        size: u32,
        total: u128,
        solutions: u128,
    },
    Miscounted,
    NotAllTried,
    /// In English and in Chinese.
    Remark(String, String),
}

/// A remark, whose sentences stand beside the code that finds it.
macro_rules! clue {
    ($english:literal, $chinese:literal) => {
        Clue::Remark(format!($english), format!($chinese))
    };
}

pub(super) use clue;

impl Clue {
    pub fn sentence(&self, language: Language) -> String {
        match self {
            Self::Exposure { size, found, solutions } => say!(
                language,
                "The smallest board that exposes it is N = {size}. Solutions there: {solutions}. Boards that such a search prints: {found}.",
                "能暴露这个错误的最小棋盘是 N = {size}：本该有 {solutions} 个解，这样的程序会输出 {found} 个棋盘。"
            ),
            Self::MiscountShows { size, total, solutions } => say!(
                language,
                "The smallest board that exposes it is N = {size}, where the total comes out as {total}, not {solutions}.",
                "能暴露这个错误的最小棋盘是 N = {size}：总数本该是 {solutions}，却算成了 {total}。"
            ),
            Self::Miscounted => say!(
                language,
                "This is a solution there, and should count once.",
                "这是其中的一个解，应该恰好计数一次。"
            ),
            Self::NotAllTried => say!(
                language,
                "Some mistakes take too long to try at this size. Try a smaller N, such as 8.",
                "棋盘太大，有些错误来不及逐一验证。请换一个小一点的 N，比如 8。"
            ),
            Self::Remark(english, chinese) => say!(language, "{english}", "{chinese}"),
        }
    }
}
