//! Right and wrong searches, printed in random layouts, with random labels in several scripts and
//! random noise between. No verdict may be false, and nearly all must be given.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;
use crate::effort::effort;

const CASES: usize = effort(10, 300);

fn word() -> impl Strategy<Value = String> {
    let scripts = [
        "bdgklmnprvzu",
        "бвгджзклмпрст",
        "βγδζθλξπφψ",
        "山水木火土金石田",
        "아버지나무가방",
        "بتجدرسفك",
    ];
    select(scripts.to_vec()).prop_flat_map(|letters| {
        prop::collection::vec(select(Vec::from_iter(letters.chars())), 3..8)
            .prop_map(String::from_iter)
    })
}

/// One of these texts, with a word for `<w>`.
fn worded(texts: &'static [&'static str]) -> impl Strategy<Value = String> {
    (select(texts), word()).prop_map(|(text, word)| text.replace("<w>", &word))
}

#[derive(Clone, Debug)]
enum Layout {
    /// Before, between and after the columns.
    List([&'static str; 3]),
    /// One square, in which `<a>` is the row and `<b>` the column.
    Squares(String),
    /// The empty square and the queen; and what stands before, between and after the squares.
    Grid([&'static str; 2], [&'static str; 3]),
}

fn layouts() -> impl Strategy<Value = Layout> {
    let lists = vec![
        ["", " ", ""],
        ["[", ", ", "]"],
        ["", "\t", "\t"],
        ["(", ",", ")"],
        ["", "", ""],
        ["", " -> ", ""],
    ];
    let squares = &[
        "(<a>,<b>) ",
        "<w><a> = <b>;\n",
        "<w> <a>, <w> <b>\n",
        "q[<a>] = <b>\n",
        "<a> <b>\n",
        "<w> <a> (<a>, <b>)\n",
    ];
    let cells = vec![
        [".", "Q"],
        ["0", "1"],
        ["*", "Q"],
        [" ", "Q"],
        ["□", "■"],
        ["1", "*"],
        ["-", "<a>"],
        ["#", "♛"],
        ["x", "o"],
    ];
    let dresses = vec![
        ["", "", ""],
        ["", " ", " "],
        ["", "\t", ""],
        ["| ", " | ", " |"],
        ["['", "', '", "']"],
        ["[", "][", "]"],
    ];
    prop_oneof![
        3 => select(lists).prop_map(Layout::List),
        2 => worded(squares).prop_map(Layout::Squares),
        5 => (select(cells), select(dresses)).prop_map(|(cells, dress)| Layout::Grid(cells, dress)),
    ]
}

impl Layout {
    fn print(&self, columns: &[u32], base: u32) -> String {
        let numbers: Vec<_> = columns.iter().map(|column| (column + base).to_string()).collect();
        let text: String = match self {
            Self::List([before, between, after]) => {
                format!("{before}{}{after}", numbers.join(between))
            }
            Self::Squares(square) => (base..)
                .zip(&numbers)
                .map(|(a, b)| square.replace("<a>", &a.to_string()).replace("<b>", b))
                .collect(),
            Self::Grid(symbols, [before, between, after]) => {
                let row = |(row, &at): (u32, &u32)| {
                    let cells = Vec::from_iter(
                        (0..columns.len() as u32).map(|it| symbols[usize::from(it == at)]),
                    );
                    format!("{before}{}{after}\n", cells.join(between))
                        .replace("<a>", &row.to_string())
                };
                (1..).zip(columns).map(row).collect()
            }
        };
        format!("{}\n", text.strip_suffix('\n').unwrap_or(&text))
    }
}

#[derive(Clone, Debug)]
struct Program {
    layout: Layout,
    base: u32,
    /// The opening, the label, the total, the closing and the noise.
    texts: [String; 5],
    job: Task,
    has_total: bool,
    fault: u32,
    seed: u32,
}

fn programs() -> impl Strategy<Value = Program> {
    let texts = [
        worded(&[
            "",
            "<w>: ",
            "<w> (4-12): ",
            "<w>\n<n>\n",
            "N = <n>\n",
            "<n> <w>\n=====\n",
            "<w> <n>x<n>...\n",
        ]),
        worded(&[
            "",
            "\n",
            "<w> <k>:\n",
            "<w> #<k>\n",
            "<w><k><w>：\n",
            "-----\n",
            "=== <w> <k> ===\n",
            "<w>:\n",
            "\n<k>)\n",
        ]),
        worded(&[
            "<t>\n",
            "<w>: <t>\n",
            "<t> <w>\n",
            "<w><t><w>\n",
            "<w> <n> <w>: <t>\n",
            "<w> = <t> (0.<r> s)\n",
        ]),
        worded(&["", "", "<w>: <r>\n", "<w>.\n", "<w> 0\n", "<w> 0.0<r>\n"]),
        worded(&["", "", "", "<w> <r>\n", "<w>\n", "  <w> <k>, <r>\n"]),
    ];
    (layouts(), 0..2u32, texts, select(Task::ALL), any::<bool>(), 0..12u32, 500..9000u32).prop_map(
        |(layout, base, texts, job, has_total, fault, seed)| Program {
            layout,
            base,
            texts,
            job,
            has_total,
            fault,
            seed,
        },
    )
}

impl Program {
    /// What it prints for `size`, and whether that is right.
    fn run(&self, size: u32) -> (String, bool) {
        let right = solutions(size);
        let mut boards = match self.fault {
            0 => previous_row_only(size),
            1 => arrays(size, |rows, columns| columns == 0 || columns == rows),
            2 => right.iter().filter(|it| it[0] != 1 && it[0] != 3).cloned().collect(),
            3 => right.iter().chain(right.last()).cloned().collect(),
            _ => right.clone(),
        };
        let total = boards.len() + usize::from(self.fault == 4);
        let has_total = self.job == Task::Count || self.job == Task::All && self.has_total;
        let is_right = match self.job {
            Task::One => boards.first().map_or(right.is_empty(), |it| right.contains(it)),
            _ => {
                (!has_total || total == right.len()) && (self.job == Task::Count || boards == right)
            }
        };
        boards.truncate([usize::MAX, 0, 1][self.job as usize]);
        let [opening, label, summary, closing, noise] = &self.texts;
        let print = |(k, board): (u32, &Vec<u32>)| {
            let noise = noise.repeat(((self.seed + k * k) % 3) as usize);
            (noise + label).replace("<k>", &k.to_string()) + &self.layout.print(board, self.base)
        };
        let body: String = (1..).zip(&boards).map(print).collect();
        let text =
            [opening.as_str(), &body, if has_total { summary.as_str() } else { "" }, closing]
                .concat();
        let text = text.replace("<n>", &size.to_string()).replace("<t>", &total.to_string());
        (text.replace("<r>", &(self.seed * size % 997 + 100).to_string()), is_right)
    }
}

/// Gives each of the programs to `judge`, which says whether it is right and what it was called.
fn assert_sound(least_percent: usize, judge: impl Fn(&Program) -> (bool, Diagnosis)) {
    let (mut runner, programs) = (TestRunner::deterministic(), programs());
    let (mut unjudged, mut false_verdicts) = (Vec::new(), Vec::new());
    for _ in 0..CASES {
        let program = programs.new_tree(&mut runner).unwrap().current();
        let (is_right, diagnosis) = judge(&program);
        let story = format!("{program:?}\n{}", diagnosis.reason(English));
        match diagnosis.verdict() {
            Verdict::Unjudged => unjudged.push(story),
            _ => false_verdicts.extend((diagnosis.is_correct() != is_right).then_some(story)),
        }
    }
    assert!(
        false_verdicts.is_empty(),
        "{} false:\n{}",
        false_verdicts.len(),
        false_verdicts.join("\n")
    );
    assert!(
        100 * (CASES - unjudged.len()) >= least_percent * CASES,
        "{} unjudged:\n{}",
        unjudged.len(),
        unjudged.join("\n")
    );
}

#[test]
fn no_verdict_on_a_program_is_false() {
    assert_sound(90, |program| {
        let run = |size| Ok(Execution::new(program.run(size).0));
        let diagnosis = Diagnoser::function(true, run).sizes(2..=6).verdict().unwrap();
        ((2..=6).all(|size| program.run(size).1), diagnosis)
    });
}

#[test]
fn no_verdict_on_one_output_is_false() {
    assert_sound(75, |program| {
        let (text, is_right) = program.run(5);
        (is_right, verdict(5, &text))
    });
}
