//! What can be tried with no compiler: the files, the start, the habits and the constants.

use super::{folder_of, kind, sources};
use crate::programs::{Edit, Sources, start};

/// The file where it starts and the function that is called there, or the obstacle.
fn start_of(files: &[(&str, &str)], prefers_count: bool) -> String {
    match start::find(&sources(files), prefers_count) {
        Ok(start) => match start.callee.map(|it| it.function()) {
            Some(it) => format!("{}({})", it.name, if it.takes_size { "n" } else { "" }),
            None => start.file.path.clone(),
        },
        Err(obstacle) => kind(&obstacle),
    }
}

fn texts(copies: Vec<Sources>) -> Vec<String> {
    copies.iter().map(|it| it.files[0].text.clone()).collect()
}

#[test]
fn a_function_is_called_only_if_nothing_calls_it() {
    let both = "def solveNQueens(n): return []\ndef totalNQueens(n): return len(solveNQueens(n))";
    assert_eq!(start_of(&[("a.py", both)], false), "solveNQueens(n)");
    assert_eq!(start_of(&[("a.py", both)], true), "totalNQueens(n)");
    for (file, text, start) in [
        ("a.py", "def ways(n): print(n)\n# ways(8)\nprint('mine')", "ways(n)"),
        ("a.py", "def ways(n): return 1\nprint(f'{ways(8)}')", "a.py"),
        ("a.py", "def ways(n): return 1\nways(8)", "ways(n)"),
        ("a.py", "def ways(n): return 1\ninput()\nprint(92)", "a.py"),
        ("a.py", "def ok(b, r): return 1\ndef go(k): return ok([], k)", "go(n)"),
        ("a.py", "def ways(size=8): yield size", "ways(n)"),
        ("a.py", "def show(board): print(board[0])", "a.py"),
        (
            "a.py",
            "def show(): print(b)\ndef put(row): b[row] = 1; put(row + 1); put(row + 2); b[row] = b[row - 1] - 1; print(row)",
            "NoStart",
        ),
        (
            "a.py",
            "class Q:\n def __init__(self, n): self.n = n\n def run(self): return self.n",
            "run(n)",
        ),
        ("a.py", "", "NoStart"),
        ("a.js", "const solver = { ways(n) { return n } }", "NoStart"),
        ("a.js", "var ways = n => 0; module.exports = ways", "ways(n)"),
        ("a.js", "export default function ways(n) { console.log(n) }", "ways(n)"),
        (
            "a.cpp",
            "struct Solution { int totalNQueens(int n) { return 0; } }; // main()",
            "totalNQueens(n)",
        ),
        (
            "A.java",
            "class A { int ways(int n) { return ways(n, 0); } int ways(int n, int row) { return ways(n, row + 1); } }",
            "ways(n)",
        ),
        (
            "a.cpp",
            "struct S { int totalNQueens(int n, int r) { return r; } int totalNQueens(int n) { return totalNQueens(n, 0); } };",
            "totalNQueens(n)",
        ),
        ("a.cpp", "int ways(int n) { vector<bool> main(2 * n), anti(n); return 1; }", "ways(n)"),
        ("a.cpp", "int ways(int n) { vector<bool> main(2 * (n - 1)); return 1; }", "ways(n)"),
        (
            "a.cpp",
            "struct S { V main; S(int n) : main(n) {} int ways() { return 1; } };",
            "ways(n)",
        ),
        ("a.cpp", "auto main() -> int { for (;;) std::cout << 1; }", "a.cpp"),
        ("a.c", "int ten(void) { return 1; }", "ten()"),
        ("a.c", "int ways(int n) { return 1; }\nmain() { printf(\"%d\", ways(8)); }", "a.c"),
        ("a.c", "int safe(int *q) { return 1; }", "NoStart"),
        (
            "A.java",
            "class A { int ways(int n) { return 1; } public static void main(String[] a) {} }",
            "ways(n)",
        ),
    ] {
        assert_eq!(start_of(&[(file, text)], false), start, "{text}");
    }
}

