//! The parts of the search, one by one. `.ci/checks/fixes` runs the whole search.

use std::num::NonZeroUsize;
use std::time::Duration;

use super::Fix;
use super::case::Case;
use super::changes::Change;
use super::code::Code;
use super::rules::Kind;
use crate::Language;
use crate::lesson::examiner::judged;
use crate::lesson::judge::{Assignment, Judge};
use crate::lesson::{Diagnoser, Diagnosis, Ending, Execution, Mistake};
use crate::marking::Mark;
use crate::marking::runner::Runner;
use crate::marking::trial::Trial;
use crate::marking::way::Way;
use crate::programs::{Sources, Workshop};

fn sources(file: &str, text: &str) -> Sources {
    Sources::from_files(vec![(file.into(), text.into())], None).unwrap()
}

fn kind_named(name: &str) -> Kind {
    Kind::all().find(|it| it.name() == name).unwrap()
}

fn change_to(wrong: &Sources, right: &str) -> Option<Change> {
    let (all, file) = (Code::new(wrong, 0).changes(&|| false), &wrong.files()[0]);
    let made =
        |it: &Change| file.root().replacing(it.edits.iter().map(|it| (it.range.clone(), &it.text)));
    all.into_iter().find(|it| made(it).trim_end() == right.trim_end())
}

/// The verdict on these outputs, for N = 4 and 6.
fn verdict(outputs: [&str; 2]) -> Diagnosis {
    let assignment = Assignment::default();
    let judge = Judge::new(&assignment, NonZeroUsize::MIN, &|| false);
    let run = |(size, text): (u32, &str)| judge.run(size, Execution::new(text));
    let runs = Vec::from_iter([4, 6].into_iter().zip(outputs).map(run));
    judged(&judge, &runs, false)
}

#[test]
fn each_kind_of_slip_is_undone() {
    // The brackets hold the wrong text, and then the right.
    for (file, kind, text) in [
        ("a.py", "operator", "while i «>|>=» 0: i -= 1"),
        ("a.c", "bound", "void f(int n) { g(«n - 1|n»); }"),
        ("a.cpp", "variable", "vector<int> a(N), b(N); void f(int i) { «a|b»[i] = b[0]; }"),
        ("a.js", "variable", "function f(row, col) { q[«col|row»] = col }"),
        ("A.java", "swap", "class A { void f() { b«[c][r]|[r][c]» = 1; } }"),
        ("A.java", "abs", "class A { int f(int a, int b) { return «a - b|Math.abs(a - b)»; } }"),
        ("a.js", "brackets", "all = «1 << n - 1|(1 << n) - 1»"),
        ("a.py", "copy", "def f(q): found.append(«q|q[:]»); q.pop()"),
        ("a.cpp", "copy", "void f(int «|&»total) { total++; }"),
        ("a.py", "copy", "b = «[[0] * n] * n|[[0] * n for _ in range(n)]»"),
        ("a.c", "jump", "void f() { for (;;) { if (a) «return|continue»; g(); } }"),
        ("a.py", "move", "def f(q):\r\n\tfor c in q:\r\n\t\tg(c)\r\n«\t|»\treturn 1\r\n"),
        ("a.c", "move", "void f() {\n  if (a)«\n    x++;\n  y++;| {\n    x++;\n    y++;\n  }»\n}"),
        ("a.c", "drop", "void f() { for (;;)«;|» g(); }"),
        ("a.js", "undo", "function f(r) {\n  s.add(r);\n  f(r + 1);«|\n  s.delete(r);»\n}"),
        ("a.py", "test", "if a + b == c + d«| or a - b == c - d»: pass"),
        ("A.java", "operator", "class A { void f() { for (;;) ok = «|ok && »!g(); } }"),
        ("a.py", "operator", "def f(s): top = s«[-1]|.pop()»"),
        ("a.py", "variable", "def f(r, i): g(r - «1|i»)"),
        ("a.js", "variable", "function f(q, i) { g(q.length, 1); return 0 === «|q.length - »i }"),
        ("a.c", "bound", "void f(int n, int a) { g(«(1 << n)|((1 << n) - 1)» & a); }"),
        ("a.py", "variable", "def f(a, b): return 1 in a or 2 in «a|b»"),
        ("a.py", "step", "def f(k):\n  while k:\n    if g():«|\n      k -= 1»\n      continue"),
        ("a.js", "bound", "const { r } = s; g({ r: r«| + 1» })"),
        ("a.js", "variable", "function f(a, b) { g(«a|(a ¦ b)» >> 1) }"),
        ("a.js", "variable", "function f(q, a, r) { g(q.length); return «a|q.length» - r }"),
        ("a.py", "jump", "def f(n):\n  if n: return«| True»"),
        ("a.py", "jump", "def f(r):\n  «f(r + 1)|if f(r + 1): return True»"),
        ("a.py", "bound", "def f(n): x = [0] * «n|(n + 1)»"),
        ("a.py", "scope", "def f():\n  «|global n\n  »n += 1"),
        ("a.c", "brackets", "int f(int a) { return «(a - 1)|a - 1» * 2; }"),
        ("a.c", "scope", "void f(int n) { scanf(s, «|&»n); }"),
        ("a.c", "step", "void f(int a) { while (a) { int b = a & -a;«| a ^= b;» g(b); } }"),
        ("a.c", "step", "void f(int a) { while (a) { int b = low(a);«| a ^= b;» g(b); } }"),
        ("a.c", "step", "void f(int c) { while (c) { if (g()) { h();«| c = 1;» } } }"),
        ("a.c", "brackets", "void f(int *c) { «*c++|(*c)++»; }"),
        ("a.c", "drop", "void f() { if (a) g(); «else|» if (b) h(); }"),
        ("a.py", "operator", "if a: g()\n«elif|if» b: h()"),
        ("a.py", "jump", "def f(r):\n  «|yield from »f(r + 1)"),
        ("a.js", "jump", "function f(sum) {\n  g();«|\n  return sum;»\n}"),
        ("a.cpp", "variable", "void f(int a) { s.reset(«|a»); }"),
        ("a.js", "bound", "let layer = «[]|[[]]»"),
        ("a.py", "copy", "def f(s): t = «s|s[:]»; g(len(s))"),
        ("a.py", "step", "def f(q, k):\n  g(q[k])«|\n  q[k] = 0»\n  k -= 1"),
        ("a.py", "step", "def f(q, k):\n  while k:«|\n    q[k] += 1»\n    g(q[k])"),
        (
            "a.js",
            "test",
            "function f(b, c, d, n) {\n  if (c - d >= 0 && b[c - d]) return«|\n  if (c + d < n && b[c + d]) return»\n}",
        ),
    ] {
        let [head, wrong, right, tail] = Vec::from_iter(text.split(['«', '|', '»']))[..] else {
            panic!("{text}")
        };
        let wrong = sources(file, &[head, wrong, tail].concat());
        let change = change_to(&wrong, &[head, right, tail].concat().replace('¦', "|"));
        assert_eq!(change.map(|it| it.kinds), Some(vec![kind_named(kind)]), "{text}");
    }
}

