//! Text that is nearly right, and the output of faulty programs.

use super::*;

fn assert_refused(options: ReadOptions, cases: &[(&str, &str)]) {
    let results = cases.iter().map(|(text, wanted)| (text, wanted, as_rows(text, options)));
    let wrong = results.filter(|(_, wanted, message)| !message.starts_with(*wanted));
    assert_none(wrong.map(|(text, _, message)| format!("{text:?} gave {message:?}")));
}

#[test]
fn a_near_miss_names_its_line_and_cause() {
    assert_refused(
        ReadOptions::new(),
        &[
            ("1 3 0 2\n2 0 3", "line 2: this has 3 columns"),
            ("2 0 3\n1 3 0 2", "line 1: this has 3 columns"),
            ("1 3 0 2\n2 0 31", "line 2: this has 3 columns"),
            ("4 2\n1 3 0 2", "line 1: this has 2 columns"),
            ("1 3 0 2\n2 0 3 1 1", "line 2: this has 5 columns"),
            ("0 4 7 5 2 6 1 3\n0 5", "line 2: this has 2 columns"),
            ("[[1,3,0,2],[2,0,3]]", "line 1: this has 3 columns"),
            ("1 3 0 2\n2 O 3 1", "line 2: this is nearly a board"),
            ("1 3 0 2\nSolution 2: 2 0 3.5 1", "line 2: this is nearly a board"),
            ("0 4 7 5 2 6 1 3\n0 5 7 2 6 3 l 4", "line 2: this is nearly a board"),
            ("1 3 0 9", "line 1: 9 is off"),
            ("1 5 8 6 3 7 2 9", "line 1: 9 is off"),
            ("{\"n\": 4, \"queens\": [[0, 1]], \"block\": [[1, 1]]}", "line 1: the JSON object"),
            ("{\"n\": 4, \"blocked\": [[0, 1], [2]]}", "line 1: the JSON object"),
            ("1 3 0 -2", "line 1: -2 is off"),
            ("1 3 0 99999999999999999999999", "line 1: "),
            ("1 3 0 2\n2 4 1 3", "line 2: 4 is off"),
            ("15863724\n1683742", "line 2: this has 7 columns"),
            ("15863724\n16837x25", "line 2: this is nearly a board"),
            (".Q..\n...Q\nQ..\n..Q.", "line 3: this has 3 columns"),
            (".Q.\n...Q\nQ...\n..Q.", "line 1: this has 3 columns"),
            (".Q..\n...Q\nQ...", "line 1: the board that starts here"),
            (".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n.Q..", "line 1: the board that starts here"),
            (
                "[[\".Q..\",\"...Q\",\"Q...\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]",
                "line 1: the board that starts here",
            ),
            ("[\n\".Q..\",\n\"...Q\",\n\"Q..\",\n\"..Q.\"\n]", "line 4: this has 3 columns"),
            (".Q..\n...Q\nQ.Z.\n..Q.", "line 3: 'Z' could be"),
            ("0 1 0 0\n0 0 0 1\n1 0 0\n0 0 1 0", "line 3: this has 3 columns"),
            ("0 1 0 0\n0 0 0 1\n1 0 2 0\n0 0 1 0", "line 3: this is nearly a board"),
            ("0 1 0 0\n0 0 0 1\n1 0 0 0", "line 1: the board that starts here"),
            ("1Q2/3Q/Q2/2Q1", "line 1: this has 3 columns"),
            ("1Q2/3Q/Q3/2Q1\n2Q1/K3/3Q/1Q2", "line 2: this is nearly a board"),
            ("a1 c5", "line 1: these squares do not tell the size"),
            ("[[0, 3], [5, 5]]", "line 1: these squares do not tell the size"),
            ("a2 b4 c1 d3\na3 b1 c d2", "line 2: this is nearly a board"),
            ("(0,1) (1,3) (2,0) (3,2)\n(0,2) (1,0) (2) (3,1)", "line 2: this is nearly a board"),
            ("1 3\0 0 2", "line 1: this is not text"),
            ("letting n = 4\nletting blocks = [[1,1],\n[0,2]]", "line 3: [0, 2] is off"),
            ("letting n = 4\nletting blocks = [[1,1],\n[1,2],", "line 3: expected a list"),
            ("n = 4\ninit = [[1,1,1]]", "line 2: expected a list of pairs"),
            ("n = 4\nnumdiags = 2\ndiags = [[1, 1]]", "line 2: diags has 1"),
            ("letting n = 4\nletting rooks = [[1,1]]", "line 2: a .param file may set only"),
            ("letting n = 5000000000", "line 1: this size is past the limit"),
            ("init = [[0, 0]]", "line 1: the file does not set n"),
        ],
    );
    assert_refused(
        ReadOptions::new().size(5),
        &[
            ("1 3 0 2", "line 1: this has 4 columns"),
            (".Q..\n...Q\nQ...\n..Q.", "line 1: this board has size 4"),
            ("a1 f2", "line 1: a square is off"),
        ],
    );
}

#[test]
fn a_star_is_refused_where_it_has_two_meanings() {
    let wanted = "line 1: '*' could be";
    assert_refused(
        ReadOptions::new().purpose(Purpose::Puzzle),
        &[(".*..\n...*\n*...\n..*.", wanted), ("Q*..\n....\n....\n....", wanted)],
    );
    assert_refused(ReadOptions::new(), &[(".*..\n....\n*...\n....", wanted)]);
}

#[test]
fn prose_holds_no_board() {
    for text in [
        "",
        "\n \n",
        "hello, world",
        "No solution",
        "92",
        "[]",
        "Built for x86 on 2024-01-15 in 3.25 s",
        "-----\n-----",
    ] {
        assert!(read_boards(text).unwrap().is_empty(), "{text:?}");
        assert!(read_board(text).is_err(), "{text:?}");
    }
}

#[test]
fn offending_text_is_short_and_safe() {
    let message = read_board(&format!("\x07\u{202e}{}", "z".repeat(500))).unwrap_err().to_string();
    assert!(message.len() < 250 && message.contains("\\u{7}\\u{202e}zzz"), "{message}");
}

#[test]
fn one_board_is_not_two() {
    assert!(
        read_board("1 3 0 2\n2 0 3 1")
            .unwrap_err()
            .to_string()
            .starts_with("line 2: a second board")
    );
}

#[test]
fn the_boards_below_a_faulty_one_can_still_be_read() {
    let entries: Vec<_> =
        ReadOptions::new().size(4).read(&b"0 2 7 1\n1 3 0\n1 3 0 2"[..]).collect();
    assert!(entries[0].is_err() && entries[1].is_err());
    assert_eq!(entries[2].as_ref().unwrap().line, 3);
}
