//! Squares written as in chess: `d8` or `Qd8`.

use super::lists::{Found, List, Spelling};
use super::survey::{Claim, Sample};
use crate::notation::chess::Name;
use crate::notation::draft::Body;
use crate::notation::tokens::{is_letter, numbers};
use crate::notation::{Format, words};

pub(super) fn survey(sample: &Sample) -> Option<Claim> {
    let mut weight = 0;
    for passage in sample.passages {
        let Some(names) = Name::find(&passage.text) else {
            weight = weight.max(1);
            continue;
        };
        let files = sample.options.size.unwrap_or(0).max(26).max(if passage.is_cut {
            u32::MAX
        } else {
            names.len() as u32
        });
        // `q1,q2,q3,q4` heads a table.
        let is_heading = names.len() > 2
            && names
                .iter()
                .all(|(name, _)| name.file == names[0].0.file && name.file as usize >= names.len());
        let likely = names.iter().filter(|(name, _)| name.without_piece(files).file < files);
        let length = likely.map(|(_, range)| range.len()).sum::<usize>();
        weight += if is_heading && sample.passages.len() > 1 { 0 } else { length };
    }
    Claim::new(weight, Format::Squares, List::<Name>::new(sample.options))
}

fn has_word(gap: &str) -> bool {
    gap.split(|c| !is_letter(c)).any(|word| !["", "and", "和"].contains(&word))
}

impl Spelling for Name {
    fn find(text: &str) -> Found<Self> {
        // The command that ran the program, as in `python3 lab2/q8.py`.
        if words::is_banner(text)
            || [":\\", "./", ".py", ".java", ".exe", ".c", ".js"]
                .iter()
                .any(|mark| text.contains(mark))
        {
            return Some(Vec::new());
        }
        let (mut names, mut is_garbled, mut has_other) = (Vec::new(), false, false);
        for number in numbers(text) {
            let before = number.gap.trim_end_matches(|c: char| c.is_ascii_alphabetic());
            let range = number.start - (number.gap.len() - before.len())..number.end();
            let is_label = text[range.end..].trim_start().starts_with([':', '=']);
            let is_size = has_other && matches!(number.gap, "x" | "X");
            match Name::parse(&text[range.clone()])
                .filter(|name| name.rank > 0 && !is_label && !is_size)
            {
                Some(name) => {
                    is_garbled |= !names.is_empty() && (has_other || has_word(before));
                    has_other = false;
                    names.push((name, range));
                }
                // A move's number, as in `2. Qb4`.
                None => has_other = !is_label && !text[range.end..].starts_with('.'),
            }
        }
        if let [(_, range)] = &names[..] {
            // One name among words is a square only in a line such as `Queen at d8`.
            let others = [&text[..range.start], &text[range.end..]].concat().to_lowercase();
            let mut words = others.split(|c| !is_letter(c));
            let known = ["", "q", "queen", "at", "on", "place", "placed", "solution", "皇后"];
            if !words.all(|word| known.contains(&word)) {
                names.clear();
            }
        }
        match is_garbled {
            true => (names.len() < 3).then(Vec::new),
            false => Some(names),
        }
    }

    fn order(self) -> i64 {
        self.file.into()
    }

    fn body(squares: Vec<Self>) -> Body {
        Body::Names(squares)
    }
}