#[test]
fn no_change_is_idle_or_takes_a_name_out_of_its_scope() {
    let text = "void f(int n) {\n  for (int i = 0; i < n; i++) {\n    g(i);\n    h(n);\n  }\n}";
    let moved_out = |call| {
        text.replace(&format!("    {call};\n"), "").replace("}\n}", &format!("}}\n  {call};\n}}"))
    };
    let wrong = sources("a.c", text);
    assert!(change_to(&wrong, text).is_none());
    assert!(change_to(&wrong, &moved_out("h(n)")).is_some());
    assert!(change_to(&wrong, &moved_out("g(i)")).is_none());
}

#[test]
fn no_change_adds_zero_or_asks_for_n_twice() {
    let text = "void f() {}\nint g(int n) {\n  f();\n  scanf(s, &n);\n  h(n + 1);\n}";
    let wrong = sources("a.c", text);
    assert!(change_to(&wrong, &text.replace(" + 1", "")).is_some());
    assert!(change_to(&wrong, &text.replace("+ 1", "+ 0")).is_none());
    assert!(change_to(&wrong, &text.replace("f();", "scanf(s, &n);\n  f();")).is_none());
}

#[test]
fn no_call_of_a_function_that_prints_is_dropped() {
    let text = "void show() { puts(s); }\nvoid mark() {}\nvoid f() {\n  show();\n  mark();\n}";
    let wrong = sources("a.c", text);
    assert!(change_to(&wrong, &text.replace("  mark();\n", "")).is_some());
    assert!(change_to(&wrong, &text.replace("  show();\n", "")).is_none());
}

#[test]
fn no_loop_is_emptied_by_a_constant() {
    let wrong = sources("a.py", "def f(n):\n  for i in range(n): g(i)");
    assert!(change_to(&wrong, "def f(n):\n  for i in range(0): g(i)").is_none());
}

#[test]
fn each_kind_of_change_has_its_reason_in_both_languages() {
    for kind in Kind::all().filter(|it| !["U", "T", "M"].map(kind_named).contains(it)) {
        let [english, chinese] = [Language::English, Language::Chinese].map(|it| kind.reason(it));
        assert!(english.unwrap().is_ascii() && !chinese.unwrap().is_ascii(), "{kind:?}");
    }
}

