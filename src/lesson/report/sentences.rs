//! The sentences of a verdict, in English and Chinese. None names a flag.

use super::doubts::doubt;
use crate::Language;
use crate::execution::Ending;
use crate::language::say;
use crate::lesson::diagnosis::Clue;
use crate::lesson::task::Task;
use crate::lesson::verdict::{Doubt, Example, Flaw, Grounds, Ruling, Tally, Witness};

pub(super) fn headline(ruling: &Ruling, language: Language) -> String {
    let Tally { size, solutions, boards, .. } = ruling.tally;
    let has = match solutions {
        0 => say!(language, "no solutions", "无解"),
        1 => say!(language, "1 solution", "有 1 个解"),
        u128::MAX => say!(language, "solutions", "有解"),
        _ => say!(language, "{solutions} solutions", "有 {solutions} 个解"),
    };
    match (&ruling.grounds, ruling.job) {
        (Grounds::Right, _)
            if ruling.sizes.len() == 1 && boards == 0 && ruling.tally.total.is_some() =>
        {
            say!(
                language,
                "Correct: {solutions} is right for N = {size}.",
                "正确：N = {size} 时正是 {solutions} 个解。"
            )
        }
        (Grounds::Right, _) if solutions == 0 => {
            say!(language, "Correct: N = {size} has {has}.", "正确：N = {size} 时{has}。")
        }
        (Grounds::Right, Some(Task::One)) => {
            say!(language, "Correct: it finds one solution.", "正确：程序找到了一个解。")
        }
        (Grounds::Right, Some(Task::Count)) => {
            say!(language, "Correct: it counts the solutions.", "正确：程序数出了解的个数。")
        }
        (Grounds::Right, _) => {
            say!(language, "Correct: it finds all the solutions.", "正确：程序找到了所有的解。")
        }
        (Grounds::Wrong(Witness::CompileError), _) => {
            say!(
                language,
                "Not right yet: the program does not compile.",
                "还不对：程序没有通过编译。"
            )
        }
        (
            Grounds::Wrong(
                Witness::LookedUp(_)
                | Witness::IgnoresInput
                | Witness::OnlyOwnSize(_)
                | Witness::KeepsState,
            ),
            _,
        ) => {
            say!(language, "Not right yet.", "还不对。")
        }
        (Grounds::Wrong(_), _) if ruling.sizes.len() > 1 => say!(
            language,
            "Not right yet. The smallest size that fails is N = {size}, which has {has}.",
            "还不对。最早出错的是 N = {size}，这时应该{has}。"
        ),
        (Grounds::Wrong(_), _) => say!(
            language,
            "Not right yet for N = {size}, which has {has}.",
            "还不对：N = {size} 时应该{has}。"
        ),
        (Grounds::Doubt(it), _) => doubt(it, size, language),
    }
}

/// The sizes at which a program is right.
pub(super) fn sizes(ruling: &Ruling, language: Language) -> String {
    let sizes: Vec<u32> = ruling.sizes.iter().map(|it| it.size).collect();
    match sizes[..] {
        [first, _, .., last] if (first..=last).count() == sizes.len() => {
            say!(
                language,
                "It is right for every N from {first} to {last}.",
                "N 从 {first} 到 {last} 的结果都对。"
            )
        }
        _ => {
            let sizes = listed(&sizes, language);
            say!(language, "It is right for N = {sizes}.", "N = {sizes} 的结果是对的。")
        }
    }
}

pub(super) fn listed(sizes: &[u32], language: Language) -> String {
    Vec::from_iter(sizes.iter().map(u32::to_string)).join(&say!(language, ", ", "、"))
}

pub(super) fn findings(ruling: &Ruling, language: Language) -> Vec<String> {
    let (Grounds::Wrong(witness), size) = (&ruling.grounds, ruling.tally.size) else {
        return Vec::new();
    };
    vec![match *witness {
        Witness::Answer => return flaws(&ruling.tally, ruling.job, language),
        Witness::CompileError => return Vec::new(),
        Witness::OtherSize(other) => say!(
            language,
            "For N = {size} the program prints boards with {other} rows. See where its loops start and end.",
            "N = {size} 时，程序输出的棋盘却有 {other} 行。请检查循环的起点和终点。"
        ),
        Witness::Ending(ending) => failure(size, ending, language),
        Witness::StackTrace => say!(
            language,
            "The program crashed: its output holds a stack trace.",
            "程序崩溃了：输出里有异常的调用栈。"
        ),
        Witness::LookedUp(total) => say!(
            language,
            "The total is looked up, and not worked out: with the {total} in its source changed, the total changes too.",
            "总数是直接写在代码里的，不是算出来的：改动源代码里的 {total}，总数也跟着变了。"
        ),
        Witness::IgnoresInput => say!(
            language,
            "The program reads N, but gives the same answer whatever N is.",
            "程序读入了 N，但不论 N 是多少，给出的答案都一样。"
        ),
        Witness::OnlyOwnSize(own) => say!(
            language,
            "The program ignores N and answers for N = {own}, but other sizes were asked for.",
            "程序没有用到 N，只能解 N = {own}，而题目还要求别的规模。"
        ),
        Witness::KeepsState => doubt(&Doubt::KeepsState, size, language),
        Witness::TooFewSolved(solved, runs) => say!(
            language,
            "For N = {size} it solves {solved} of {runs} runs, which is fewer than was asked.",
            "N = {size} 时运行 {runs} 次只解出 {solved} 次，没有达到要求。"
        ),
    }]
}

