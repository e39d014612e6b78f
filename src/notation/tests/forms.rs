//! Forms that are ordinary to whoever prints them, though they are in no list of notations.

use super::*;

#[test]
fn tabs_and_spaces_around_squares() {
    let mut texts = vec![
        " Q\n   Q\nQ\n  Q".to_owned(),
        "      Q\n          Q\n    Q\n        Q".to_owned(),
        ".Q. \n . Q\nQ . \n .Q.".to_owned(),
        "# Q #\n  #   Q\nQ   #\n  # Q #".to_owned(),
        grid(" ", "*", ["", "", ""]),
    ];
    for empty in ["X", "*", "#", ".", " "] {
        texts.extend([["", "\t", "\t"], ["\t", "\t", ""]].map(|dress| grid(empty, "Q", dress)));
    }
    texts.extend(["", " ", "  "].map(|gap| grid(" ", "Q", ["", gap, gap])));
    assert_solutions(FIRST, &texts.iter().map(String::as_str).collect::<Vec<_>>());
    assert_solutions(
        BOTH,
        &[" Q\n   Q\nQ\n  Q\n  Q\nQ\n   Q\n Q", "No. 1\n Q\n   Q\nQ\n  Q\nNo. 2\n  Q\nQ\n   Q\n Q"],
    );
    assert_solutions("0 1 2 3", &["Q   \n Q  \n  Q \n   Q"]);
    assert_solutions("0 0 0 0", &["Q\nQ\nQ\nQ"]);
}

#[test]
fn queens_drawn_as_their_numbers() {
    assert_solutions(
        FIRST,
        &[
            "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0",
            "0 3 0 0\n0 0 0 2\n1 0 0 0\n0 0 4 0",
            ". 0 . .\n. . . 1\n2 . . .\n. . 3 .",
            "-  Q1 -  -\n-  -  -  Q2\nQ3 -  -  -\n-  -  Q4 -",
            "-- Q1 -- --\n-- -- -- Q2\nQ3 -- -- --\n-- -- Q4 --",
            "[[0, 1, 0, 0], [0, 0, 0, 2], [3, 0, 0, 0], [0, 0, 4, 0]]",
        ],
    );
}

#[test]
fn variables_and_declarations() {
    assert_solutions(
        FIRST,
        &[
            "1: 2\n2: 4\n3: 1\n4: 3",
            "v1 = 2;\nv2 = 4;\nv3 = 1;\nv4 = 3;",
            "q_0: 1\nq_1: 3\nq_2: 0\nq_3: 2",
            "Row 1 -> 2\nRow 2 -> 4\nRow 3 -> 1\nRow 4 -> 3",
            "pos[1] = 2\npos[2] = 4\npos[3] = 1\npos[4] = 3",
            "result[0] = 1\nresult[1] = 3\nresult[2] = 0\nresult[3] = 2",
            "Q1 = 1\nQ2 = 3\nQ3 = 0\nQ4 = 2",
            "[x3 = 1,\n x1 = 2,\n x4 = 3,\n x2 = 4]",
            "x0=1 x1=3 x2=0 x3=2",
            "new int[4, 4] {{0,1,0,0},{0,0,0,1},{1,0,0,0},{0,0,1,0}}",
            "array([[0, 1, 0, 0],\n [0, 0, 0, 1],\n [1, 0, 0, 0],\n [0, 0, 1, 0]], dtype=int8)",
            "int q[4] = {1, 3, 0, 2};",
            "int b[4][4] = {\n{0,1,0,0},\n{0,0,0,1},\n{1,0,0,0},\n{0,0,1,0}};",
            "int b[4][4] =\n{{0,1,0,0},{0,0,0,1},{1,0,0,0},{0,0,1,0}};",
            "char b2[4][5] = {\".Q..\", \"...Q\", \"Q...\", \"..Q.\"};",
            ".Q..\\n...Q\\nQ...\\n..Q.",
            "'0 1 0 0\\r\\n0 0 0 1\\r\\n1 0 0 0\\r\\n0 0 1 0\\r\\n'",
        ],
    );
}

#[test]
fn headings() {
    assert_solutions(
        BOTH,
        &[
            "No.  ROWS\n #   1 2 3 4\n\n 1   2 4 1 3\n 2   3 1 4 2",
            "Row: 1 2 3 4\nCol: 2 4 1 3\n\nRow: 1 2 3 4\nCol: 3 1 4 2",
            "Solution 1/2\n2413\nSolution 2/2\n3142",
            "1 2 3 4\n2 4 1 3\n\n1 2 3 4\n3 1 4 2",
            "-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--\n----",
            "0 1 2 3\n-------\n1 3 0 2\n2 0 3 1",
        ],
    );
    assert_solutions(
        "0 1 2 3; 0 1 3 2",
        &[
            "0 1 2 3\n0 1 3 2",
            "Col: 0 1 2 3\nCol: 0 1 3 2",
            "--- first\n0 1 2 3\n--- second\n0 1 3 2",
        ],
    );
    assert_solutions(
        FIRST,
        &[
            "row,col,note\n0E+00,1,seen\n1,3,seen\n2,0,seen\n3,2,seen",
            "column,row\n1,0\n3,1\n0,2\n2,3",
            "Col\tRow\n2\t1\n4\t2\n1\t3\n3\t4",
        ],
    );
}

