//! The sizes that count neither for a program nor against it.

use std::time::Duration;

use super::proof::says_none;
use crate::execution::Ending;
use crate::lesson::judge::{CLASSIC_SIZE, FIRST_PLAIN_SIZE, Judge};
use crate::lesson::transcript::{Answer, Unread, denies};
use crate::notation::Role;
use crate::notation::words::holds_any;

/// No search takes more than this many times as long for one more queen.
const STEEPEST_GROWTH: u32 = 50;

/// Why a size is not judged, in English and in Chinese.
pub(super) type Excuse = [&'static str; 2];

const DECLINED: Excuse = ["the program does not accept such a size", "程序不接受这样的 N"];
const DENIED: Excuse = [
    "the program turns it down as having no solution, though one queen on one square is a solution",
    "程序以无解为由拒绝了它，其实一个格子上放一个皇后就是解",
];
const CUT_SHORT: Excuse = [
    "the runtime left out a part of a long list. Print one board at a time",
    "列表太长，运行环境省略了一部分。请逐个打印棋盘",
];
const IN_DOUBT: Excuse = ["the output is too short to read for sure", "输出太短，无法确定它的含义"];
const SLOW: Excuse = ["the program is too slow for it", "程序太慢，没能在限制之内算完"];
const BEST_TRY: Excuse = [
    "it has no solution, and the board shown may be a best try",
    "这时无解，输出的棋盘也许只是最好的一次尝试",
];
const STEPS: Excuse = [
    "it has no solution, and the boards shown may be steps",
    "这时无解，输出的棋盘也许只是搜索的步骤",
];
const RAN_ON: Excuse = ["the search goes on where there is no solution", "无解时搜索停不下来"];

/// Why `answer`, one of `all` that a program gave, is not judged. `seeks_one` solution or many.
pub(super) fn excuse(
    judge: &Judge,
    answer: &Answer,
    all: &[&Answer],
    seeks_one: bool,
) -> Option<Excuse> {
    let (size, asked) = (answer.size(), judge.assignment.asked());
    let is_alone = all.iter().all(|it| it.size() == size);
    let has_others =
        |least| all.iter().any(|it| (least..size).contains(&it.size()) && it.run.has_ended());
    match answer.run.ending {
        _ if is_alone => None,
        _ if answer.unread(&Unread::CUT_SHORT).is_some() => Some(CUT_SHORT),
        _ if size < FIRST_PLAIN_SIZE => tiny(answer, all, seeks_one && asked.is_none()),
        _ if asked.is_some() || !has_others(FIRST_PLAIN_SIZE + 1) => None,
        Ending::TimeLimit(limit) => grows_to(all, size, limit).then_some(SLOW),
        Ending::Waiting(_) => Some(SLOW),
        Ending::MemoryLimit(_) => grows_to(all, size, Duration::from_secs(5)).then_some(SLOW),
        Ending::OutputLimit(limit) => {
            let longest = all.iter().map(|it| it.run.text.len()).max().unwrap_or(0);
            (longest * STEEPEST_GROWTH as usize >= limit).then_some(SLOW)
        }
        _ if size <= CLASSIC_SIZE => None,
        _ if answer.run.has_ended() && answer.is_empty() => {
            let shows_board = answer.roles.iter().any(|it| it.1 == Role::Board);
            let has_tried = shows_board || answer.unread(&Unread::Boards).is_some();
            (!has_tried && !says_none(answer, all)).then_some(DECLINED)
        }
        _ => refuses(answer).then_some(DECLINED),
    }
}

/// Whether it ended with an error on purpose. What Python's own library raises is a crash.
fn refuses(answer: &Answer) -> bool {
    let said = &answer.run.error_output;
    let place = said.rsplit_once("File \"").and_then(|it| it.1.lines().next()).unwrap_or_default();
    holds_any(said, "raise |assert|Assertion|throw |IllegalArgument")
        && !holds_any(place, "/lib/python|\\Lib\\")
}

/// Whether the times below `size` grow so that it could well take `limit`.
fn grows_to(all: &[&Answer], size: u32, limit: Duration) -> bool {
    let times =
        || all.iter().filter(|it| it.size() < size && it.run.has_ended()).map(|it| it.run.time);
    // The quickest run is all start-up.
    (times().max().unwrap_or_default() - times().min().unwrap_or_default()) * STEEPEST_GROWTH
        >= limit
}

fn tiny(answer: &Answer, all: &[&Answer], may_run_on: bool) -> Option<Excuse> {
    let at = |size| all.iter().find(|it| it.size() == size);
    // Only one of these has a solution, so to treat them alike is to refuse both, or to put another
    // size in their place.
    let are_alike = at(1).zip(at(2)).is_some_and(|(one, two)| {
        let is_same = one.run.text == two.run.text || one.total > Some(1) && one.total == two.total;
        one.run.ending == two.run.ending
            && one.total.is_none_or(|it| it > 1)
            && (is_same || one.is_empty() && two.is_empty())
    });
    match answer.run.ending {
        Ending::EndOfInput | Ending::Waiting(_) if answer.is_empty() => Some(DECLINED),
        ending if !answer.run.has_ended() && !ending.is_crash() => may_run_on.then_some(RAN_ON),
        Ending::Normal if may_run_on && answer.has_score && answer.last.is_some() => Some(BEST_TRY),
        Ending::Normal if answer.size() > 1 && answer.printed > 0 && answer.total == Some(0) => {
            Some(STEPS)
        }
        _ if are_alike && answer.size() == 1 && denies(&answer.run.text) => Some(DENIED),
        _ if are_alike || refuses(answer) => Some(DECLINED),
        ending => {
            (answer.size() == 1 && answer.is_empty() && !ending.is_crash()).then_some(IN_DOUBT)
        }
    }
}
