//! Puzzles and sizes as people write them.

use super::*;

#[test]
fn puzzles() {
    let options = ReadOptions::new().purpose(Purpose::Puzzle);
    assert_all_read(
        ".Q../..../..../..Q.",
        options,
        &[
            "1 -1 -1 2",
            "[1, None, None, 2]",
            "1Q2/4/4/2Q1",
            "0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 1 0",
            "letting n = 4\nletting init = [[0,1], [3,2]]",
            "language ESSENCE' 1.0\n$ two queens\nletting init be [[0,1],\n[3,2],\n] $ done\nletting n be 4",
        ],
    );
    assert_all_read(
        ".Q../..../..../..Q.",
        options.size(4),
        &["b4 c1", "b4\n\nc1", "0,1\n3,2", "(0, 1), (3, 2)", "0 1\n3 2"],
    );
    assert_all_read(
        "xQ../..../..../...x",
        options,
        &["xQ..\n....\n....\n...#", "X Q _ _\n_ _ _ _\n_ _ _ _\n_ _ _ X"],
    );
    assert_all_read(
        "xxxx/..../..../....",
        options,
        &["####\n....\n....\n....", "n = 4\nblocks = [[1,1],[1,2],[1,3],[1,4],]"],
    );
    assert_all_read(
        ".x../x.../x.../.x..",
        options,
        &["n = 4\nnumdiags = 2\ndiags = [[1, 1], [5, 0]]"],
    );
    assert_all_read(
        "..../..../..../....",
        options,
        &["4\n", "n = 4", "4\n****\n****\n****\n****", "4/4/4/4"],
    );
    let stars = "*...\n....\n..*.\n....";
    assert_all_read(
        "x.../..../..x./....",
        ReadOptions { blocked_symbol: Some('*'), ..options },
        &[stars],
    );
    assert_all_read(
        "Q.../..../..Q./....",
        ReadOptions { queen_symbol: Some('＊'), ..options },
        &[stars],
    );
    assert_all_read(
        ".xxx/xxxx/xx.x/xxxx",
        ReadOptions { blocked_symbol: Some('.'), ..options },
        &[stars],
    );
}

#[test]
fn a_size_as_people_write_it() {
    let options = ReadOptions::new().purpose(Purpose::Puzzle);
    for text in ["20000", "20,000", "20_000", "20 000", "2e4", "20000^1", "\n20000 x 20000\n"] {
        assert_eq!(read(text, options).unwrap().0, [Board::new(20_000).unwrap()], "{text}");
    }
    for text in ["1e10", "10^99", "5,000,000,000", "99999999999999999999"] {
        assert!(as_rows(text, options).contains("past the limit"), "{text}");
    }
    assert_eq!(read("5,100", options.size(200)).unwrap().0[0].queens(), [(5, 100).into()]);
}
