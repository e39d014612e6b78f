//! Boards as programs print them and people type them.

use super::*;

#[test]
fn one_row_of_columns() {
    assert_solutions(
        FIRST,
        &[
            "1 3 0 2",
            "  2\t4\t1\t3\t\n",
            "(1, 3, 0, 2)",
            "1,3, 0 2",
            "1;3;0;2",
            "1-3-0-2",
            "1 -> 3 -> 0 -> 2",
            "1.3.0.2",
            "|1|3|0|2|",
            "[1][3][0][2]",
            "[[1], [3], [0], [2]]",
            "[[1]\n [3]\n [0]\n [2]]",
            "['1', '3', '0', '2']",
            "【１、３、０、２】",
            "01 03 00 02",
            "array([1, 3, 0, 2], dtype=int32)",
            "[1. 3. 0. 2.]",
            "1.000e+00 3.000e+00 0.000e+00 2.000e+00",
            "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
            "[1] 2 4 1 3",
            "Qs = [2,4,1,3] ;\nfalse.",
            "q = array1d(1..4, [2, 4, 1, 3]);\n----------\n==========",
            "int[] a = {1,3,0,2};",
            "{\"n\": 4, \"solution\": [1, 3, 0, 2]}",
            "[\n  1,\n  3,\n  0,\n  2\n]",
            "1\n3\n0\n2\n",
            "Enter n: 1 3 0 2",
            "Solution 1 1 3 0 2",
            "1 3 0 2  # the first of 2",
            "\x1b[1;32m1 3 0 2\x1b[0m",
            "2024-01-15 12:00:01 1 3 0 2",
            "q1,q2,q3,q4\n2,4,1,3",
            "1302",
            "\"2413\"",
            "Answer: 2413",
            ",0,1,2,3\n0,1,3,0,2",
            "Version 1.2.3 of 2024-01-02\n1 3 0 2\nTook 0.012 s",
        ],
    );
}

#[test]
fn several_rows_of_columns() {
    assert_solutions(
        BOTH,
        &[
            "1 3 0 2\r2 0 3 1\r",
            "1 3 0 2\u{2028}2 0 3 1",
            "[[1, 3, 0, 2], [2, 0, 3, 1]]",
            "[[1 3 0 2]\n [2 0 3 1]]",
            "[1 3 0 2; 2 0 3 1]",
            "1 3 0 2, 2 0 3 1",
            "[\"1 3 0 2\", \"2 0 3 1\"]",
            "['1302', '2031']",
            "Solution 1: 1 3 0 2\nSolution 2: 2 0 3 1\nFound 2 solutions in 0.3 s",
            "1. 1 3 0 2\n2. 2 0 3 1",
            "1) 1 3 0 2\n2) 2 0 3 1",
            "1:1 3 0 2\n2:2 0 3 1",
            "#1 1 3 0 2\n#2 2 0 3 1",
            "1,1,3,0,2\n2,2,0,3,1",
            "No.1: 2413\nNo.2: 3142",
            "第1种解法：2 4 1 3\n第2种解法：3 1 4 2\n共2种",
            "第1种 1 3 0 2\n第2种 2 0 3 1",
            "Solution 1 of 2 - 1 3 0 2\nSolution 2 of 2 - 2 0 3 1",
            "1 3 0 2\n----------\n2 0 3 1\n----------",
            "[\n  [\n    1,\n    3,\n    0,\n    2\n  ],\n  [\n    2,\n    0,\n    3,\n    1\n  ]\n]",
            ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1",
            "   0  1  2  3\n0  1  3  0  2\n1  2  0  3  1",
        ],
    );
}

