//! The sentences of a verdict, in English and Chinese. None names a flag.

use crate::lesson::task::Task;
use crate::lesson::transcript::Unread;
use crate::lesson::verdict::{Doubt, Grounds, Ruling, Tally, Witness, failure};
use crate::lesson::voice::{Remark, Remedy, remark, spanned};
use crate::notation::Setting;

pub(super) fn headline(ruling: &Ruling) -> Remark {
    let Tally { size, solutions, boards, total, .. } = ruling.tally;
    let [has, has_zh] = match solutions {
        0 => remark!("no solutions", "无解"),
        1 => remark!("1 solution", "有 1 个解"),
        u128::MAX => remark!("solutions", "有解"),
        _ => remark!("{solutions} solutions", "有 {solutions} 个解"),
    }
    .sentences;
    match &ruling.grounds {
        Grounds::Right => match ruling.job {
            _ if ruling.sizes.len() == 1 && boards == 0 && total.is_some() => remark!(
                "Correct: {solutions} is right for N = {size}.",
                "正确：N = {size} 时正是 {solutions} 个解。"
            ),
            _ if solutions == 0 => {
                remark!("Correct: N = {size} has {has}.", "正确：N = {size} 时{has_zh}。")
            }
            Some(Task::One) => {
                remark!("Correct: it finds one solution.", "正确：程序找到了一个解。")
                    .with((!ruling.tasks.are_named()).then_some(Remedy::TaskAll))
            }
            Some(Task::Count) => {
                remark!("Correct: it counts the solutions.", "正确：程序数出了解的个数。")
            }
            _ => remark!("Correct: it finds all the solutions.", "正确：程序找到了所有的解。"),
        },
        Grounds::Wrong(Witness::CompileError) => {
            remark!("Not right yet: the program does not compile.", "还不对：程序没有通过编译。")
        }
        Grounds::Wrong(Witness::Conduct(_)) => remark!("Not right yet.", "还不对。"),
        Grounds::Wrong(_) if ruling.sizes.len() > 1 => remark!(
            "Not right yet. The smallest size that fails is N = {size}, which has {has}.",
            "还不对。最早出错的是 N = {size}，这时应该{has_zh}。"
        ),
        Grounds::Wrong(_) => remark!(
            "Not right yet for N = {size}, which has {has}.",
            "还不对：N = {size} 时应该{has_zh}。"
        ),
        Grounds::Doubt(it) => doubt(it, size),
    }
}

fn doubt(doubt: &Doubt, size: u32) -> Remark {
    match doubt {
        Doubt::Unread(kind, line) => {
            let Remark { sentences: [what, what_zh], remedy } = unread(kind);
            remark!(
                "No verdict for N = {size}. Line {line}: {what}.",
                "N = {size} 无法评判。输出的第 {line} 行：{what_zh}。"
            )
            .with(remedy)
        }
        Doubt::GivesUp(solved, runs) => remark!(
            "It makes no false claim, but solves only {solved} of {runs} runs.",
            "程序没有给出错误的解，但运行 {runs} 次只解出 {solved} 次。"
        )
        .with(Remedy::PassRate),
        Doubt::NoAnswer => remark!(
            "It shows no board and no total. Its search may find nothing, or it may want other input, or turn down N = {size}.",
            "输出里既没有棋盘，也没有总数。可能是搜索没有找到解，也可能是程序需要别的输入，或者不接受 N = {size}。"
        )
        .with(Remedy::Reading(Setting::Size)),
        Doubt::SizeUnknown => {
            remark!("The output does not show which N it is for.", "从输出看不出 N 是多少。")
                .with(Remedy::Reading(Setting::Size))
        }
        Doubt::TooSlow => remark!(
            "It passes a limit at N = {size}, but may only be slow.",
            "N = {size} 时超出了限制，但程序也许只是太慢。"
        )
        .with(Remedy::TimeLimit),
        Doubt::OtherInput => remark!(
            "It wants more input than N, or other input, so it must be run by hand.",
            "程序要求的输入不只是 N，或者不是 N，需要手动运行。"
        )
        .with(Remedy::Input),
        Doubt::NoProgram(why) | Doubt::Other(why) => why.clone(),
    }
}

