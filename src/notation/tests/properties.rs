//! Whatever is written reads back the same, and no input causes a panic.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::draw::{Coordinates, Text};
use crate::effort::effort;

fn full_boards() -> impl Strategy<Value = Board> {
    let size = prop_oneof![4 => 1..13u32, 1 => 13..40u32];
    let columns = size.prop_flat_map(|size| {
        let shuffled = Just((0..size).collect::<Vec<_>>()).prop_shuffle();
        prop_oneof![shuffled, prop::collection::vec(0..size, size as usize)]
    });
    columns.prop_map(|columns| Board::from_columns(&columns).unwrap())
}

fn puzzles() -> impl Strategy<Value = Board> {
    (1..18u32).prop_flat_map(|size| {
        let squares = |most: u32| prop::collection::vec((0..size, 0..size), 0..=most as usize);
        (squares(size), prop_oneof![squares(0), squares(size * size)]).prop_map(
            move |(queens, mut blocked)| {
                blocked.retain(|square| !queens.contains(square));
                Board::new(size)
                    .unwrap()
                    .with_queens(queens)
                    .unwrap()
                    .with_blocked(blocked)
                    .unwrap()
            },
        )
    })
}

fn writers() -> impl Iterator<Item = (Writer, Base)> {
    let with_bases =
        |&format| [Base::Zero, Base::One].map(|base| (Writer::new(format).base(base), base));
    Format::ALL.iter().flat_map(with_bases)
}

/// Text made of the things that boards are made of.
fn board_like_text() -> impl Strategy<Value = String> {
    let parts = [
        "0",
        "1",
        "2",
        "3",
        "-1",
        "99999999999999999999",
        "1.0",
        " ",
        " ",
        "\n",
        "\n",
        "\r",
        ",",
        "[",
        "]",
        "(",
        ")",
        "|",
        "\"",
        "Q",
        ".",
        "x",
        "*",
        "/",
        ":",
        "a",
        "e+",
        "-",
        "letting n = ",
        "diags = ",
        "init = ",
        "$",
        "皇",
        "♛",
        "\x1b[",
        "np.int64(",
    ];
    prop::collection::vec(prop::sample::select(parts.to_vec()), 0..40)
        .prop_map(|parts| parts.concat())
}

#[test]
fn a_drawing_whose_letters_go_past_z_reads_back() {
    for (size, width) in [(26, 102), (27, 102), (28, 102), (28, 70), (60, 200)] {
        let board = Board::from_columns(&Vec::from_iter(0..size)).unwrap();
        let text = Text::new(&board).coordinates(Coordinates::Chess).width(width).to_string();
        assert_eq!(read_board(&text).map_err(|error| error.to_string()), Ok(board), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: effort(6, 96), rng_seed: RngSeed::Fixed(4), failure_persistence: None, max_shrink_iters: 40, ..ProptestConfig::default() })]

    #[test]
    fn full_boards_read_back(board in full_boards(), copies in 1..4usize) {
        let columns = board.columns().unwrap();
        for (writer, base) in writers().filter(|(writer, _)| writer.check_size(board.size()).is_ok()) {
            let text = writer.to_text(&board).unwrap();
            let mut fast = Vec::new();
            writer.push_columns(&columns, &mut fast);
            prop_assert_eq!(text.as_bytes(), fast);

            // Only the last column shows that the numbers count from 1, and lines of zeros and
            // ones can be a matrix.
            let numbers = board.size() > 1 && matches!(writer.format(), Format::Row | Format::Digits);
            let base = (base == Base::One && !columns.contains(&(board.size() - 1))).then_some(base);
            let format = (numbers && copies > 1 && columns.iter().all(|&column| column < 2)).then_some(writer.format());
            let options = ReadOptions { base, format, ..ReadOptions::new() };
            let text = vec![text; copies].join(writer.format().separator());
            let boards = read(&text, options).map(|(boards, _)| boards).map_err(|error| error.to_string());
            prop_assert_eq!(boards, Ok(vec![board.clone(); copies]), "{}", text);
        }
    }

    #[test]
    fn puzzles_read_back_or_are_refused(board in puzzles()) {
        for (writer, base) in writers() {
            let Ok(text) = writer.to_text(&board) else { continue };
            let is_list = matches!(writer.format(), Format::Pairs | Format::Squares);
            for purpose in [Purpose::Any, Purpose::Puzzle] {
                let options = ReadOptions { purpose, base: (writer.format() != Format::Matrix).then_some(base), size: is_list.then_some(board.size()), ..ReadOptions::new() };
                let is_a_size = purpose == Purpose::Puzzle && text.trim().parse::<u64>().is_ok();
                let boards = read(&text, options).map(|(boards, _)| boards).map_err(|error| error.to_string());
                prop_assert!(is_a_size || boards == Ok(vec![board.clone()]), "{}\n{:?}", text, boards);
            }
        }
    }

    #[test]
    fn drawings_for_a_terminal_read_back(board in full_boards(), colour: bool, width in 45..150usize) {
        let text = Text::new(&board).coordinates(Coordinates::Chess).attacks(true).colour(colour).width(width).to_string();
        prop_assert_eq!(read_board(&text).map_err(|error| error.to_string()), Ok(board), "{}", text);
    }

    #[test]
    fn arbitrary_bytes_cause_no_panic(bytes in prop::collection::vec(1..=255u8, 0..200)) {
        prop_assert!(ReadOptions::new().read(&bytes[..]).count() <= bytes.len());
    }

    #[test]
    fn board_like_text_causes_no_panic(texts in prop::collection::vec(board_like_text(), 8), size in prop::option::of(0..5u32)) {
        for text in texts {
            let text = &layouts::prepared(text.as_bytes(), &ReadOptions::new());
            for layout in layouts::Layout::proposed(text, size.unwrap_or(5).max(1), &ReadOptions::new()) {
                let found = layout.read(text, size.unwrap_or(5).max(1), &ReadOptions::new());
                prop_assert!(found.is_sorted_by(|one, next| one.span.end <= next.span.start));
            }
            for options in [ReadOptions::new(), ReadOptions::new().purpose(Purpose::Puzzle)] {
                for entry in options.size(size).read(text.as_bytes()).flatten() {
                    prop_assert!(size.is_none_or(|size| size == entry.board.size()));
                }
            }
        }
    }
}

#[test]
fn the_first_solution_in_every_format() {
    let board = Board::from_columns(&[1, 3, 0, 2]).unwrap();
    let texts: Vec<_> =
        Format::ALL.iter().map(|&format| Writer::new(format).to_text(&board).unwrap()).collect();
    assert_eq!(
        texts[..8],
        [
            "1 3 0 2\n",
            "1302\n",
            "[[0, 1], [1, 3], [2, 0], [3, 2]]\n",
            "a2 b4 c1 d3\n",
            "1Q2/3Q/Q3/2Q1\n",
            "[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]\n",
            ".Q..\n...Q\nQ...\n..Q.\n",
            "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
        ]
    );
}

#[test]
fn a_format_that_cannot_hold_a_board_says_so() {
    let digits = Writer::new(Format::Digits);
    assert!(digits.check_size(10).is_ok());
    assert!(digits.base(Base::One).check_size(10).is_err());
    assert!(Writer::new(Format::Grid).check_size(MAX_GRID_SIZE + 1).is_err());
    let puzzle = Board::new(4).unwrap().with_blocked([(0, 0)]).unwrap();
    let holders =
        Format::ALL.iter().filter(|&&format| Writer::new(format).to_text(&puzzle).is_ok());
    assert!(holders.eq(&[Format::Leetcode, Format::Grid, Format::Board]));
}