#[test]
fn lists_of_squares() {
    assert_solutions(
        FIRST,
        &[
            "(0,1) (1,3) (2,0) (3,2)",
            "(1,2)(2,4)(3,1)(4,3)",
            "0,1 1,3 2,0 3,2",
            "{0: 1, 1: 3, 2: 0, 3: 2}",
            "{0=1, 1=3, 2=0, 3=2}",
            "0 1\n1 3\n2 0\n3 2",
            "row,col\n0,1\n1,3\n2,0\n3,2",
            "[[0 1]\n [1 3]\n [2 0]\n [3 2]]",
            "x[0]=1 x[1]=3 x[2]=0 x[3]=2",
            "Q1=2, Q2=4, Q3=1, Q4=3",
            "Solution 1: [(2, 0), (0, 1), (3, 2), (1, 3)]",
            "[{\"row\":0,\"col\":1},{\"row\":1,\"col\":3},{\"row\":2,\"col\":0},{\"row\":3,\"col\":2}]",
            "Queen 1: row 1, column 2\nQueen 2: row 2, column 4\nQueen 3: row 3, column 1\nQueen 4: row 4, column 3",
            "col 0 row 2\ncol 1 row 0\ncol 2 row 3\ncol 3 row 1",
            "第1行第2列\n第2行第4列\n第3行第1列\n第4行第3列",
            "Queen at (0, 1)\nQueen at (1, 3)\nQueen at (2, 0)\nQueen at (3, 2)",
            "A2, B4, C1, D3",
            "Qa2 Qb4 Qc1 Qd3",
            "♛b4 ♛d3 ♛a2 ♛c1",
            "a2b4c1d3",
            "a2\nb4\nc1\nd3",
            "Solution 1: ['a2', 'b4', 'c1', 'd3']",
            "[FEN \"1q2/3q/q3/2q1 w - - 0 1\"]",
        ],
    );
    assert_solutions(
        BOTH,
        &[
            "[[[0,1],[1,3],[2,0],[3,2]],[[0,2],[1,0],[2,3],[3,1]]]",
            "0 1\n1 3\n2 0\n3 2\n\n0 2\n1 0\n2 3\n3 1",
            "0 1\n1 3\n2 0\n3 2\n0 2\n1 0\n2 3\n3 1",
            "[[a2,b4,c1,d3],[a3,b1,c4,d2]]",
            "1. a2 b4 c1 d3\n2. a3 b1 c4 d2",
            "No. 1\n(1,2) (2,4) (3,1) (4,3)\nNo. 2\n(1,3) (2,1) (3,4) (4,2)\n2",
            "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2",
            "[[(0, 1), (1, 3),\n  (2, 0), (3, 2)],\n [(0, 2), (1, 0), (2, 3), (3, 1)]]",
        ],
    );
}