fn flaws(tally: &Tally, job: Option<Task>, language: Language) -> Vec<String> {
    let Tally { solutions, boards, total, invalid, duplicates, missing, .. } = *tally;
    let first = match job {
        Some(Task::One) if invalid > 0 => {
            say!(language, "The last board printed is not a solution.", "最后输出的棋盘不是解。")
        }
        Some(Task::One) if boards > 0 => {
            say!(
                language,
                "One solution was asked for, but the output is a list.",
                "题目要求一个解，输出的却是一串棋盘。"
            )
        }
        Some(Task::One) => say!(
            language,
            "It offers no solution, though there is one.",
            "有解，但程序没有给出解。"
        ),
        _ if boards == 0 && total.is_none() => say!(
            language,
            "The output holds no board and no total.",
            "输出里既没有棋盘，也没有总数。"
        ),
        _ if boards == 0 && missing > 0 && total != Some(0) => say!(
            language,
            "The task is to print every solution, but there is only a total.",
            "题目要求输出所有的解，但输出里只有总数。"
        ),
        _ if boards > 0 && invalid + duplicates + missing > 0 => say!(
            language,
            "Boards printed: {boards}. Invalid: {invalid}. Repeats: {duplicates}. Solutions missing: {missing}.",
            "共输出 {boards} 个棋盘：不合法的 {invalid} 个，重复 {duplicates} 次，漏掉的解 {missing} 个。"
        ),
        Some(Task::Count) if total.is_none() => say!(
            language,
            "The task is to print the number of solutions, but none is given.",
            "题目要求输出解的个数，但输出里没有总数。"
        ),
        _ => String::new(),
    };
    let wrong = total.filter(|&it| it != solutions).map(|total| {
        say!(
            language,
            "The total is given as {total}, but should be {solutions}.",
            "给出的总数是 {total}，应该是 {solutions}。"
        )
    });
    let hint = (first.is_empty() && boards > 0 && solutions == boards.into()).then(|| {
        say!(
            language,
            "The boards are all right, so look at where the counter starts and where it grows.",
            "棋盘全都是对的，请检查计数器的初值，以及在哪里加一。"
        )
    });
    [first].into_iter().filter(|it| !it.is_empty()).chain(wrong).chain(hint).collect()
}

pub(super) fn failure(size: u32, ending: Ending, language: Language) -> String {
    let advice = say!(
        language,
        "Look for an index outside an array, a pointer that was never set, or a recursion that never ends.",
        "请检查数组下标是否越界，指针是否没有赋值，递归是否缺少终止条件。"
    );
    let how = match ending {
        Ending::Crash(status) if status < 0 => say!(
            language,
            "crashed (status {status:#X}). {advice}",
            "崩溃了（退出码 {status:#X}）。{advice}"
        ),
        Ending::Signal(signal) => say!(
            language,
            "crashed (signal {signal}). {advice}",
            "崩溃了（信号 {signal}）。{advice}"
        ),
        Ending::TimeLimit(limit) | Ending::Waiting(limit) => {
            let limit = limit.as_secs_f64();
            say!(
                language,
                "was stopped at the time limit of {limit} s. It is in an endless loop, or is very slow.",
                "运行超过 {limit} 秒，已被终止。它可能陷入了死循环，或者实在太慢。"
            )
        }
        Ending::OutputLimit(_) => say!(
            language,
            "was stopped at the output limit. It may be printing in an endless loop.",
            "的输出超过了上限，已被终止。它可能在死循环里不停地打印。"
        ),
        Ending::MemoryLimit(_) => say!(
            language,
            "was stopped at the memory limit. It may be storing boards in an endless loop.",
            "占用的内存超过了上限，已被终止。它可能在死循环里不停地保存棋盘。"
        ),
        _ => say!(language, "crashed, or ended with an error.", "崩溃或报错退出了。"),
    };
    say!(language, "For N = {size} the program {how}", "N = {size} 时，程序{how}")
}

impl Example {
    /// What is wrong, in words.
    pub fn sentence(&self, language: Language) -> String {
        let (times, board) = (
            self.times,
            match self.line {
                Some(line) => say!(language, "The board on line {line}", "输出第 {line} 行的棋盘"),
                None => say!(language, "This board", "这个棋盘"),
            },
        );
        let fault = || self.board.check_up_to(1).reasons(0, language).into_iter().next();
        let why = || match (self.stray, self.lacks) {
            (Some([row, column]), _) => say!(
                language,
                "The queen at ({row}, {column}) is off the board.",
                "位于 ({row}, {column}) 的皇后在棋盘外面。"
            ),
            _ if self.board.queens().is_empty() => {
                say!(language, "It has no queens.", "上面一个皇后也没有。")
            }
            (_, Some(given)) if fault().is_none() => say!(
                language,
                "It lacks the given queen at {given}.",
                "缺少题目给定的位于 {given} 的皇后。"
            ),
            _ => fault().unwrap_or_default(),
        };
        match self.flaw {
            _ if self.is_miscounted => Clue::Miscounted.sentence(language),
            Flaw::Invalid => {
                say!(language, "{board} is not a solution. ", "{board}不是解。") + &why()
            }
            Flaw::Repeated => {
                say!(language, "{board} is printed {times} times.", "{board}出现了 {times} 次。")
            }
            Flaw::Missing => say!(language, "This solution is missing.", "漏掉了这个解。"),
        }
    }
}
