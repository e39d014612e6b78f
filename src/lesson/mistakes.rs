//! The known mistakes. Each is one entry: its faulty search, and what to tell the student.

use std::ops::ControlFlow::{Break, Continue};

use super::grid::Grid;
use super::marks::{AttackedSquares, Flags, StuckQueens};
use super::trial::{Flow, Halt, Trial, attacks};
use crate::Language;
use crate::board::{Line, Square};

/// A mistake that students make, modelled as a faulty search.
#[derive(Debug)]
pub struct Mistake {
    id: &'static str,
    /// The number of ways to make it. The search is told which, counting from 0.
    pub(super) variants: u32,
    pub(super) search: fn(&mut Trial, u32) -> Flow,
    english: Words,
    chinese: Words,
}

#[derive(Debug)]
struct Words {
    what: &'static str,
    mend: &'static str,
}

impl Mistake {
    /// Every mistake that a diagnosis can name.
    pub fn all() -> &'static [Mistake] {
        MISTAKES
    }

    /// A fixed name for scripts, such as `one-diagonal`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What the program does wrong.
    pub fn description(&self, language: Language) -> &'static str {
        self.words(language).what
    }

    /// How to mend it.
    pub fn advice(&self, language: Language) -> &'static str {
        self.words(language).mend
    }

    fn words(&self, language: Language) -> &Words {
        match language {
            Language::English => &self.english,
            Language::Chinese => &self.chinese,
        }
    }
}

