//! The remarks beside a verdict, in English and Chinese.

use super::sentences::{failure, listed};
use crate::Language;
use crate::language::say;
use crate::lesson::verdict::{Note, Skip};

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
