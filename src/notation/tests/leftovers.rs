//! A line that may be an unread board is refused, and no other.

use super::*;
use crate::Language;

const BOTH: &str = "1 3 0 2\n2 0 3 1\n";

/// The number of boards, or the cause of the refusal.
fn outcome(bytes: &[u8], options: ReadOptions) -> Result<usize, Cause> {
    let boards = options.read(bytes).collect::<Result<Vec<_>, _>>();
    boards.map(|boards| boards.len()).map_err(|error| error.cause().unwrap().clone())
}

/// Each text must give this many boards, or a refusal with these words.
fn assert_outcomes(size: u32, expected: Result<usize, &str>, texts: &[&str]) {
    let options = ReadOptions::new().purpose(Purpose::Solutions).size(size);
    let outcomes =
        texts.iter().map(|text| (text, outcome(text.replace("BOTH", BOTH).as_bytes(), options)));
    let wrong = outcomes.filter(|(_, found)| match (found, expected) {
        (Err(cause), Err(words)) => !cause.to_string().contains(words),
        (found, _) => found.as_ref().ok() != Some(&expected.unwrap_or(usize::MAX)),
    });
    assert_none(wrong.map(|(text, found)| format!("{text:?} gave {found:?}")));
}

#[test]
fn a_heading_that_puts_the_rows_in_another_order_is_refused() {
    assert_outcomes(
        4,
        Err("seems to hold queens"),
        &["q2,q1,q3,q4\n3,1,0,2", "row_3;row_0;row_1;row_2\n2;1;3;0"],
    );
    assert_outcomes(4, Ok(1), &["q1,q2,q3,q4\n1,3,0,2"]);
}

#[test]
fn lines_that_could_hide_a_board_are_refused() {
    assert_outcomes(
        4,
        Err("like this one repeat"),
        &[
            "put 1 on 2\nput 2 on 2\nTotal: 2",
            "found one\nfound one\nfound one\n2",
            "No. 1\nNo. 2\n1 3 0 2\nNo. 3\n2 0 3 1",
        ],
    );
    assert_outcomes(
        4,
        Err("seems to hold queens"),
        &[
            "BOTHQ\n",
            "BOTHand ♛ here",
            "BOTH[]",
            "BOTHa1 b2 c3 d4",
            "BOTHNaN NaN NaN NaN",
            "BOTH2,0,NaN,1",
            "A B C D\nTotal: 2",
            "board ABCD is next\nDCBA\n2",
            ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n[0, 1, 2, 3]",
            "[0, 1, 2, 3]\n.Q..\n...Q\nQ...\n..Q.\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..",
        ],
    );
    assert_outcomes(4, Err("labels a board"), &["No. 1\n1 3 0 2\nNo. 2\n2 0 3 1\nNo. 3"]);
    assert_outcomes(
        4,
        Err("states the size 6"),
        &["n = 6\nBOTH", "BOTH6 queens: 2 solutions", "6x6 board\nBOTH"],
    );
}

#[test]
fn other_lines_do_no_harm() {
    assert_outcomes(
        4,
        Ok(2),
        &[
            "No. 1\n1 3 0 2\nNo. 2\n2 0 3 1",
            "1 3 0 2\ncount = 1\n2 0 3 1\ncount = 2",
            "1 3 0 2\ntook 1 ms\n2 0 3 1\ntook 3 ms",
            "Enter N:\n4\nBOTH",
            "BOTHNone",
            "BOTHundefined",
            "BOTHfalse.",
            "BOTHScore: 100/100\n9 / 9 tests passed\n通过 9/10",
            "Microsoft Windows [Version 10.0.19045.3570]\n求解4皇后问题\nBOTH",
            "Case 1: 2413\nCase 2: 3142",
            "     [,1] [,2] [,3] [,4]\n[1,]    2    4    1    3\n[2,]    3    1    4    2",
            ",Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,\n,,Q,\nQ,,,\n,,,Q\n,Q,,",
            "Enter N: 4\nBOTHEnter N: 0",
            "BOTHConflicts: 0\nNodes visited: 17\nTime: 3 ms",
            "BOTH\n进程已结束，退出代码为 0",
            "BOTHProcess returned 0 (0x0)   execution time : 0.016 s\nPress any key to continue.",
            "BOTHC:\\lab3\\q8.exe (process 1234) exited with code 0.",
            "Homework 3, by group 7\nQ = queen, . = empty\nBOTHPress q to quit",
            "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..",
        ],
    );
}

