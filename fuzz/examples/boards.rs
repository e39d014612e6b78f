//! Any text, to the strict reader and to the judge. A board is never read back as another.

#![no_main]

use queens::Language;
use queens::lesson::Diagnoser;
use queens::notation::{Format, Purpose, ReadOptions, Writer};

/// A few bytes can name a board whose grid takes gigabytes.
const MOST_WRITTEN: u32 = 40;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for purpose in [Purpose::default(), Purpose::Puzzle] {
        let options = ReadOptions::new().purpose(purpose);
        for entry in options.read(text).take(20).flatten() {
            if entry.board.size() <= MOST_WRITTEN
                && let Ok(grid) = Writer::new(Format::Grid).to_text(&entry.board)
                && let Ok(again) = options.read(grid.as_bytes()).single()
            {
                assert_eq!(again.board.queens(), entry.board.queens(), "{grid}");
            }
        }
    }
    ReadOptions::new().explain(text);
    // The judge tries every layout, and would take nearly all the time.
    if text.len().is_multiple_of(8)
        && let Ok(diagnosis) = Diagnoser::output(4 + text.len() as u32 % 3, text).verdict()
    {
        assert!(!diagnosis.reason(Language::English).is_empty());
    }
});