#[test]
fn grids_of_any_symbols_in_any_dress() {
    let symbols = [
        (".", "Q"),
        (".", "q"),
        ("-", "Q"),
        ("*", "Q"),
        ("#", "Q"),
        ("x", "Q"),
        ("0", "Q"),
        ("o", "Q"),
        ("+", "Q"),
        ("0", "1"),
        (".", "1"),
        ("·", "♛"),
        ("□", "■"),
        ("⬜", "👑"),
        ("口", "后"),
        (".", "*"),
        ("_", "X"),
        ("O", "X"),
        (".", "O"),
        ("-", "#"),
        ("○", "●"),
        ("0", "@"),
        ("*", "#"),
    ];
    let dresses = [
        ["", "", ""],
        ["  ", " ", " "],
        ["", "\t", ""],
        ["", ",", ","],
        ["[", ", ", "]"],
        ["['", "', '", "'],"],
        ["\"", "", "\","],
        ["| ", " | ", " |"],
        ["|", " ", "|"],
        ["", " | ", ""],
        ["[", "][", "]"],
        ["│", "│", "│"],
        ["row: ", " ", ""],
        ["", " ", "\r\r"],
    ];
    let texts: Vec<_> = symbols
        .iter()
        .flat_map(|(empty, queen)| dresses.map(|dress| grid(empty, queen, dress)))
        .collect();
    assert_solutions(FIRST, &texts.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn grids_with_frames_and_coordinates() {
    let rule = "+---+---+---+---+\n";
    assert_solutions(
        FIRST,
        &[
            &grid("False", "True", ["[", " ", "]"]),
            &grid("0.", "1.", ["[", " ", "]"]),
            &grid("", "Q", ["", ",", ""]),
            &grid(" ", "Q", ["[", "][", "]"]),
            &grid(" ", "Q", ["['", "', '", "']"]),
            &grid(" ", "Q", ["\"", "", "\""]),
            &(grid(" ", "Q", [&format!("{rule}| "), " | ", " |"]) + rule),
            &grid(" ", "Q", ["-----------------\n| ", " | ", " |"]),
            "  a b c d\n4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1\n  a b c d",
            "4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d",
            "   0  1  2  3\n0  0  1  0  0\n1  0  0  0  1\n2  1  0  0  0\n3  0  0  1  0",
            "     [,1] [,2] [,3] [,4]\n[1,] 0 1 0 0\n[2,] 0 0 0 1\n[3,] 1 0 0 0\n[4,] 0 0 1 0",
            "  1 2 3 4\nA . Q . .\nB . . . Q\nC Q . . .\nD . . Q .",
            "1 |.Q..\n2 |...Q\n3 |Q...\n4 |..Q.",
            "|   | a | b | c | d |\n|---|---|---|---|---|\n| 4 |   | Q |   |   |\n| 3 |   |   |   | Q |\n| 2 | Q |   |   |   |\n| 1 |   |   | Q |   |",
            "  ┌─┬─┬─┬─┐\n4 │ │♛│ │ │\n  ├─┼─┼─┼─┤\n3 │ │ │ │♛│\n  ├─┼─┼─┼─┤\n2 │♛│ │ │ │\n  ├─┼─┼─┼─┤\n1 │ │ │♛│ │\n  └─┴─┴─┴─┘",
            "⬜♛⬜⬛\n⬛⬜⬛♛\n♛⬛⬜⬛\n⬛⬜♛⬜",
            ".Q.. ...Q Q... ..Q.",
            "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n,,,\n,,,",
            ".Q..\n...Q\n \nQ...\n..Q.",
            &grid("0E+00", "1.00e+00", ["", ",", ""]),
            ".Q../...Q/Q.../..Q.",
            ".Q.. ...Q Q... ..Q.",
            "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n,,,\n,,,",
            "```\n.Q..\n...Q\nQ...\n..Q.\n```",
            "0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0",
            "0 | 0 1 0 0\n1 | 0 0 0 1\n2 | 1 0 0 0\n3 | 0 0 1 0",
        ],
    );
}

#[test]
fn several_grids() {
    assert_solutions(
        BOTH,
        &[
            "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]",
            ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
            "Input: n = 4\nOutput: [[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]",
            "[\n [\".Q..\",  // Solution 1\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"],\n\n [\"..Q.\",  // Solution 2\n  \"Q...\",\n  \"...Q\",\n  \".Q..\"]\n]",
            "****\n.Q..\n...Q\nQ...\n..Q.\n****\n..Q.\nQ...\n...Q\n.Q..\n****",
            "- Q - -\n- - - Q\nQ - - -\n- - Q -\n----\n- - Q -\nQ - - -\n- - - Q\n- Q - -\n--------",
            "#1\n# Q # #\n# # # Q\nQ # # #\n# # Q #\n#2\n# # Q #\nQ # # #\n# # # Q\n# Q # #",
            "1\n0100\n0001\n1000\n0010\n2\n0010\n1000\n0001\n0100\n2",
            "[[[0 1 0 0]\n  [0 0 0 1]\n  [1 0 0 0]\n  [0 0 1 0]]\n\n [[0 0 1 0]\n  [1 0 0 0]\n  [0 0 0 1]\n  [0 1 0 0]]]",
            "第1种\n.Q..\n...Q\nQ...\n..Q.\n第2种\n..Q.\nQ...\n...Q\n.Q..\nSolving...\n...",
        ],
    );
}

#[test]
fn the_smallest_board() {
    let options = ReadOptions::new().purpose(Purpose::Solutions);
    let texts = [
        "0",
        "1\n",
        "[0]",
        "[[0]]",
        "[0]\n----------\n==========",
        "Q",
        "[[\"Q\"]]",
        "[[0, 0]]",
        "a1",
    ];
    assert_all_read("0", options, &texts);
    assert_all_read("0", options.size(1), &texts);
    assert_all_read("0", options.size(1), &["Solution 1:\nQ\n\nTotal: 1", "No. 1\n1", "(0, 0)"]);
}

#[test]
fn solutions_of_several_sizes() {
    let texts = [
        "1 3 0 2\n0 2 4 1 3",
        "1302\n02413",
        ".Q..\n...Q\nQ...\n..Q.\n\nQ....\n..Q..\n....Q\n.Q...\n...Q.",
    ];
    assert_all_read("1 3 0 2; 0 2 4 1 3", ReadOptions::new(), &texts);
}

#[test]
fn a_label_in_another_encoding_does_no_harm() {
    let mut reader =
        ReadOptions::new().read(&b"\xb5\xda1\xd6\xd6 1 3 0 2\n\xb9\xb21\xd6\xd6\n"[..]);
    assert_eq!(reader.single().unwrap().board.columns(), Some(vec![1, 3, 0, 2]));
}

#[test]
fn squares_as_assignments_moves_and_sentences() {
    assert_solutions(
        FIRST,
        &[
            "q[0] = 1\nq[1] = 3\nq[2] = 0\nq[3] = 2",
            "0 -> 1\n1 -> 3\n2 -> 0\n3 -> 2",
            "第1个皇后在第2列\n第2个皇后在第4列\n第3个皇后在第1列\n第4个皇后在第3列",
            "1. Qa2 2. Qb4 3. Qc1 4. Qd3",
            "a2, b4, c1 and d3",
        ],
    );
}

#[test]
fn a_label_below_a_matrix_is_no_coordinate() {
    let text =
        "No. 1\n0 1 0 0\n1 0 0 0\n0 0 1 0\n0 0 0 1\nNo. 2\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0";
    assert_solutions("1 0 2 3; 1 3 0 2", &[text]);
}
