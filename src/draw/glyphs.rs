//! The queen, the digits and the letters as SVG paths, so that a picture needs no font.

/// A queen on a square 100 wide. It takes its fill from its user, and its trim from `color`.
pub(super) const QUEEN: &str = concat!(
    r#"<path d="M29 66 16 33Q27 45 33.5 51L32 23Q39 38 44.5 48L50 19 55.5 48Q61 38 68 23"#,
    r#"L66.5 51Q73 45 84 33L71 66Q69 71 71 75 77 79 77 85 50 90 23 85 23 79 29 75 31 71 29 66Z""#,
    r#" stroke-width="2.5"/>"#,
    r#"<path d="M15.5 31h.01M31.5 21h.01M50 17h.01M68.5 21h.01M84.5 31h.01""#,
    r#" stroke-width="11"/>"#,
    r#"<path d="M32.5 66Q50 61.5 67.5 66M32 76Q50 71.5 68 76" fill="none""#,
    r#" stroke="currentColor" stroke-width="2.6"/>"#,
);

/// From a character's top to its baseline. Each is drawn 6 wide, in one weight of stroke.
pub(super) const HEIGHT: f64 = 10.0;
pub(super) const WIDTH: f64 = 6.0;
/// From one character to the next.
pub(super) const ADVANCE: f64 = 8.6;

/// A round letter: the bowl that they share, and its own strokes.
macro_rules! bowl {
    ($strokes:literal) => {
        concat!("M6 6.5A3 3.5 0 0 0 0 6.5 3 3.5 0 0 0 6 6.5", $strokes)
    };
}

const DIGITS: [&str; 10] = [
    "M3 0C1 0 0 2 0 5S1 10 3 10 6 8 6 5 5 0 3 0Z",
    "M1.2 2 3.8 0V10",
    "M.2 2.4C.4.9 1.5 0 3 0S5.7 1.1 5.7 2.7C5.7 5.2 2.5 6.8.1 10H6",
    "M.4 1.6C.9.6 1.8 0 3 0 4.5 0 5.5 1 5.5 2.3S4.4 4.7 2.6 4.7\
     C4.7 4.7 5.9 5.7 5.9 7.3S4.7 10 3 10C1.6 10 .6 9.4.1 8.2",
    "M4.6 10V0L0 7H6.2",
    "M5.4 0H1L.5 4.5C1.2 3.9 2 3.6 3 3.6 4.8 3.6 5.9 4.9 5.9 6.8\
     S4.7 10 2.9 10C1.6 10 .7 9.4.1 8.4",
    "M4.2 0C2 1.8 0 4.4 0 7A3 3 0 0 0 6 7 3 3 0 0 0 0 7",
    "M0 0H6L2 10",
    "M3 4.6A2.5 2.3 0 0 1 3 0 2.5 2.3 0 0 1 3 4.6 2.9 2.7 0 0 0 3 10 \
     2.9 2.7 0 0 0 3 4.6",
    "M1.8 10C4 8.2 6 5.6 6 3A3 3 0 0 0 0 3 3 3 0 0 0 6 3",
];

const LETTERS: [&str; 26] = [
    bowl!("M6 3V10"),
    bowl!("M0 0V10"),
    "M5.6 4.2A3.1 3.5 0 1 0 5.6 8.8",
    bowl!("M6 0V10"),
    "M0 6.4H6A3 3.5 0 1 0 5.4 8.6",
    "M5.4.2C3.6-.4 2.6.4 2.6 2V10M.8 3.4H5",
    bowl!("M6 3V10.2C6 13.6 1.8 13.8.6 12.2"),
    "M.3 0V10M.3 6C.3 2 5.7 2 5.7 5.8V10",
    "M3 3.4V10M3 .3V.5",
    "M3.8 3.4V11Q3.8 13.4 1.4 13M3.8.3V.5",
    "M.6 0V10M5.2 3 .6 7.4M2.5 5.8 5.6 10",
    "M2.6 0V8.4Q2.6 10 4.2 10",
    "M-.4 3V10M-.4 5.4C-.4 2.2 3 2.2 3 5.2V10M3 5.4C3 2.2 6.4 2.2 6.4 5.2V10",
    "M.3 3V10M.3 6C.3 2 5.7 2 5.7 5.8V10",
    bowl!("Z"),
    bowl!("M0 3V13"),
    bowl!("M6 3V13"),
    "M1.4 3V10M1.4 6.4Q1.8 2.8 5.2 3.1",
    "M5.2 4C4 2.4.8 2.8.8 4.7.8 7 5.4 5.9 5.4 8.2 5.4 10.3 1.8 10.6.5 8.8",
    "M2.6.8V8.2Q2.6 10.4 5.2 9.9M.8 3.2H5",
    "M5.7 3V10M5.7 7C5.7 11 .3 11 .3 7.2V3",
    "M.2 3 3 10 5.8 3",
    "M-.7 3 1.1 10 3 4 4.9 10 6.7 3",
    "M.4 3 5.6 10M5.6 3 .4 10",
    "M.2 3 3 10M5.8 3 2.4 11.8Q1.9 13.1.6 13",
    "M.6 3H5.5L.4 10H5.6",
];

/// The strokes of a digit or a small letter.
pub(super) fn strokes(character: u8) -> &'static str {
    match character {
        b'0'..=b'9' => DIGITS[usize::from(character - b'0')],
        b'a'..=b'z' => LETTERS[usize::from(character - b'a')],
        _ => "",
    }
}
