//! What is read from one output that nobody specified.

use super::*;

const BOTH: &str = "1 3 0 2\n2 0 3 1\n";

/// Each text must have these numbers of boards and this total, or else no verdict.
fn assert_read(size: u32, expected: Option<(u64, Option<u128>)>, texts: &[&str]) {
    let read = |text: &str| {
        let it = verdict(size, &text.replace("BOTH", BOTH));
        (it.verdict() != Verdict::Unjudged).then_some((it.boards, it.total))
    };
    let wrong: Vec<_> =
        texts.iter().map(|it| (it, read(it))).filter(|it| it.1 != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn other_numbers_are_not_the_total() {
    let texts = [
        "Enter N:\n4\nBOTH",
        "BOTHScore: 100/100\n9 / 9 tests passed",
        "Microsoft Windows [Version 10.0.19045.3570]\n求解4皇后问题\nBOTH",
        "Enter N: 4\nBOTHEnter N: 0",
        "BOTHConflicts: 0\nNodes visited: 17\nTime: 3 ms",
        "BOTH\n进程已结束，退出代码为 0",
        "BOTHProcess returned 0 (0x0)   execution time : 0.016 s",
        "Row: 1 2 3 4\nCol: 2 4 1 3\n\nRow: 1 2 3 4\nCol: 3 1 4 2",
    ];
    assert_read(4, Some((2, None)), &texts);
    let texts = [
        "92",
        "Enter N:\n8\n92",
        "N = 92",
        "Recursive count: 92",
        "Non-attacking placements: 92",
        "Enter n (0 to quit): 92\nEnter n (0 to quit): Bye",
        "解法总数：92\n共访问了2057个结点",
        "Solutions found by backtracking: 92\nUnique solutions: 12",
        "N = 8, count = 92, nodes = 2057",
        "Es gibt 92 Lösungen",
        "$ python3 q8.py\n92\nreal\t0m0.03s",
        "(c) 2024\nTotal: 92\nTotal flips: 17",
    ];
    assert_read(8, Some((0, Some(92))), &texts);
    assert_read(12, Some((0, Some(14_200))), &["Checks: 15,720\nSolutions: 14,200"]);
    assert_read(4, Some((0, Some(2))), &["2\nTime: 0.01", "2\nNodes: 1010"]);
}

#[test]
fn a_wrong_total_is_found_wherever_it_stands() {
    let texts = [
        "3\nBOTH",
        "BOTH3",
        "BOTH3 in total",
        "BOTHTotal de solucoes: 3",
        "[[1, 3, 0, 2], [2, 0, 3, 1]] 3",
        "Found 3 solutions: [[1, 3, 0, 2], [2, 0, 3, 1]]",
        "{\"solutions\": [[1, 3, 0, 2], [2, 0, 3, 1]], \"count\": 3}",
        "BOTH共有3种解法，用时2毫秒",
    ];
    assert_read(4, Some((2, Some(3))), &texts);
    assert_read(8, Some((0, Some(88))), &["88", "Found 88 solutions in 0.3 s"]);
}

#[test]
fn what_could_go_either_way_gets_no_verdict() {
    let texts = [
        "BOTHAnzahl: 3",
        "BOTHcount = 17",
        "Lab 3\nGroup 7",
        "one two\none two\nTotal: 2",
        "[\n  [ 1, 3, 0, 2 ],\n  ... 1 more item\n]",
        "def place(row):\n    for col in [0, 1, 2, 3]:\n        q[row] = col",
        "Stuck at\n0 0 2 1",
        "Total posible solutions: 1\n1 3 0 2",
    ];
    assert_read(4, None, &texts);
    assert_read(8, None, &["Total: 88\nTime: 92 ms"]);
}

#[test]
fn steps_and_boards_that_are_shown_again_are_no_claims() {
    let texts = [
        "Initial board:\n0 0 0 0\nSolutions:\nBOTH",
        "BOTHThe first again:\n1 3 0 2",
        "try 0 2 0 0\ntry 1 3 0 2\nfound 1 3 0 2\ntry 2 0 0 0\ntry 2 0 3 1\nfound 2 0 3 1",
        "0 2 0 0\n1 3 0 0\n1 3 0 2\nyes\n2 0 0 0\n2 0 3 1\nyes\n3 1 0 0\n3 0 0 0",
    ];
    let pictured = "[1, 3, 0, 2]\n[0, 1, 0, 0]\n[0, 0, 0, 2]\n[3, 0, 0, 0]\n[0, 0, 4, 0]\n\
                    [2, 0, 3, 1]\n[0, 0, 1, 0]\n[2, 0, 0, 0]\n[0, 0, 0, 3]\n[0, 4, 0, 0]";
    let indented = "1    #\n2          #\n3 #\n4       #\n\n1       #\n2 #\n3          #\n4    #";
    assert_read(4, Some((2, None)), &[pictured, indented]);
    let twice = "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..";
    assert_eq!((verdict(4, twice).is_correct(), verdict(4, twice).boards), (true, 2));
    assert_read(4, Some((2, None)), &texts);
}

#[test]
fn a_table_is_judged_row_by_row() {
    for table in [
        "4皇后共有2种解法\n5皇后共有10种解法\n6皇后共有@种解法",
        "4 2\n5 10\n6 @",
        "1,1\n2,0\n3,0\n4,2\n5,10\n6,@",
        "n\tLösungen\tKnoten\n4\t2\t17\n5\t10\t54\n6\t@\t153",
        "N = 4\nSolutions: 2\nTime: 1 ms\nN = 5\nSolutions: 10\nTime: 2 ms\nN = 6\nSolutions: @\nTime: 3 ms",
        "2 решений для доски 4\n10 решений для доски 5\n@ решений для доски 6",
        "n=3: no solution\nn=4: 2\nn=5: 10\nn=6: @",
    ] {
        for size in [None, Some(5)] {
            let [right, wrong] = ["4", "5"].map(|total| verdict(size, &table.replace('@', total)));
            assert!(right.is_correct() && right.sizes().len() > 2, "{table}\n{right:?}");
            assert_eq!(
                (wrong.verdict(), wrong.size, wrong.total),
                (Verdict::Wrong, 6, Some(5)),
                "{table}"
            );
        }
    }
}

#[test]
fn a_size_that_is_not_given_is_worked_out() {
    let bare = verdict(None, "92");
    assert!(says(&bare, "92 is right for N = 8") && says(&bare, "is a guess"));
    assert!(!says(&verdict(None, "8 queens: 92"), "is a guess"));
    for (text, size) in
        [(rows(&solutions(7)), 7), (grids_by_columns(&solutions(6)), 6), ("0 2 4 1 3".into(), 5)]
    {
        let diagnosis = verdict(None, &text);
        assert_eq!((diagnosis.is_correct(), diagnosis.size), (true, size), "{text}");
    }
    // Its lower right corner is a solution for N = 6.
    let corner = grids_by_columns(&[vec![0, 0, 5, 2, 6, 3, 7, 4]]);
    assert_eq!(
        (verdict(None, &corner).verdict(), verdict(None, &corner).size),
        (Verdict::Wrong, 8)
    );
    assert_eq!(verdict(None, "2113").verdict(), Verdict::Unjudged);
}

#[test]
fn every_notation_that_is_written_is_judged() {
    use crate::notation::{Format, Writer};
    for &format in Format::ALL {
        let write = |columns: &Vec<u32>| {
            Writer::new(format).to_text(&crate::Board::from_columns(columns).unwrap())
        };
        let text = |boards: &[Vec<u32>]| {
            Vec::from_iter(boards.iter().flat_map(write)).join(format.separator())
        };
        assert!(verdict(6, &text(&solutions(6))).is_correct(), "{format}");
        assert_eq!(verdict(5, &text(&previous_row_only(5))).invalid, 4, "{format}");
        if matches!(format, Format::Matrix | Format::Row) {
            let wrong =
                [[0, 4, 7, 5, 2, 6, 3, 1], [0, 5, 7, 2, 6, 3, 4, 1], [1, 3, 5, 7, 0, 2, 6, 4]];
            for boards in [&solutions(8)[..1], &solutions(8)[..9], &wrong.map(Vec::from)] {
                assert_eq!(verdict(None, &text(boards)).size, 8, "{format}");
            }
            assert_eq!(verdict(8, &text(&[wrong[0].into()])).boards, 1, "{format}");
        }
    }
}

#[test]
fn each_line_is_explained() {
    let lines = verdict(4, "n = 4\nNo. 1\n1 3 0 2\nNo. 2\n2 0 3 1\nTotal: 2\nBye")
        .explanation()
        .unwrap()
        .lines;
    let roles: Vec<_> = lines.iter().map(|it| it.role.name()).collect();
    assert_eq!(roles.join(" "), "size label board label board total harmless");
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_long_trace_for_a_large_board_is_read_in_linear_time() {
    let trace = "#\n".repeat(20_000);
    let diagnosis = Diagnoser::output(1_000_000, trace.as_bytes()).task(Task::One).verdict();
    assert!(!diagnosis.unwrap().is_correct());
}

#[test]
fn boards_may_be_bit_masks() {
    assert_read(4, Some((2, None)), &["[2, 8, 1, 4]\n[4, 1, 8, 2]"]);
}

#[test]
fn the_coordinates_of_a_row_are_no_board() {
    let square =
        |row, column| format!("{} ({row},{column})  ", u8::from([1, 3, 0, 2][row] == column));
    let row = |row| String::from_iter((0..4).map(|column| square(row, column))) + "\n";
    assert_read(4, None, &[&String::from_iter((0..4).map(row))]);
}

#[test]
fn a_board_is_not_read_as_the_smaller_one_in_its_corner() {
    let lines = ["a1", "b3", "c5", "d7", "e2", "f4", "g6", "h8"].map(|it| format!("q1 at {it}\n"));
    assert!(!verdict(None, &lines.concat()).is_correct());
}

#[test]
fn a_few_solutions_are_faulted_only_in_the_order_of_a_search() {
    let all = solutions(8);
    let some = |places: [usize; 5]| verdict(8, &rows(&places.map(|it| all[it].clone()))).verdict();
    assert_eq!(some([3, 20, 41, 60, 88]), Verdict::Wrong);
    assert_eq!(some([41, 3, 88, 20, 60]), Verdict::Unjudged);
}

#[test]
fn a_stray_empty_line_does_not_shift_the_grids() {
    let row =
        |&at: &u32| String::from_iter((0..5).map(|it| if it == at { "1 " } else { "0 " })) + "\n";
    let mut lines = Vec::from_iter(solutions(5).iter().flatten().map(row));
    lines.insert(4, "\n".into());
    assert!(verdict(5, &lines.concat()).is_correct());
}

#[test]
fn one_square_to_a_line_is_no_total() {
    assert_read(8, None, &[&"1\n0\n0\n0\n0\n0\n0\n0\nx\n".repeat(8)]);
}

#[test]
fn a_small_count_in_a_trace_or_a_header_is_no_total() {
    let grid = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n";
    for above in ["[0, 2] tried\n[0, 3] tried\n", "index | 0 | 1 | 2 | 3 | end\n"] {
        assert_read(4, Some((1, None)), &[&format!("{above}{grid}")]);
    }
}

#[test]
fn a_label_for_each_solution_has_no_room_for_its_board() {
    let labels = String::from_iter((1..=92).map(|it| format!("Solution {it} is saved\n")));
    assert!(verdict(8, &format!("{labels}Total: 92")).is_correct());
}

#[test]
fn methods_may_each_show_a_solution_under_their_names() {
    let all = solutions(8);
    let shown = |[one, other]: [&str; 2]| {
        verdict(8, &format!("{one}:\n{:?}\n{other}:\n{:?}", all[20], all[60]))
    };
    let named = shown(["Backtracking", "Graph"]);
    assert_eq!((named.verdict(), named.job()), (Verdict::Correct, Some(Task::One)));
    assert_eq!(shown(["Solution 1", "Solution 2"]).verdict(), Verdict::Wrong);
}

#[test]
fn a_trace_before_a_last_grid_does_not_excuse_it() {
    let (trace, grid) = ("tried\n".repeat(9), "Q . . .\n. . Q .\n. Q . .\n. . . .\n");
    assert_eq!(verdict(4, &format!("{trace}{grid}")).verdict(), Verdict::Wrong);
    assert_eq!(verdict(4, &format!("{grid}{trace}")).verdict(), Verdict::Unjudged);
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn statistics_far_off_the_board_are_no_boards() {
    let line = |it: u32| format!("Koko {it}, {} askelta ja {} käskyä.\n", 2 * it, 31 * it);
    assert_read(4, None, &[&String::from_iter((1..=11).map(line))]);
}

#[test]
fn a_queen_symbol_may_be_named_in_full_width() {
    let options = crate::notation::ReadOptions { queen_symbol: Some('Ｗ'), ..Default::default() };
    let text = "1 ．Ｗ．． a\n2 ．．．Ｗ b\n3 Ｗ．．． c\n4 ．．Ｗ． d\n";
    let diagnoser = &mut Diagnoser::output(4, text.as_bytes()).read_options(options);
    assert!(diagnoser.verdict().unwrap().is_correct());
}

#[test]
fn empty_brackets_are_boards_only_if_there_is_one_for_each_solution() {
    assert_read(4, Some((2, None)), &["[[], []]"]);
    assert_read(4, Some((0, Some(2))), &["2\n[[], [], [], [], []]"]);
    assert!(verdict(4, "[]Q[][]\n[][][]Q\nQ[][][]\n[][]Q[]").is_correct());
}

#[test]
fn the_rows_of_a_grid_are_no_lists() {
    let attacked = "9 1 1 1\n1 2 0 1\n1 0 1 0\n1 0 0 1\n";
    assert_read(4, None, &[attacked, &format!("{attacked}\n{attacked}")]);
    assert_read(4, Some((4, None)), &["0 3 1 0\n1 3 0 0\n2 0 3 0\n3 0 2 0\n"]);
    assert_read(4, Some((1, None)), &[&"0 0 0 0\n".repeat(4), &"1 1 1 1\n".repeat(4)]);
}

#[test]
fn a_list_may_come_again_if_its_total_counts_it_once() {
    assert_read(4, Some((2, Some(2))), &["BOTHBOTHTotal: 2"]);
    assert_eq!(verdict(4, &format!("{BOTH}{BOTH}Total: 4")).verdict(), Verdict::Wrong);
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_running_count_holds_no_boards() {
    let counted: String = (1..=2680).map(|it| format!("{it}\n")).collect();
    let diagnosis = Diagnoser::output(None, counted.as_bytes()).verdict().unwrap();
    assert!(diagnosis.boards == 0 && diagnosis.verdict() != Verdict::Wrong, "{diagnosis:?}");
}

#[test]
fn a_number_that_counts_rows_or_nothing_may_be_the_total() {
    assert_read(4, None, &["BOTH8", "BOTHToplam: 0"]);
}

#[test]
fn a_number_below_a_trace_is_not_its_total() {
    let steps = ["0 -1 -1 -1", "0 2 -1 -1", "0 3 -1 -1", "0 3 1 -1", "1 -1 -1 -1", "1 3 0 2", "3"];
    assert_ne!(verdict(4, &steps.join("\n")).verdict(), Verdict::Wrong);
}