#[test]
fn a_named_mistake_agrees_only_with_its_kinds_of_change() {
    let mistake = |id| Mistake::all().iter().map(|it| it.id()).find(|it| *it == id).unwrap();
    let agrees = |kind, mistake| kind_named(kind).mends(mistake);
    assert!(agrees("undo", mistake("no-undo")) && agrees("abs", mistake("one-diagonal")));
    assert!(!agrees("copy", mistake("one-diagonal")));
    // One that agreed with no kind would never be shown beside a fix. Puzzles get no search.
    for id in Mistake::all().iter().map(|it| it.id()).filter(|it| *it != "puzzle-ignored") {
        assert!(Kind::all().any(|it| it.mends(id)), "{id}");
    }
}

#[test]
fn a_change_may_not_silence_what_was_wrong() {
    let all = ["1 3 0 2\n2 0 3 1\n", "1 3 5 0 2 4\n2 5 1 4 0 3\n3 0 4 1 5 2\n4 2 0 5 3 1\n"];
    let with_totals = |[a, b]: [u32; 2]| {
        verdict([&format!("{}Total: {a}\n", all[0]), &format!("{}Total: {b}\n", all[1])])
    };
    let (sources, before) = (sources("a.py", "print(input())"), with_totals([3, 5]));
    let case = Case { sources: &sources, draws: false, way: Way::Call, before: &before };
    assert!(!before.is_correct() && case.is_same_job(&with_totals([2, 4])));
    for lesser in [all, ["Total: 2\n", "Total: 4\n"], ["1 3 0 2\n", "1 3 5 0 2 4\n"]] {
        let after = verdict(lesser);
        assert!(after.is_correct() && !case.is_same_job(&after), "{lesser:?}");
    }
}

#[test]
fn a_change_may_not_garble_the_empty_squares() {
    let text = "void f(int r) {\n  b[r] = 'Q';\n  f(r + 1);\n}\nchar empty = '.';";
    let undone = |with| text.replace("1);", &format!("1);\n  b[r] = {with};"));
    let wrong = sources("a.c", text);
    assert!(change_to(&wrong, &undone("'.'")).is_some());
    assert!(change_to(&wrong, &undone("0")).is_none());

    let boards = [".Q..\n...Q\nQ...\n..Q.\n", ".Q....\n...Q..\n.....Q\nQ.....\n..Q...\n....Q.\n"];
    let drawn = |empty| verdict(boards.map(|it| it.replace('.', empty)).each_ref().map(|it| &**it));
    let case = Case { sources: &wrong, draws: false, way: Way::Call, before: &drawn("Q") };
    assert!(case.is_same_job(&drawn(".")));
    for garbled in ["\0", "\u{fffd}"] {
        assert!(!case.is_same_job(&drawn(garbled)), "{garbled:?}");
    }
}

#[test]
fn a_change_may_not_leave_out_the_wrong_rows_of_a_table() {
    let table =
        |totals: &[u32]| String::from_iter(totals.iter().map(|it| format!("Total: {it}\n")));
    let tables = |totals: [u32; 6]| verdict([&table(&totals[..4]), &table(&totals)]);
    let (sources, before) = (sources("a.py", "print(input())"), tables([1, 70, 70, 30, 90, 50]));
    let case = Case { sources: &sources, draws: false, way: Way::Call, before: &before };
    assert!(case.is_same_job(&tables([1, 0, 0, 2, 10, 4])));
    let last_rows = verdict(["Total: 2\n", "Total: 4\n"]);
    assert!(last_rows.is_correct() && !case.is_same_job(&last_rows));

    let mut stopped = verdict(["Total: 1\n"; 2]);
    stopped.answers.iter_mut().for_each(|it| it.run.ending = Ending::TimeLimit(Duration::ZERO));
    let case = Case { before: &stopped, ..case };
    assert!(case.is_same_job(&tables([1, 0, 0, 2, 10, 4])) && !case.is_same_job(&last_rows));
}

#[test]
fn a_program_that_crashed_must_still_print_the_boards_that_it_was_written_to() {
    let sources = sources("a.py", "def f(x):\n    x[0] = 1\n    print(*x[1:])");
    let draws = Code::new(&sources, 0).all("Drawing").next().is_some();
    let case = Case { sources: &sources, draws, way: Way::Call, before: &verdict(["", ""]) };
    let after = verdict(["0 0 0 0\ncount = 2\n", "0 0 0 0 0 0\ncount = 4\n"]);
    assert!(draws && !case.is_same_job(&after));
    assert!(!case.is_same_job(&verdict(["count = 2\n", "count = 4\n"])));
}

