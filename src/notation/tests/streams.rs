//! Input that is longer than the sample, endless, or arrives a byte at a time.

use std::io::{self, Read};

use super::*;
use crate::effort::effort;
use crate::notation::tokens::passages::SAMPLE;

/// Repeats its text for ever.
struct Endless {
    text: &'static [u8],
    at: usize,
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for byte in buffer.iter_mut() {
            *byte = self.text[self.at % self.text.len()];
            self.at += 1;
        }
        Ok(buffer.len())
    }
}

struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

fn knights_walk(size: u32) -> Vec<u32> {
    (0..size).map(|row| 2 * row % size).collect()
}

#[test]
fn a_board_longer_than_the_sample_reads_back() {
    let cases = [
        (Format::Row, 50_003),
        (Format::Pairs, 20_003),
        (Format::Squares, 33_001),
        (Format::Fen, 27_001),
        (Format::Leetcode, 553),
        (Format::Matrix, 377),
    ];
    for (format, size) in cases.into_iter().take(effort(1, 6)) {
        let board = Board::from_columns(&knights_walk(size)).unwrap();
        let text = Writer::new(format).base(Base::One).to_text(&board).unwrap();
        assert!(text.len() > SAMPLE, "{format}");
        let read_back = read_board(&text).unwrap_or_else(|error| panic!("{format}: {error}"));
        assert!(read_back == board, "{format}");
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_long_row_is_passed_on_and_not_held() {
    let columns = knights_walk(100_003);
    let text: String = columns.iter().map(|column| format!("{}, ", column + 1)).collect();
    let mut seen = Vec::new();
    let found = ReadOptions::new()
        .read(text.as_bytes())
        .next_streaming(|numbers| seen.extend_from_slice(numbers));
    assert_eq!(
        found.unwrap().unwrap(),
        Streamed::Passed { line: 1, size: 100_003, base: Base::One }
    );
    assert!(seen.into_iter().eq(columns.into_iter().map(|column| i64::from(column) + 1)));
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn endless_boards_on_one_line_come_one_by_one() {
    for text in ["[1, 3, 0, 2], ", "[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],"] {
        let reader = ReadOptions::new().read(Endless { text: text.as_bytes(), at: 0 });
        let first = Board::from_columns(&[1, 3, 0, 2]).unwrap();
        assert!(
            reader.take(3 * SAMPLE / 2 / text.len()).all(|entry| entry.unwrap().board == first)
        );
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn endless_text_with_no_board_is_refused() {
    for text in ["z", "\n", "\0"] {
        let entries: Vec<_> =
            ReadOptions::new().read(Endless { text: text.as_bytes(), at: 0 }).take(2).collect();
        assert!(matches!(entries[..], [Err(_)]), "{text:?}");
    }
    let error =
        ReadOptions::new().size(8).read(Endless { text: b"1 2 ", at: 0 }).first().unwrap_err();
    assert!(error.to_string().contains("more columns"), "{error}");
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_long_row_of_zeros_is_no_matrix() {
    for size in [31_000, 200_000] {
        assert_eq!(read_board(&"0 ".repeat(size)).unwrap().columns(), Some(vec![0; size]));
    }
}

#[test]
fn characters_and_line_ends_may_be_split_between_reads() {
    let text = "\u{feff}·♛··\r\n···♛\r\n♛···\r\n··♛·\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let entry = ReadOptions::new().read(Trickle(bytes)).single().unwrap();
        assert_eq!(entry.board.columns(), Some(vec![1, 3, 0, 2]));
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_sample_of_short_lines_is_short() {
    let mut input = Endless { text: b"y\n", at: 0 };
    assert!(ReadOptions::new().read(&mut input).first().is_err());
    assert!(input.at < SAMPLE * 3 / 4, "read {} bytes", input.at);
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_fault_beside_a_long_row_does_not_cut_it_in_two() {
    let text = format!("[1 2 3] [{}]", "7 ".repeat(100_000));
    let sizes =
        ReadOptions::new().read(text.as_bytes()).map(|entry| Some(entry.ok()?.board.size()));
    assert!(sizes.eq([None, Some(100_000)]));
}

#[test]
fn a_long_line_of_squares_is_cut_between_two() {
    let board = Board::from_columns(&knights_walk(8_003)).unwrap();
    for (inside, between) in [(": ", ", "), (",", " ")] {
        let squares = board.queens().iter().map(|it| format!("{}{inside}{}", it.row, it.column));
        assert!(read_board(&Vec::from_iter(squares).join(between)).unwrap() == board, "{inside}");
    }
}
