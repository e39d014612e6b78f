//! Why a change is needed, by its kind.

use crate::Language;
use crate::language::say;
use crate::lesson::Mistake;

/// Whether a change of this kind is the usual way to mend that mistake. The words are parts of ids.
pub(super) fn agrees(kind: &str, mistake: &Mistake) -> bool {
    let ids = match kind {
        "operator" => {
            "wrong-comparison and-for-or all-for-any mask- overwritten extra-column ends-one edge-missed with-itself stops-at -skipped wrong-next"
        }
        "sign" => "wrong-sign one-diagonal mismatched off-course wrong-mark wrong-next",
        "bound" => {
            "-skipped extra-column ends-one starts-at wrong-next wrong-size one-queen off-by-one fixed- swap-range with-itself edge-missed stale left-out previous-row askew wraps mismatched wrong-mark mirror- dropped no-undo"
        }
        "variable" => {
            "wrong-variable share-marks mismatched wrong-mark wrong-next off-course stale one-diagonal no-column no-diagonal previous-row-only swap-range with-itself added-again no-undo"
        }
        "swap" => "wrong-sign wrong-variable one-diagonal mismatched wrong-mark askew",
        "abs" => "abs- one-diagonal",
        "brackets" => "mask-operator and-for-or",
        "copy" => "shared- list-changed counter-lost",
        "separate" => "shared-rows share-marks",
        "jump" => {
            "stops-at first-try break-for one-for-each success-ignored counter-lost first-row-only last-comparison reported-again"
        }
        "scope" => "counter-lost not-reset first-try",
        "move" => {
            "misplaced outside-check inside-check first-row-only first-try not-reset last-row-unchecked last-comparison"
        }
        "drop" => "stepped-over stops-at first-try reported-again clears-too-much all-for-any",
        "undo" => "no-undo no-column no-diagonal one-diagonal",
        "test" => "no-column no-diagonal one-diagonal wraps",
        "number" => return false,
        _ => "not-reset counter-lost one-diagonal",
    };
    ids.split(' ').any(|it| mistake.id().contains(it))
}

pub(super) fn reason(kind: &str, language: Language) -> String {
    match kind {
        "operator" => {
            say!(language, "The wrong operator or truth value was used.", "运算符或真假值用错了。")
        }
        "sign" => say!(
            language,
            "A sum had a wrong sign, or a term too many.",
            "算式里的正负号错了，或者多了一项。"
        ),
        "bound" => say!(
            language,
            "A bound, an index or a starting value was off.",
            "边界、下标或初始值有偏差。"
        ),
        "variable" => say!(
            language,
            "One name or value stood where another was meant.",
            "这里用错了变量或值。"
        ),
        "swap" => say!(language, "Two things stood in the wrong order.", "两项的顺序写反了。"),
        "abs" => say!(
            language,
            "A distance needs the absolute value, and the number of a diagonal must keep its sign.",
            "求距离要取绝对值，而给斜线编号时必须保留正负号。"
        ),
        "brackets" => {
            say!(language, "The operators were applied in the wrong order.", "运算的先后顺序不对。")
        }
        "copy" => say!(
            language,
            "What is shared changes for all who hold it, and a copy does not.",
            "共用的数据一改，各处都会跟着变，副本则不会。"
        ),
        "separate" => say!(
            language,
            "Rows or sets that must be separate were one and the same object.",
            "本该各自独立的行或集合，其实是同一个对象。"
        ),
        "jump" => say!(
            language,
            "The program went on from the wrong place, or lost what a call returned.",
            "程序跳转的位置不对，或者丢掉了调用的返回值。"
        ),
        "scope" => say!(
            language,
            "A variable was shared where each call needs its own, or the reverse.",
            "变量的作用域不对：该共用的没有共用，或者该独立的没有独立。"
        ),
        "move" => say!(
            language,
            "A statement stood in the wrong place, and so ran at the wrong time.",
            "有语句放错了位置，执行的时机不对。"
        ),
        "number" => say!(
            language,
            "N was kept as text, and not made a number.",
            "N 还是字符串，没有转换成数字。"
        ),
        "drop" => say!(language, "This part should not be there.", "这一部分是多余的。"),
        "undo" => say!(
            language,
            "Each mark must be set before the deeper call, and taken back after it.",
            "每个标记都要在递归调用之前设置，并在调用之后撤销。"
        ),
        "test" => say!(language, "A test was missing.", "少了一项检查。"),
        "step" => say!(
            language,
            "A variable was not moved on, or not set again.",
            "有变量没有更新，或者没有重新赋值。"
        ),
        _ => unreachable!("there is no kind {kind}"),
    }
}
