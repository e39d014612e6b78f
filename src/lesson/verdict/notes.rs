//! The remarks beside a verdict.

use super::case::{Case, for_job};
use super::excuses::Excuse;
use super::ruling::{Grounds, Ruling, Witness};
use super::tally::Tally;
use crate::execution::Ending;
use crate::lesson::judge::FIRST_PLAIN_SIZE;
use crate::lesson::task::Task;
use crate::lesson::transcript::Answer;
use crate::lesson::voice::{Remark, listed, remark};
use crate::notation::Base;

impl Case<'_> {
    /// The notes on a ruling that is about the answer `shown`, one of `all`.
    pub fn notes(
        &self,
        ruling: &Ruling,
        shown: &Answer,
        mut skipped: Vec<(u32, Excuse)>,
        all: &[Answer],
    ) -> Vec<Remark> {
        let (job, mut notes) = (ruling.job.unwrap_or(Task::All), Vec::new());
        match ruling.grounds {
            Grounds::Right => {
                let copies = all.iter().filter(|it| it.run.is_copy && self.is_right(it, job));
                let sizes =
                    Vec::from_iter(copies.map(Answer::size).filter(|&it| it >= FIRST_PLAIN_SIZE));
                let [some, some_zh] = listed(&sizes);
                notes.extend((!sizes.is_empty()).then_some(remark!(
                    "With its N changed in a copy, it is right for N = {some} too.",
                    "在副本里改动 N 之后，N = {some_zh} 的结果也对。"
                )));
            }
            Grounds::Wrong(Witness::Ending(_)) => {
                let is_right = Tally::of(self.judge, &for_job(shown, job), job).is_right(job);
                let note =
                    remark!("What it printed before that is right.", "在此之前的输出是对的。");
                notes.extend((is_right && shown.claimed() > 0).then_some(note));
            }
            _ => {
                let later =
                    self.judged.iter().find(|it| it.size() > shown.size() && !it.run.has_ended());
                notes.extend(later.map(|it| failure(it.size(), it.run.ending)));
            }
        }
        // A size is only seen to be declined beside others that were answered.
        let is_answered = self.judged.iter().any(|it| !it.is_empty());
        let is_below = |size| is_answered && size < shown.size();
        skipped.retain(|&(size, _)| ruling.grounds == Grounds::Right || is_below(size));
        skipped.dedup();
        for alike in skipped.chunk_by(|one, next| one.1 == next.1) {
            let [sizes, sizes_zh] = listed(&Vec::from_iter(alike.iter().map(|it| it.0)));
            let [why, why_zh] = alike[0].1;
            notes.push(remark!(
                "N = {sizes} was not judged: {why}.",
                "N = {sizes_zh} 没有评判：{why_zh}。"
            ));
        }
        let boards = shown.printed;
        notes.extend((job == Task::Count && shown.is_sample() && boards > 0).then_some(remark!(
            "It shows {boards} of the boards and a total, as some judges ask, so the others are not counted as missing.",
            "输出只有 {boards} 个棋盘和一个总数。有些在线评测就是这样要求的，所以其余的解不算遗漏。"
        )));
        let has_examples = !ruling.tally.examples.is_empty();
        notes.extend((shown.base == Some(Base::One) && has_examples).then_some(remark!(
            "The output counts from 1, which is fine. This report counts from 0.",
            "输出从 1 开始编号，这样也可以；本报告的行号和列号从 0 开始。"
        )));
        if let Some((total, line)) = shown.total.zip(shown.total_line)
            && job != Task::One
            && shown.run.text.lines().nth(1).is_some()
        {
            notes.push(remark!(
                "The total, {total}, was read from line {line}.",
                "总数 {total} 是从输出的第 {line} 行读到的。"
            ));
        }
        notes
    }
}

/// How a run failed.
pub(crate) fn failure(size: u32, ending: Ending) -> Remark {
    let [advice, advice_zh] = [
        "Look for an index outside an array, a pointer that was never set, or a recursion that never ends.",
        "请检查数组下标是否越界，指针是否没有赋值，递归是否缺少终止条件。",
    ];
    match ending {
        Ending::Crash(status) if status < 0 => remark!(
            "For N = {size} the program crashed (status {status:#X}). {advice}",
            "N = {size} 时，程序崩溃了（退出码 {status:#X}）。{advice_zh}"
        ),
        Ending::Signal(signal) => remark!(
            "For N = {size} the program crashed (signal {signal}). {advice}",
            "N = {size} 时，程序崩溃了（信号 {signal}）。{advice_zh}"
        ),
        Ending::TimeLimit(limit) | Ending::Waiting(limit) => {
            let limit = limit.as_secs_f64();
            remark!(
                "For N = {size} the program was stopped at the time limit of {limit} s. It is in an endless loop, or is very slow.",
                "N = {size} 时，程序运行超过 {limit} 秒，已被终止。它可能陷入了死循环，或者实在太慢。"
            )
        }
        Ending::OutputLimit(_) => remark!(
            "For N = {size} the program was stopped at the output limit. It may be printing in an endless loop.",
            "N = {size} 时，程序的输出超过了上限，已被终止。它可能在死循环里不停地打印。"
        ),
        Ending::MemoryLimit(_) => remark!(
            "For N = {size} the program was stopped at the memory limit. It may be storing boards in an endless loop.",
            "N = {size} 时，程序占用的内存超过了上限，已被终止。它可能在死循环里不停地保存棋盘。"
        ),
        _ => remark!(
            "For N = {size} the program crashed, or ended with an error.",
            "N = {size} 时，程序崩溃或报错退出了。"
        ),
    }
}
