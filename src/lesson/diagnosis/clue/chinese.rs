//! The clues in Chinese.

use super::kinds::Clue::{self, *};
use super::kinds::{numbers, squares};
use crate::Language;
use crate::board::Line;

pub(super) fn sentence(clue: &Clue) -> String {
    match clue {
        NoneFits => "已知的常见错误都得不到这样的输出。可以取出错的最小的 N，\
                     对照 `queens backtrack N --steps` 一步步检查。"
            .into(),
        OneFits => "犯了下面这个错误的程序，输出正好和你的一样：".into(),
        SeveralFit(count) => format!("下面 {count} 种错误都会得到同样的输出，请逐一排查："),
        Exposure { size, found, solutions } => format!(
            "能暴露这个错误的最小棋盘是 N = {size}：本该有 {solutions} 个解，这样的程序会输出 {found} 个棋盘。"
        ),
        CountIsThin => "不同的错误可能得到相同的总数。把棋盘也打印出来，诊断会更可靠。".into(),
        NotAllTried => "棋盘太大，有些错误来不及逐一验证。请换一个小一点的 N，比如 8。".into(),
        TooManyFit => "能得到这种输出的错误太多，无法确定是哪一个。".into(),
        PairFits => "单独一个错误得不到这样的输出，但同时犯下面两个错误正好可以：".into(),
        FitsLargerSizes(mistake) => format!(
            "如果程序对小于 4 的 N 做了特殊处理，那么其余的输出可以这样解释：{}{}",
            mistake.description(Language::Chinese),
            mistake.advice(Language::Chinese),
        ),
        MiscountShows { size, total, solutions } => {
            format!(
                "能暴露这个错误的最小棋盘是 N = {size}：总数本该是 {solutions}，却算成了 {total}。"
            )
        }
        Miscounted => "这是其中的一个解，应该恰好计数一次。".into(),

        NothingFound { finds_one_queen: Some(true) } => {
            "N = 1 时有解，更大的 N 却一个也找不到，可见第一个皇后能放下，也能输出。\
             请在 N = 4 时打印尝试过的每个格子：放下 (0, 1) 之后，正确的搜索会依次接受 \
             (1, 3)、(2, 0) 和 (3, 2)。看看哪一个被拒绝了，或者根本没有试到。"
                .into()
        }
        NothingFound { finds_one_queen: Some(false) } => {
            "连 N = 1 都找不到解，而这时不可能有冲突。请依次确认：唯一的格子有没有试到，\
             检查有没有通过，有没有走到终止条件，找到的解有没有传到输出。"
                .into()
        }
        NothingFound { finds_one_queen: None } => {
            "程序一个解也没有找到。请先试 N = 1：如果也不对，就检查循环的边界、终止条件和计数器；\
             如果对了，就看看是不是有安全的格子被拒绝，或者有标记没有清除。"
                .into()
        }
        Sizes { right, wrong } => {
            format!("N = {} 时是对的，N = {} 时不对。", numbers(right, "、"), numbers(wrong, "、"))
        }
        TotalTimes(factor) => format!("每个出错的总数都正好是正确答案的 {factor} 倍。"),
        TotalTooHigh => "总数偏大，说明有的棋盘不是解却被计入了，或者被重复计数了。\
                         在计数的地方把棋盘打印出来就能看清。"
            .into(),
        TotalTooLow => {
            "总数偏小，说明有的解没有搜索到，或者没有计入。在计数的地方把棋盘打印出来就能看清。"
                .into()
        }

        AllOffTheBoard { size } => {
            format!("N = {size} 时，每个不合法的棋盘都有皇后在棋盘外面。请检查列循环的边界。")
        }
        AllUnfinished { size, row } => format!(
            "N = {size} 时，每个不合法的棋盘上皇后都不够{}。请检查搜索的起点、终点和负责打印的循环。",
            row.map_or(String::new(), |row| format!("，而且第 {row} 行总是空的"))
        ),
        SeveralInARow { size } => format!(
            "N = {size} 时，有的棋盘一行里有好几个皇后。请确认每个皇后都被拿走了，而且是从原来的格子拿走的。"
        ),
        AttacksAlong { size, lines } => format!(
            "N = {size} 时，不合法棋盘上的冲突全都发生在{}上。",
            lines.iter().map(|&line| name(line)).collect::<Vec<_>>().join("或")
        ),
        AttacksApart { size, least: 1, .. } => {
            format!("N = {size} 时，互相攻击的皇后总是在相邻的两行。")
        }
        AttacksApart { size, least, most } => format!(
            "N = {size} 时，互相攻击的皇后行号总是{}相差 {least}。",
            if least == most { "正好" } else { "至少" }
        ),
        AttacksFromRow { size, row } => {
            format!("N = {size} 时，每处冲突都和第 {row} 行的皇后有关。")
        }
        AttacksFromColumn { size, column } => {
            format!("N = {size} 时，每处冲突都和第 {column} 列的皇后有关。")
        }

        OnlyTheFirst { size, found } => format!(
            "N = {size} 时，程序只输出了经典顺序中的前 {found} 个解，后面的一个也没有。\
             请找找是什么让搜索提前结束了，或者到那时留下了什么没有清除。"
        ),
        MissingUse { size, squares: used } => {
            format!("N = {size} 时，漏掉的正好是在 {} 上有皇后的那些解。", squares(used, " 或 "))
        }
        OnlyLoses { size } => format!(
            "N = {size} 时，输出的棋盘都是解。可见检查没有放过冲突，但有些安全的格子被拒绝了，或者没有试到。"
        ),
        EachRepeated { size, times } => format!("N = {size} 时，每个棋盘都正好输出了 {times} 次。"),

        Accepts { size, before, taken, attacker } => format!(
            "N = {size} 时，输出最早在这里偏离了正确的搜索：{} 上已有皇后，程序接受了 {}，而它正受到 {} 的攻击。",
            squares(before, "、"),
            squares(&[*taken], ""),
            squares(&[*attacker], ""),
        ),
        NeverCompletes { size, start } => format!(
            "N = {size} 时，输出最早在这里偏离了正确的搜索：有一个解以 {} 开头，输出里却没有这样的棋盘。\
             请从这里开始跟踪程序。",
            squares(start, "、")
        ),
    }
}

fn name(line: Line) -> &'static str {
    match line {
        Line::Row => "同一行",
        Line::Column => "同一列",
        Line::Falling => " \\ 方向的斜线",
        Line::Rising => " / 方向的斜线",
    }
}