#[test]
fn boards_of_another_size_are_named() {
    assert_outcomes(4, Err("has size 1,"), &[r#"[["Q"],[".Q..","...Q","Q...","..Q."]]"#]);
    let large = Board::from_columns(&(0..16).collect::<Vec<_>>()).unwrap();
    assert_outcomes(4, Err("has size 16,"), &[&Writer::new(Format::Grid).to_text(&large).unwrap()]);
    assert_outcomes(4, Err("has 1 column,"), &["[[0], [1, 3, 0, 2]]"]);
}

#[test]
fn a_board_of_one_square_must_explain_the_whole_text() {
    let options = ReadOptions::new().purpose(Purpose::Solutions);
    for text in ["0\n0\n0\n0", "hello\n1", "Q\nTotal: 92", "No. 1\nQ", "Q\n\nQ"] {
        assert_eq!(outcome(text.as_bytes(), options), Err(Cause::SIZE_UNKNOWN), "{text:?}");
    }
    for text in ["|   Q|\n| Q  |", "[[Q, , ], [, , Q], [, Q, ]]"] {
        assert!(read_boards(text).is_err(), "{text:?}");
    }
}

#[test]
fn what_is_no_answer_is_recognised() {
    assert_outcomes(
        4,
        Err("source code"),
        &[
            "def place(row):\n    for col in [0, 1, 2, 3]:\n        q[row] = col",
            "#include <stdio.h>\nint q[4] = {1, 3, 0, 2};\nint main() {\n}",
        ],
    );
    assert_outcomes(
        4,
        Err("stack trace"),
        &[
            "BOTHTraceback (most recent call last):\n  File \"q.py\", line 2\n    if q[4]:\nIndexError: list index",
            "Exception in thread \"main\" java.lang.Error: 2\n\tat Q.place(Q.java:14)",
            "RangeError: Maximum call stack size exceeded",
            "Segmentation fault (core dumped)",
        ],
    );
    assert_outcomes(
        4,
        Err("cut short"),
        &[
            "[\n  [ 1, 3, 0, 2 ],\n  ... 1 more item\n]",
            "[[1 3 0 2]\n ...\n [2 0 3 1]]",
            "[ [Array], [Array] ]",
            "L = [[2, 4, 1, 3], [3, 1, 4|...]].",
        ],
    );
    assert_outcomes(4, Err("4 wide and 1 high"), &[".Q..\n...Q\nQ...\n..Q.\n.Q.."]);
    for text in ["AABB\nACCB\nDCCB\nDDDB", "1 1 2 2\n1 3 3 2\n4 3 3 2\n4 4 4 2"] {
        assert!(as_rows(text, ReadOptions::new()).contains("coloured regions"), "{text}");
    }
}

#[test]
fn another_encoding_is_refused_only_where_it_matters() {
    let (options, gbk) = (ReadOptions::new().size(4), "gbk".parse::<Encoding>().unwrap());
    let in_gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    assert_eq!(outcome(&in_gbk("请输入：\n第1种\n1 3 0 2\n第2种\n2 0 3 1\n共2种"), options), Ok(2));
    let drawn = in_gbk("□■□□\n□□□■\n■□□□\n□□■□\n");
    assert_eq!(options.read(&drawn[..]).single().unwrap_err().cause(), Some(&Cause::UNDECODABLE));
    assert_eq!(outcome(&drawn, ReadOptions { encoding: Some(gbk), ..options }), Ok(1));
}

#[test]
fn a_puzzle_is_never_another_than_the_one_given() {
    let options = ReadOptions::new().purpose(Purpose::Puzzle);
    for (text, expected) in [
        ("n = 4; blocks = [[1,1]];", "x.../..../..../...."),
        ("4\n0 0\n1 2", "Q.../..Q./..../...."),
        ("n = 4\nqueens = [[0, 0]]", "Q.../..../..../...."),
        ("4x4\na4", "Q.../..../..../...."),
        ("n=4, holes=[(1,1)]", "line 1: this is nearly a board"),
        ("n = 4\nwalls:\n(0,0) (1,2)", "line 2: this is nearly a board"),
        ("size: 4\na4 c3", "Q.../..Q./..../...."),
        ("block = [[1,1]]\nn = 4", "line 1: this is nearly a board"),
        ("2\n2 2\n5 3", "line 2: these squares do not tell"),
        ("n = 4\nblocked (0,0) (1,2)", "line 2: this is nearly a board"),
        ("Q...\n....\n....\n....\nand block 2,1", "line 5: this line seems"),
        ("Q...\n....\n....\n....\nblocked: b2", "line 5: this line seems"),
        ("n = 4\nblocked\na4", "line 2: this is nearly a board"),
        ("n = 4\nqueens (0,0); blocked (1,2)", "line 2: this is nearly a board"),
        ("n = 4\na4 c3 are taken", "line 2: this is nearly a board"),
        ("n = 4\nqueens at a4 and c3", "Q.../..Q./..../...."),
        ("n = 4\n坏格子：(0,2)", "line 2: this is nearly a board"),
        ("n = 4\n已有皇后：(0,0)", "Q.../..../..../...."),
        ("n = 4\n(0,0)", "Q.../..../..../...."),
        ("2 0 0 0", "line 1: 0 could be"),
        ("1 1 1 0\n1 1 1 1\n1 1 1 1\n1 1 1 1", "line 1: '1' could be"),
        ("{\"n\": 4, \"blocks\": [[1, 1]]}", "x.../..../..../...."),
        ("4 queens", "..../..../..../...."),
        ("int n = 4;", "..../..../..../...."),
        ("0 0 0 0", "0 0 0 0"),
        ("5\nQ...\n....\n....\n....", "line 1: this line states the size 5"),
    ] {
        let found = as_rows(text, options);
        assert!(found.starts_with(expected), "{text:?} gave {found:?}");
    }
    assert!(options.read(&b"4 queens on a torus"[..]).single().is_err());
}

#[test]
fn each_line_is_explained_and_may_be_skipped() {
    let text = "n = 4\nNo. 1\n1 3 0 2\n---\nNo. 2\n2 0 3 1\nTotal: 2\n3 ms\nQ\x07";
    let options = ReadOptions::new().purpose(Purpose::Solutions);
    let explanation = options.explain(text.as_bytes());
    let roles: Vec<_> = explanation.lines.iter().map(|line| line.role.name()).collect();
    assert_eq!(roles.join(" "), "size label board harmless label board total harmless unexplained");
    assert!(explanation.to_text(Language::Chinese).ends_with("9  读不懂 | Q\\u{7}\n"));

    let (_, summary) = read(text, ReadOptions { skip_unexplained: true, ..options }).unwrap();
    assert_eq!(summary.total, Some(2));
    assert!(summary.notes.last().unwrap().to_string().ends_with("first on line 9"));
}

#[test]
fn errors_are_in_both_languages_and_name_no_flag() {
    for text in
        ["0 1 9", "a1 c5", "*...\n....\n....\n*...", "n = 4\ninit = [[1]]", "", "1 3 0 2\nQ"]
    {
        let error = read_board(text).unwrap_err();
        let [english, chinese] =
            [Language::English, Language::Chinese].map(|it| error.sentence(it));
        assert!(english.is_ascii() && !english.contains("--"), "{english}");
        assert!(!chinese.contains(|c: char| c.is_ascii_lowercase()), "{chinese}");
    }
}

#[test]
fn the_summary_says_what_was_decided() {
    let (_, summary) = read("Title\n\n1 1 2 2\n\n2 2 1 1\nDone", ReadOptions::new()).unwrap();
    assert_eq!(
        (summary.format, summary.base, summary.boards),
        (Some(Format::Row), Some(Base::Zero), 2)
    );
    let notes = Vec::from_iter(summary.notes.iter().map(Note::to_string));
    assert!(notes[0].ends_with("took 0") && notes[1..] == ["skipped 2 lines that hold no board"]);
    assert_eq!(as_rows("1 1 2 2\n4 2 1 1", ReadOptions::new()), "0 0 1 1; 3 1 0 0");
    assert_eq!(
        as_rows("1 1 2 2", ReadOptions { base: Some(Base::One), ..ReadOptions::new() }),
        "0 0 1 1"
    );
    assert_eq!(
        as_rows("0 1\n1 0", ReadOptions { format: Some(Format::Row), ..ReadOptions::new() }),
        "0 1; 1 0"
    );
}
