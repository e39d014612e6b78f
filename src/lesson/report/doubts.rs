//! Why there is no verdict, in English and Chinese.

use crate::Language;
use crate::language::say;
use crate::lesson::judge::MAX_DIAGNOSED_SIZE;
use crate::lesson::transcript::Unread;
use crate::lesson::verdict::Doubt;

pub(super) fn doubt(doubt: &Doubt, size: u32, language: Language) -> String {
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
        Doubt::StartsAt(least) => say!(
            language,
            "It seems to turn down every N below {least}, which may be what was asked for.",
            "程序似乎不接受小于 {least} 的 N；也许题目就是这样要求的。"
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
            "It needs a library, a file, a window or a version of its language that it cannot have here.",
            "程序需要的库、文件、窗口或语言版本在这里得不到。"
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