static MISTAKES: &[Mistake] = &[
    Mistake {
        id: "previous-row-only",
        variants: 1,
        search: |trial, _| {
            trial.comparing(|old, new| {
                old.column == new.column || old.row + 1 == new.row && attacks(old, new)
            })
        },
        english: Words {
            what: "Diagonals are checked against the previous row alone.",
            mend: "A queen attacks along the whole diagonal. Compare the new queen with every \
                   earlier row r: they clash if abs(column - array[r]) == row - r.",
        },
        chinese: Words {
            what: "斜线只和上一行比较了。",
            mend: "皇后能攻击整条斜线，所以要和前面的每一行 r 比较：\
                   只要 abs(column - array[r]) == row - r，就有冲突。",
        },
    },
    Mistake {
        id: "one-diagonal",
        variants: 2,
        search: |trial, variant| {
            let forgotten = Some(if variant == 0 { Line::Rising } else { Line::Falling });
            trial.comparing(|old, new| attacks(old, new) && old.line_to(new) != forgotten)
        },
        english: Words {
            what: "Only one direction of diagonal is checked.",
            mend: "Two diagonals cross each square, one like \\ and one like /. Take the absolute \
                   value of the difference of columns, or test both row - column and row + column.",
        },
        chinese: Words {
            what: "只检查了一个方向的斜线。",
            mend: "每个格子都在 \\ 和 / 两条斜线上。请给列号之差加上绝对值，\
                   或者把 row - column 和 row + column 都检查一遍。",
        },
    },
    Mistake {
        id: "no-column-check",
        variants: 1,
        search: |trial, _| {
            trial.comparing(|old, new| old.column != new.column && attacks(old, new))
        },
        english: Words {
            what: "Columns are not checked.",
            mend: "The array keeps queens in different rows, but not in different columns. Reject \
                   the square as well if array[r] == column for any earlier row r.",
        },
        chinese: Words {
            what: "没有检查皇后是否同列。",
            mend: "数组只保证皇后不同行，并不保证不同列。\
                   只要前面某一行 r 满足 array[r] == column，这个格子也不能放。",
        },
    },
    Mistake {
        id: "no-diagonal-check",
        variants: 1,
        search: |trial, _| trial.comparing(|old, new| old.column == new.column),
        english: Words {
            what: "Diagonals are not checked, so every permutation passes.",
            mend: "Reject the square as well if abs(column - array[r]) == row - r for any earlier \
                   row r. If you have such a test, see whether it can ever be true.",
        },
        chinese: Words {
            what: "没有检查斜线，所以任何排列都被当成了解。",
            mend: "只要前面某一行 r 满足 abs(column - array[r]) == row - r，这个格子也不能放。\
                   如果已经写了这个判断，请看看它是不是永远不成立。",
        },
    },
    Mistake {
        id: "first-row-skipped",
        variants: 1,
        search: |trial, _| trial.comparing(|old, new| old.row != 0 && attacks(old, new)),
        english: Words {
            what: "The check starts from the second row, so the first queen is never compared.",
            mend: "Start the loop at the first row: r = 0, or r >= 0 if it counts down.",
        },
        chinese: Words {
            what: "检查是从第二行开始的，最上面一行的皇后从来没有参与比较。",
            mend: "让循环包含最上面一行：从 r = 0 开始；如果是倒着循环，条件要写成 r >= 0。",
        },
    },
    Mistake {
        id: "previous-row-skipped",
        variants: 1,
        search: |trial, _| trial.comparing(|old, new| old.row + 1 != new.row && attacks(old, new)),
        english: Words {
            what: "The check ends one row early, so the queen just above is never compared.",
            mend: "Run the loop over all earlier rows: r < row, not r < row - 1.",
        },
        chinese: Words {
            what: "检查提前一行就结束了，漏掉了紧挨着的上一行。",
            mend: "循环要走完前面所有的行：条件是 r < row，而不是 r < row - 1。",
        },
    },
    Mistake {
        id: "last-row-unchecked",
        variants: 1,
        search: |trial, _| {
            let last = trial.size - 1;
            trial.comparing(|old, new| new.row != last && attacks(old, new))
        },
        english: Words {
            what: "A board is reported before the queen in the last row has been checked.",
            mend: "Check every queen, the last one too, and report a solution only when row == N.",
        },
        chinese: Words {
            what: "最后一行的皇后还没检查，就把棋盘当成了解。",
            mend: "每个皇后都要检查，最后一个也不例外；等到 row == N 时才算找到一个解。",
        },
    },
    Mistake {
        id: "compares-with-itself",
        variants: 1,
        search: |trial, _| {
            let size = trial.size;
            let is_safe = |array: &[u32], new: Square| {
                (0..=new.row).all(|row| !attacks(Square::new(row, array[row as usize]), new))
            };
            trial.classic(|_| 0..size, is_safe, Trial::print)
        },
        english: Words {
            what: "The new queen is compared with itself, so no square is ever safe.",
            mend: "Compare it with the earlier rows only: r < row, not r <= row.",
        },
        chinese: Words {
            what: "新放的皇后和自己也比较了一次，结果每个格子都有冲突。",
            mend: "只和前面的行比较：条件是 r < row，而不是 r <= row。",
        },
    },
    Mistake {
        id: "abs-diagonal-key",
        variants: 1,
        search: |trial, _| trial.marking(Flags::keyed(|square| square.row.abs_diff(square.column))),
        english: Words {
            what: "The absolute value of row minus column indexes a diagonal, so two different \
                   diagonals share one mark.",
            mend: "Keep the index from going negative by shifting it: row - column + N - 1, in an \
                   array of 2N - 1 marks.",
        },
        chinese: Words {
            what: "用行号与列号之差的绝对值作斜线的下标，两条不同的斜线就共用了一个标记。",
            mend: "为了避免负下标，应该加上偏移量：下标用 row - column + N - 1，数组长度为 2N - 1。",
        },
    },
    Mistake {
        id: "mirror-middle-twice",
        variants: 2,
        search: |trial, variant| {
            mirrored(trial, if variant == 0 { trial.size.div_ceil(2) } else { trial.size / 2 + 1 })
        },
        english: Words {
            what: "The mirror shortcut doubles the middle column.",
            mend: "Double only the solutions whose first queen is in a column below N / 2, rounded \
                   down. When N is odd, search the middle column too, and count it once.",
        },
        chinese: Words {
            what: "利用左右对称时，把中间一列的解也翻了一倍。",
            mend: "只有第一个皇后的列号小于 N / 2（向下取整）的解才能翻倍。\
                   N 为奇数时，中间一列要单独搜索，并且只算一次。",
        },
    },
    Mistake {
        id: "mirror-middle-skipped",
        variants: 1,
        search: |trial, _| mirrored(trial, trial.size / 2),
        english: Words {
            what: "The mirror shortcut leaves out the middle column.",
            mend: "When N is odd, also search with the first queen in the middle column, and count \
                   those solutions once.",
        },
        chinese: Words {
            what: "利用左右对称时，漏掉了中间一列。",
            mend: "N 为奇数时，还要把第一个皇后放在中间一列再搜索一遍，这些解只算一次。",
        },
    },
    Mistake {
        id: "stops-at-first",
        variants: 1,
        search: |trial, _| {
            let size = trial.size;
            trial.looping(
                |_| 0..size,
                |trial, array| {
                    trial.print(array)?;
                    Break(Halt::Returned)
                },
            )
        },
        english: Words {
            what: "The search returns at the first solution.",
            mend: "To find them all, record the solution and carry on with the next column. Do not \
                   return or break out of the loop when the recursive call succeeds.",
        },
        chinese: Words {
            what: "找到第一个解，搜索就结束了。",
            mend: "要找出所有的解，记下这个解之后还得接着试下一列。\
                   递归调用成功时，不要用 return 或 break 跳出循环。",
        },
    },
    Mistake {
        id: "last-column-skipped",
        variants: 1,
        search: |trial, _| {
            let size = trial.size;
            trial.looping(|_| 0..size - 1, Trial::print)
        },
        english: Words {
            what: "The loop over columns ends one early, and N queens cannot share N - 1 columns.",
            mend: "Try all N columns: from 0 while column < N, or from 1 while column <= N.",
        },
        chinese: Words {
            what: "列的循环少了一次，而 N - 1 列放不下 N 个皇后。",
            mend: "N 列都要试到：从 0 开始就写 column < N，从 1 开始就写 column <= N。",
        },
    },
    Mistake {
        id: "fixed-width",
        variants: 1,
        search: |trial, _| trial.looping(|_| 0..8, Trial::print),
        english: Words {
            what: "The loop over columns runs to 8, whatever N is.",
            mend: "Write N in place of 8 there, and look for other 8s and 7s in the program.",
        },
        chinese: Words {
            what: "不管 N 是多少，列的循环都写死成了 8。",
            mend: "把这里的 8 改成 N，再找找程序里还有没有写死的 8 或 7。",
        },
    },
    Mistake {
        id: "no-undo",
        variants: 15,
        search: |trial, variant| match variant {
            0..7 => trial.marking(Flags::clearing(choices(variant))),
            _ => trial.marking(StuckQueens(choices(variant - 7).into(), Grid::default())),
        },
        english: Words {
            what: "Marks are not cleared on the way back, so queens that were lifted still attack.",
            mend: "After the recursive call, undo everything that you did before it: the queen, \
                   its column and both diagonals. Then go on to the next column; a loop that \
                   returns there never goes back at all.",
        },
        chinese: Words {
            what: "回溯时没有清除标记，已经拿走的皇后还占着位置。",
            mend: "递归返回后，要把调用前做的改动全部撤销：皇后本身、所在的列和两条斜线，\
                   然后接着试下一列。如果在这里直接 return，就根本不会回溯了。",
        },
    },
    Mistake {
        id: "undo-clears-too-much",
        variants: 8,
        search: |trial, variant| {
            trial.marking(AttackedSquares::new(trial.size, choices(variant).into()))
        },
        english: Words {
            what: "One grid marks the attacked squares, so lifting a queen frees squares that \
                   other queens still attack.",
            mend: "Count the attackers of each square: add 1 when a queen is placed and take 1 \
                   away when it is lifted. Or keep separate marks for columns and diagonals.",
        },
        chinese: Words {
            what: "只用一张表标记受攻击的格子，拿走一个皇后时，把别的皇后仍在攻击的格子也清掉了。",
            mend: "改为记录每个格子受几个皇后攻击：放下时加 1，拿走时减 1。\
                   也可以给列和两个方向的斜线各用一个标记数组。",
        },
    },
    Mistake {
        id: "shared-board",
        variants: 1,
        search: |trial, _| {
            let size = trial.size;
            let mut references = 0;
            trial.looping(
                |_| 0..size,
                |_, _| {
                    references += 1;
                    Continue(())
                },
            )?;
            // They are printed after the search, when every row's loop has reached its end.
            trial.any_alike = true;
            (0..references).try_for_each(|_| trial.print(&vec![size - 1; size as usize]))
        },
        english: Words {
            what: "The same board object is stored for every solution, so all come out alike, and \
                   perhaps empty or full of -1.",
            mend: "Store a copy: board[:] in Python, board.clone() or new ArrayList<>(board) in \
                   Java. For a grid, copy each row too.",
        },
        chinese: Words {
            what: "每个解保存的都是同一个棋盘对象，所以输出全都一样，还可能是空的或者全是 -1。",
            mend: "保存时要复制一份：Python 用 board[:]，Java 用 board.clone() 或 \
                   new ArrayList<>(board)。二维棋盘还要逐行复制。",
        },
    },
];

/// Tries only the first `half` columns of the top row, and prints each solution with its mirror.
fn mirrored(trial: &mut Trial, half: u32) -> Flow {
    let size = trial.size;
    trial.looping(
        |row| if row == 0 { 0..half } else { 0..size },
        |trial, array| {
            trial.print(array)?;
            trial.print(&array.iter().map(|column| size - 1 - column).collect::<Vec<_>>())
        },
    )
}

/// Three yes-or-no choices, numbered from 0 to 7.
fn choices(variant: u32) -> [bool; 3] {
    [1, 2, 4].map(|bit| variant & bit != 0)
}