#[test]
fn an_unused_first_entry() {
    let options = ReadOptions::new().purpose(Purpose::Solutions);
    assert_all_read(
        BOTH,
        options.size(4),
        &["[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]", "[None, 2, 4, 1, 3]\n[None, 3, 1, 4, 2]"],
    );
    let error = options.read(&b"[0, 1, 5, 8, 6, 3, 7, 2, 4]"[..]).single().unwrap_err();
    assert!(error.to_string().contains("leaves entry 0 unused"), "{error}");
    assert_eq!(as_rows("[0, 2, 4, 1, 3]", options), "0 2 4 1 3");
}

#[test]
fn json_objects_in_any_order() {
    assert_solutions(
        FIRST,
        &[
            r#"{"queens": [[0,1],[1,3],[2,0],[3,2]], "n": 4}"#,
            r#"{"queens": [[0,1],[1,3],[2,0],[3,2],], "n": 4, }"#,
            r#"{"queens":[{"row":0,"col":1},{"row":1,"col":3},{"row":2,"col":0},{"row":3,"col":2}],"n":4}"#,
            r#"{"solution": [[1,2],[2,4],[3,1],[4,3]], "n": 4}"#,
            r#"{"n":4,"columns":[1,3,0,2],"queens":[[0,1],[1,3],[2,0],[3,2]],"blocked":[]}"#,
            r#"{"n":4,"verdict":"solved","seed":null,"seconds":0.00003,"reason":null,"columns":[1,3,0,2]}"#,
        ],
    );
    assert_solutions(
        BOTH,
        &[
            "{\"columns\":[1,3,0,2]}\n{\"columns\":[2,0,3,1]}\n{\"n\":4,\"solutions\":\"2\",\"skipped\":\"0\"}",
        ],
    );
    assert_all_read(
        "xQ../..../..../x...",
        ReadOptions::new().purpose(Purpose::Puzzle),
        &[
            r#"{"n":4,"columns":null,"queens":[[0,1]],"blocked":[[0,0]],"barred":["row - column = 3"]}"#,
            "The puzzle:\n```json\n{\"n\": 4, \"queens\": [[0, 1]], \"blocked\": [[0, 0], [3, 0]]}\n```",
            "// by hand\n{'n': 4, 'columns': None, 'queens': [[0, 1]], 'blocked': [[0, 0], [3, 0]]}",
            r#"{"n":4,"seed":"1","queens":[[0,1]],"blocked":[[0,0],[3,0]],"solution":[1,3,0,2]}"#,
            "{\n \"blocked\": [\n  [\n   0,\n   0\n  ],\n  [3, 0]\n ],\n \"queens\": [[0, 1]],\n \"n\": 4\n}",
        ],
    );
}

#[test]
fn the_model_of_a_solver() {
    let literals = |chosen: &[i32], count: i32| {
        let all = (1..=count).map(|it| if chosen.contains(&it) { it } else { -it });
        all.map(|literal| format!("{literal} ")).collect::<String>()
    };
    let (plain, auxiliary) =
        (literals(&[2, 8, 9, 15], 16), literals(&[2, 8, 9, 15, 17, 20, 21], 27));
    assert_solutions(
        FIRST,
        &[
            &format!("c reading 'q.cnf'\nc 4 queens\ns SATISFIABLE\nv {plain}0\nc exit 10"),
            &format!("s SATISFIABLE\nv {}0", auxiliary.replace(" 9 ", " 9\nv ")),
            &format!("SAT\n{plain}0"),
            "[1, 3, 0, 2]\n----------\n==========",
        ],
    );
    assert_solutions("0 1 2 3", &[&format!("v {}0", literals(&[1, 6, 11, 16], 16))]);
    for (text, cause) in [
        ("s UNSATISFIABLE".to_owned(), "found no solution"),
        ("=====UNSATISFIABLE=====".to_owned(), "found no solution"),
        (format!("s SATISFIABLE\nv {plain}"), "cut short"),
        (format!("v {}0", literals(&[1, 6, 11, 16, 20], 27)), "do not tell the size"),
    ] {
        assert!(read_board(&text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_wide_grid_reads_as_a_narrow_one_does() {
    let blocked =
        (0..40).flat_map(|row| [(row, row * 7 % 40), (row, 39 - row)]).filter(|&it| it != (0, 0));
    let board =
        Board::new(40).unwrap().with_queens([(0, 0)]).unwrap().with_blocked(blocked).unwrap();
    let text = Writer::new(Format::Grid).to_text(&board).unwrap();
    assert_eq!(read_board(&text).unwrap(), board);
    assert_eq!(read_board(&format!("A title\n{text}")).unwrap(), board);
}

#[test]
fn a_wrong_board_under_a_label_is_read() {
    assert_solutions(
        "0 3 3 1; 1 3 0 2",
        &["No.1 0331.\nNo.2 1302.", "Board 0331\nBoard 1302", "Case 1: 0331\nCase 2: 1302"],
    );
    assert_solutions("0 3 3 1", &["Solution 1: 0331", "Solution 1: 0 3 3 1 (bad)"]);
    assert_solutions(FIRST, &["Solution 1 2,4,1,3 (valid)"]);
}
