//! The sentences of a verdict, in English and Chinese. None names a flag.

use crate::Language;
use crate::execution::Ending;
use crate::language::say;
use crate::lesson::diagnosis::Clue;
use crate::lesson::judge::MAX_DIAGNOSED_SIZE;
use crate::lesson::task::Task;
use crate::lesson::transcript::Unread;
use crate::lesson::verdict::{Doubt, Example, Flaw, Grounds, Note, Ruling, Skip, Tally, Witness};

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

fn listed(sizes: &[u32], language: Language) -> String {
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

fn failure(size: u32, ending: Ending, language: Language) -> String {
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

fn doubt(doubt: &Doubt, size: u32, language: Language) -> String {
    match doubt {
        Doubt::Unread(unread, line) => {
            let what = match unread {
                Unread::Foreign(cause) => cause.sentence(language),
                Unread::Boards | Unread::MostBoards => say!(
                    language,
                    "this may hold boards, in a layout that was not read. Print each board as `1 3 0 2`, or as a grid",
                    "这里可能有棋盘，但读不懂它的写法。请把每个棋盘打印成 `1 3 0 2` 或一个方阵"
                ),
                Unread::Blocks => say!(
                    language,
                    "the total is right, but something is printed for each solution that was not read as a board",
                    "总数是对的，但每个解都另外打印了一些内容，而它们读不成棋盘"
                ),
                Unread::Total => say!(
                    language,
                    "this may or may not be the total. Label the total, as in `Total: 92`",
                    "看不出这是不是解的总数。请标明总数，如 `总数：92`"
                ),
                Unread::Step => say!(
                    language,
                    "this may be a wrong board, or only a step of the search. Print only the answers",
                    "这可能是错误的棋盘，也可能只是搜索的中间步骤。请只打印答案"
                ),
                Unread::GaveUp => say!(
                    language,
                    "the last board is no solution, but this may say that the search gave up",
                    "最后的棋盘不是解，但这一行可能是说搜索放弃了"
                ),
            };
            say!(
                language,
                "No verdict for N = {size}. Line {line}: {what}.",
                "N = {size} 无法评判。输出的第 {line} 行：{what}。"
            )
        }
        Doubt::FirstFew(most) => say!(
            language,
            "It shows the first {most} solutions and no total, which may be all that was asked for.",
            "程序只显示了前 {most} 个解，没有总数；也许题目就是这样要求的。"
        ),
        Doubt::OneSquare([row, column]) => say!(
            language,
            "It shows just the solutions with a queen on ({row}, {column}), which may be what was asked for.",
            "程序正好显示了 ({row}, {column}) 上有皇后的所有解；也许题目就是这样要求的。"
        ),
        Doubt::UpToSymmetry => say!(
            language,
            "Its count is right if turned and flipped boards count as one, which may be what was asked for.",
            "如果把旋转、翻转后相同的解算作一个，个数就是对的；也许题目就是这样要求的。"
        ),
        Doubt::GivesUp(solved, runs) => say!(
            language,
            "It makes no false claim, but solves only {solved} of {runs} runs.",
            "程序没有给出错误的解，但运行 {runs} 次只解出 {solved} 次。"
        ),
        Doubt::BestTry => say!(
            language,
            "N = {size} has no solution, and the program shows a board there, which may be only its best try.",
            "N = {size} 时无解，程序却显示了一个棋盘；这也许只是它最好的一次尝试。"
        ),
        Doubt::SizeUnknown => {
            say!(language, "The output does not show which N it is for.", "从输出看不出 N 是多少。")
        }
        Doubt::TooLargeToCount => say!(
            language,
            "Lists and totals are judged up to N = {MAX_DIAGNOSED_SIZE}, and this is for N = {size}.",
            "全部的解和总数最多评判到 N = {MAX_DIAGNOSED_SIZE}，而这里的 N 是 {size}。"
        ),
        Doubt::TooSlow => say!(
            language,
            "It passes a limit at N = {size}, but may only be slow.",
            "N = {size} 时超出了限制，但程序也许只是太慢。"
        ),
        Doubt::OtherInput => say!(
            language,
            "It wants more input than N, or other input, so it must be run by hand.",
            "程序要求的输入不只是 N，或者不是 N，需要手动运行。"
        ),
        Doubt::Elsewhere => say!(
            language,
            "It works with files or a window, and not only with the console, so it must be run by hand.",
            "程序不只使用控制台，还用到了文件或窗口，需要手动运行。"
        ),
        Doubt::Lack => say!(
            language,
            "It needs a library, a file or a window that it cannot have here.",
            "程序需要的库、文件或窗口在这里得不到。"
        ),
        Doubt::KeepsState => say!(
            language,
            "The function gives another answer when it is called again with the same N, so it probably collects results in a global variable or a default argument. Empty that at the start of each call.",
            "用同一个 N 再次调用时，函数给出了不同的答案，可能是把结果累积在全局变量或默认参数里。请在每次调用开始时把它清空。"
        ),
        Doubt::Unconfinable => say!(
            language,
            "This system cannot keep a program from writing to your files, so none was run.",
            "这个系统无法阻止程序改写你的文件，所以没有运行。"
        ),
        Doubt::Obstacle([english, chinese]) => say!(language, "{english}", "{chinese}"),
    }
}

pub(super) fn note(note: &Note, language: Language) -> String {
    match note {
        Note::Skipped(sizes, why) => {
            let why = match why {
                Skip::Declined => {
                    say!(language, "the program does not accept such a size", "程序不接受这样的 N")
                }
                Skip::CutShort => say!(
                    language,
                    "the runtime left out a part of a long list. Print one board at a time",
                    "列表太长，运行环境省略了一部分。请逐个打印棋盘"
                ),
                Skip::InDoubt => say!(
                    language,
                    "the output is too short to read for sure",
                    "输出太短，无法确定它的含义"
                ),
                Skip::Slow => {
                    say!(language, "the program is too slow for it", "程序太慢，没能在限制之内算完")
                }
                Skip::RanOn => say!(
                    language,
                    "the search goes on where there is no solution",
                    "无解时搜索停不下来"
                ),
            };
            let sizes = listed(sizes, language);
            say!(language, "N = {sizes} was not judged: {why}.", "N = {sizes} 没有评判：{why}。")
        }
        Note::IgnoresSize(size) => say!(
            language,
            "The program ignores N, so it was judged at N = {size} alone.",
            "程序没有用到 N，所以只按 N = {size} 评判。"
        ),
        Note::SizeGuessed(size) => say!(
            language,
            "N = {size} is a guess: the output does not state it.",
            "N = {size} 是猜的：输出里没有写明。"
        ),
        Note::RightInCopies(sizes) => {
            let sizes = listed(sizes, language);
            say!(
                language,
                "With its N changed in a copy, it is right for N = {sizes} too.",
                "在副本里改动 N 之后，N = {sizes} 的结果也对。"
            )
        }
        Note::JudgedInCopies(size) => say!(
            language,
            "Its own N, {size}, takes too long, so it was judged with N changed in a copy.",
            "程序里的 N = {size} 耗时太长，所以在副本里改动 N 之后评判。"
        ),
        Note::RightForOwnSize(size) => say!(
            language,
            "Its answer is the right one for N = {size}.",
            "它给出的是 N = {size} 的正确答案。"
        ),
        Note::RightBeforeFailing => {
            say!(language, "What it printed before that is right.", "在此之前的输出是对的。")
        }
        Note::LaterFailure(size, ending) => failure(*size, *ending, language),
        Note::Sample(boards) => say!(
            language,
            "It shows {boards} of the boards and a total, as some judges ask, so the others are not counted as missing.",
            "输出只有 {boards} 个棋盘和一个总数。有些在线评测就是这样要求的，所以其余的解不算遗漏。"
        ),
        Note::BaseOne => say!(
            language,
            "The output counts from 1, which is fine. This report counts from 0.",
            "输出从 1 开始编号，这样也可以；本报告的行号和列号从 0 开始。"
        ),
        Note::TotalLine(total, line) => say!(
            language,
            "The total, {total}, was read from line {line}.",
            "总数 {total} 是从输出的第 {line} 行读到的。"
        ),
        Note::Solved(solved, runs) => say!(
            language,
            "It solved {solved} of {runs} runs, and made no false claim in the others.",
            "运行 {runs} 次解出 {solved} 次，其余几次也没有给出错误的解。"
        ),
        Note::SameBoard => {
            say!(language, "It gives the same board every time.", "程序每次给出的棋盘都一样。")
        }
        Note::Called(name) => say!(
            language,
            "There is no main program, so {name} was called.",
            "代码里没有主程序，所以直接调用了 {name}。"
        ),
        Note::ReadFromFile => say!(
            language,
            "Its answers were read from the file that it writes.",
            "答案是从程序写出的文件里读取的。"
        ),
        Note::WritePlaceholder => say!(
            language,
            "N went to standard input, where the program did not use it. If it takes N as an argument, write {{n}} in that place.",
            "N 是从标准输入传入的，但程序没有用它。如果 N 是命令行参数，请在相应位置写上 {{n}}。"
        ),
    }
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