/// In `text`, a flag of 1 leads to a line with `FAULT`, which can be any of `faults`.
fn only_a_change_that_keeps_the_line_running_passes(file: &str, text: &str, faults: &[&str]) {
    let (assignment, workshop) = (Assignment::default(), Workshop::new(false));
    let judge = &Judge::new(&assignment, NonZeroUsize::MIN, &|| false);
    let time_limit = Duration::from_secs(5);
    let trial = Trial { judge, workshop: &workshop, time_limit, input: None, report: &|_| {} };
    for fault in faults {
        let (wrong, mended) = (text.replace("FAULT", fault), text.replace("FAULT", "0"));
        let [original, hidden, mended] =
            [&wrong, &wrong.replace("flag = 1", "flag = 0"), &mended].map(|it| sources(file, it));
        let program = trial.build(&original).unwrap();
        let run = Runner::new(judge, &program, time_limit / 5).execute(Way::PLAIN, 4).unwrap();
        let before = judged(judge, &[judge.run(4, run)], false);
        assert!(before.failure().is_some(), "{wrong}");
        let case = Case { sources: &original, draws: false, way: Way::PLAIN, before: &before };
        assert_eq!(case.hides_nothing(&trial, &hidden), Some(false), "{wrong}");
        assert_eq!(case.hides_nothing(&trial, &mended), Some(true), "{wrong}");
    }
}

#[test]
#[ignore = "needs a compiler for each language"]
fn a_change_may_not_go_round_a_crash_or_an_endless_loop() {
    // Each also has a line that never runs, which must not count against a change.
    let c = "int flag = 1, *none;\n\
        int main() {\n  if (flag)\n    if (FAULT)\n      puts(\"never\");\n  printf(\"2\");\n}";
    let python = "flag = 1\nfor _ in range(flag):\n  if FAULT: print('never')\nprint(2)";
    let java = "class A { static int flag = 1; public static void main(String[] a) {\n\
        for (int i = 0; i < flag; i++)\nif (FAULT > 0) return;\nSystem.out.println(2); } }";
    let script = "const flag = 1\nif (flag)\n  if (FAULT) process.exit()\nconsole.log(2)";
    for (file, text, faults) in [
        ("a.c", c, &["*none", "({ for (;;) flag = 2; 0; })"][..]),
        ("a.cpp", &format!("#include <cstdio>\n{c}"), &["*none"]),
        ("a.py", python, &["unknown", "[][0]"]),
        ("A.java", java, &["a[5].length()"]),
        ("a.js", script, &["null.x"]),
    ] {
        only_a_change_that_keeps_the_line_running_passes(file, text, faults);
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn only_the_named_mistakes_that_agree_with_the_fix_stay() {
    let wrong = sources("a.py", "print(n < 2)");
    let change = change_to(&wrong, "print(n <= 2)").unwrap();
    let named = Diagnoser::count(8, 40320).run().unwrap();
    let left = |kind| {
        let change = Change { kinds: vec![kind_named(kind)], ..change.clone() };
        let mut mark = Mark::new("a", named.clone());
        mark.set_fix(Some(Fix::new(&wrong, &change, &named)));
        mark.report(Language::English).to_text()
    };
    let (agrees, differs) = (left("test"), left("copy"));
    assert!(
        agrees.contains("A search with this") && agrees.contains("[no-diagonal-check]"),
        "{agrees}"
    );
    assert!(!differs.contains("mistake") && !differs.contains("[no-"), "{differs}");
}

#[test]
fn a_fix_names_its_line_and_keeps_the_files_line_ends() {
    let wrong = sources("my queens.py", "n = 1\r\nprint(n < 2)");
    let change = change_to(&wrong, "n = 1\r\nprint(n <= 2)").unwrap();
    let mut fix = Fix::new(&wrong, &change, &verdict(["3", "5"]));
    fix.sizes = vec![6, 8, 9];
    assert_eq!(fix.change, ["-print(n < 2)", "+print(n <= 2)"]);
    assert!(fix.diff.starts_with("--- my queens.py\t\n") && fix.diff.contains("\n n = 1\r\n"));
    assert!(fix.diff.ends_with("+print(n <= 2)\n\\ No newline at end of file\n"), "{}", fix.diff);
    let headline = "my queens.py, line 2: with this change the program is right for N = 6, 8, 9.";
    assert_eq!(fix.headline(Language::English), headline);
    assert_eq!(fix.to_json(Language::Chinese)["lines"], serde_json::json!([2]));
}