#[test]
fn the_start_is_the_real_work_and_is_never_guessed() {
    let work = "for r in q:\n for c in q: print(r - c)";
    let c_work = "int main() { while (n - 1) puts(\"\"); }";
    let pycharm = "def print_hi(name):\n print(f'Hi, {name}')\nif __name__ == '__main__':\n print_hi('PyCharm')";
    let intellij = "public class Main { public static void main(String[] args) { System.out.printf(\"Hello!\"); \
                    for (int i = 1; i <= 5; i++) { System.out.println(\"i = \" + i); } } }";
    for (files, start) in [
        (
            &[
                ("board.py", work),
                ("run.py", "import board\nprint(input())"),
                ("__MACOSX/._x.c", ""),
            ][..],
            "run.py",
        ),
        (&[("old.py", work), ("main.py", work)], "main.py"),
        (&[("main.py", pycharm), ("queens.py", work)], "queens.py"),
        (&[("src/Main.java", intellij), ("queens.c", c_work)], "queens.c"),
        (&[("a.py", work), ("test_a.py", "import a\nfor n in N: assert a.f(n)")], "a.py"),
        (&[("../../up.py", work)], "up.py"),
        (
            &[("a.c", c_work), ("b.cpp", c_work)],
            "It holds several programs (a.c, b.cpp), so it is not clear which to run.",
        ),
    ] {
        assert_eq!(start_of(files, false), start, "{files:?}");
    }
    let read =
        |files: &[(&str, &[u8])]| kind(&Sources::read(folder_of(files).path(), None).unwrap_err());
    let mixed = read(&[("a.c", c_work.as_bytes()), ("a.py", work.as_bytes())]);
    assert!(mixed.contains("several languages (Python, C)"));
    assert!(read(&[("a.h", b"")]).contains("no source file"));
    assert!(read(&[("a.py", &vec![b' '; 3 << 20])]).contains("past the limit"));
    assert!(read(&[("a.ipynb", b"{")]).contains("could not be read"));
}

#[test]
fn each_source_is_read_in_its_own_encoding() {
    let text = "print('请输入皇后的个数，一共有几种摆法')";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let gbk = encoding_rs::GBK.encode(text).0.into_owned();
    for bytes in [text.into(), format!("\u{feff}{text}").into(), utf16, gbk] {
        assert_eq!(
            texts(vec![Sources::from_files(vec![("a.py".into(), bytes)], None).unwrap()]),
            [text]
        );
    }
    let told = Sources::from_files(vec![("a.py".into(), b"'\xa1\xef'".into())], "gbk".parse().ok());
    assert_eq!(texts(vec![told.unwrap()]), ["'★'"]);
}

#[test]
fn a_notebook_is_a_script_that_shows_the_last_value_of_each_cell() {
    let cells = [
        "%matplotlib inline\n!pip install x\nn = 8",
        "%%bash\nls",
        "%%time\nf(n) # go",
        "if n:\n  %time g(n)",
        "h(n\n  % 2);",
    ];
    let cells = cells.map(|it| serde_json::json!({"cell_type": "code", "source": it}));
    let notebook = serde_json::json!({"cells": cells}).to_string();
    assert_eq!(
        sources(&[("a.ipynb", &notebook)]).files[0].text,
        "pass\npass\nn = 8\npass\ndisplay((f(n))) # go\nif n:\n  g(n)\nh(n\n  % 2);\n"
    );
}

#[test]
fn a_file_brings_along_only_what_it_imports() {
    let folder = folder_of(&[
        ("Solver.java", b"class Solver { Board board; } // Other"),
        ("Board.java", b"class Board { Queen queen; }"),
        ("Queen.java", b"class Queen {}"),
        ("Other.java", b"class Other { Solver solver; }"),
    ]);
    let mut sources = Sources::read(&folder.path().join("Solver.java"), None).unwrap();
    sources.add_imported(folder.path(), None).unwrap();
    let stems: Vec<_> = sources.files.iter().map(|file| file.stem()).collect();
    assert_eq!(stems, ["Solver", "Board", "Queen"]);
}

#[cfg(unix)]
#[test]
fn a_link_in_a_submission_is_not_followed() {
    let class = folder_of(&[("a/own.py", b"print(1)"), ("b/other.py", b"print(2)")]);
    std::os::unix::fs::symlink("../b/other.py", class.path().join("a/main.py")).unwrap();
    assert_eq!(texts(vec![Sources::read(&class.path().join("a"), None).unwrap()]), ["print(1)"]);
}