fn unread(kind: &Unread) -> Remark {
    match kind {
        Unread::Foreign(cause) => Remark::of(|it| cause.sentence(it)).with(cause.setting().map(Remedy::Reading)),
        Unread::Boards | Unread::MostBoards => remark!(
            "this may hold boards, in a layout that was not read. Print each board as `1 3 0 2`, or as a grid",
            "这里可能有棋盘，但读不懂它的写法。请把每个棋盘打印成 `1 3 0 2` 或一个方阵"
        )
        .with(Remedy::Reading(Setting::Symbols)),
        Unread::Blocks => remark!(
            "the total is right, but something is printed for each solution that was not read as a board",
            "总数是对的，但每个解都另外打印了一些内容，而它们读不成棋盘"
        )
        .with(Remedy::Task),
        Unread::Total => remark!(
            "this may or may not be the total. Label the total, as in `Total: 92`",
            "看不出这是不是解的总数。请标明总数，如 `总数：92`"
        ),
        Unread::Step => remark!(
            "this may be a wrong board, or only a step of the search or its best try. Print only the answers",
            "这可能是错误的棋盘，也可能只是搜索的中间步骤或最好的一次尝试。请只打印答案"
        ),
        Unread::GaveUp => remark!(
            "this may say that the search found nothing, though a board is printed",
            "虽然输出了棋盘，这一行却可能是说搜索没有找到解"
        ),
    }
}

/// The sizes at which a program is right.
pub(super) fn sizes(ruling: &Ruling) -> Remark {
    let solved = ruling.sizes.iter().filter(|it| it.solved > 0);
    let [sizes, sizes_zh] = spanned(&Vec::from_iter(solved.map(|it| it.size)));
    remark!("It is right for {sizes}.", "{sizes_zh} 的结果都对。")
}

pub(super) fn findings(ruling: &Ruling) -> Vec<Remark> {
    let (Grounds::Wrong(witness), size) = (&ruling.grounds, ruling.tally.size) else {
        return Vec::new();
    };
    match witness {
        Witness::Answer => flaws(&ruling.tally, ruling.job),
        Witness::CompileError => Vec::new(),
        Witness::Ending(ending) => vec![failure(size, *ending)],
        Witness::Conduct(how) => vec![how.clone()],
        Witness::TooFewSolved(solved, runs) => vec![remark!(
            "For N = {size} it solves {solved} of {runs} runs, which is fewer than was asked.",
            "N = {size} 时运行 {runs} 次只解出 {solved} 次，没有达到要求。"
        )],
    }
}

fn flaws(tally: &Tally, job: Option<Task>) -> Vec<Remark> {
    let Tally { size, solutions, boards, total, invalid, duplicates, missing, .. } = *tally;
    let wrong = total.filter(|&it| it != solutions).map(|total| {
        remark!(
            "The total is given as {total}, but should be {solutions}.",
            "给出的总数是 {total}，应该是 {solutions}。"
        )
    });
    let first = match (job, tally.other_size) {
        (_, Some(other)) => remark!(
            "For N = {size} the program prints boards with {other} rows. See where its loops start and end.",
            "N = {size} 时，程序输出的棋盘却有 {other} 行。请检查循环的起点和终点。"
        ),
        (Some(Task::One), _) => match (invalid, boards) {
            (1.., _) => {
                remark!("The last board printed is not a solution.", "最后输出的棋盘不是解。")
            }
            (_, 0) => {
                remark!("It offers no solution, though there is one.", "有解，但程序没有给出解。")
            }
            _ => remark!(
                "One solution was asked for, but the output is a list.",
                "题目要求一个解，输出的却是一串棋盘。"
            ),
        },
        _ if boards == 0 && total.is_none() => {
            remark!("The output holds no board and no total.", "输出里既没有棋盘，也没有总数。")
        }
        _ if boards == 0 && missing > 0 && total != Some(0) => remark!(
            "The task is to print every solution, but there is only a total.",
            "题目要求输出所有的解，但输出里只有总数。"
        ),
        _ if boards > 0 && invalid + duplicates + missing > 0 => remark!(
            "Boards printed: {boards}. Invalid: {invalid}. Repeats: {duplicates}. Solutions missing: {missing}.",
            "共输出 {boards} 个棋盘：不合法的 {invalid} 个，重复 {duplicates} 次，漏掉的解 {missing} 个。"
        ),
        (Some(Task::Count), _) if total.is_none() => remark!(
            "The task is to print the number of solutions, but none is given.",
            "题目要求输出解的个数，但输出里没有总数。"
        ),
        _ => {
            let hint = (boards > 0 && solutions == boards.into()).then_some(remark!(
                "The boards are all right, so look at where the counter starts and where it grows.",
                "棋盘全都是对的，请检查计数器的初值，以及在哪里加一。"
            ));
            return wrong.into_iter().chain(hint).collect();
        }
    };
    [first].into_iter().chain(wrong).collect()
}