#[test]
fn habits_come_from_code_and_not_from_comments_or_strings() {
    for (file, text, letters) in [
        ("a.py", "# input()\nprint('argv, random')", ""),
        ("a.py", "import random\nprint(f'{input()}')", "ir"),
        ("a.py", "sys.stdin.read(); open('x')", "iew"),
        ("a.c", "int placing; int main(int c, char *v[]) { return atoi(v [1]); }", "a"),
        ("a.c", "int v[2]; int main(int argc, char **argv) { (void)argv; return v[1]; }", ""),
        ("a.c", "#define READ scanf(\"%d\", &n)\nint main() { READ; }", "i"),
        (
            "A.java",
            "class A { void main(String[] words) { f(words.length, Math.random()); } }",
            "ar",
        ),
    ] {
        let it = sources(&[(file, text)]).habits();
        let habits = [
            it.reads_input,
            it.reads_to_the_end,
            it.takes_arguments,
            it.works_elsewhere,
            it.is_random,
        ];
        let found: String = "ieawr".chars().zip(habits).filter(|it| it.1).map(|it| it.0).collect();
        assert_eq!(found, letters, "{text}");
    }
}

#[test]
fn the_likeliest_size_comes_first() {
    for (file, text, sizes) in [
        ("a.c", "int up[15], a[8]; int most = 12;\n#define N (6) // 7\n", &[6, 12, 8, 15][..]),
        ("a.py", "def go(n): pass\nsteps = 50\nfor i in range(4): go(100)", &[100, 50, 4]),
        ("a.py", "n = 3\nx = 2.5 + 0x10", &[3]),
        ("A.java", "class A { int[] q = new int[9]; }", &[8, 9]),
        ("a.js", "const tries = 8, boardSize = 10", &[10, 8]),
    ] {
        assert_eq!(sources(&[(file, text)]).sizes(), sizes, "{text}");
    }
}

#[test]
fn a_size_is_changed_more_boldly_in_each_copy() {
    let sources = sources(&[("a.c", "#define N 8\nint k = 8, a[8], d[15], e = 7 + 2; /* 8 */")]);
    let tails = [
        "8, a[8], d[15], e = 7",
        "5, a[8], d[15], e = 7",
        "5, a[5], d[15], e = 7",
        "5, a[5], d[9], e = 4",
    ];
    let wanted = tails.map(|it| format!("#define N 5\nint k = {it} + 2; /* 8 */"));
    assert_eq!(texts(sources.resized(8, 5)), wanted);
    assert!(sources.resized(30, 5).is_empty());
}

#[test]
fn a_literal_is_changed_in_code_and_in_strings() {
    let sources =
        sources(&[("a.py", r"print(92, 192, '\033[92m', f'Total:\t92 {n}', 'of 920') # 92")]);
    let changed = texts(sources.with_literal(92, 7).into_iter().collect());
    assert_eq!(changed, [r"print(7, 192, '\033[92m', f'Total:\t7 {n}', 'of 920') # 92"]);
    assert!(sources.with_literal(40, 7).is_none());
}

#[test]
fn of_two_edits_that_overlap_the_first_is_made() {
    let edits = [(4..5, "c"), (0..3, "a"), (2..4, "b")].map(|(range, text)| Edit {
        file: 0,
        range,
        text: text.into(),
    });
    assert_eq!(texts(vec![sources(&[("a.py", "one 2")]).edited(&edits)]), ["a c"]);
}

#[test]
fn a_deep_tree_overflows_no_stack() {
    let text = format!("print({}8{})", "[".repeat(5000), "]".repeat(5000));
    assert_eq!(sources(&[("a.py", &text)]).sizes(), [8]);
    assert_eq!(start_of(&[("a.py", &text)], false), "a.py");
}

#[test]
fn pauses_and_console_commands_are_taken_out_and_nothing_else() {
    let brisk = |file, text| texts(Vec::from_iter(sources(&[(file, text)]).without_pauses()));
    assert_eq!(
        brisk("a.py", "time.sleep(2 * n)\nprint('sleep(1)')"),
        ["time.sleep(0)\nprint('sleep(1)')"]
    );
    assert_eq!(
        brisk("A.java", "class A { void f() { Thread.sleep(9); } }"),
        ["class A { void f() { Thread.sleep(0); } }"]
    );
    assert!(brisk("a.c", "int asleep(int n) { return asleep(n); }").is_empty());
    let both = sources(&[("a.py", "os.system('cls' if nt else\n 'clear')\nos.system('ls')")]);
    assert_eq!(texts(vec![both.without_console_commands()]), ["(0\n)\nos.system('ls')"]);
}
