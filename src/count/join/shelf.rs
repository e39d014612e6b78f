//! Streamed classes that one tile has listed, kept for the next. On a small board, listing them
//! again would be a sixth of the work.

use std::collections::HashMap;

use super::portion::Portion;
use crate::count::geometry::Set;
use crate::count::halves::Colour;
use crate::count::system::on_large_pages;

/// With more columns than this, too small a share of the classes would fit.
const MOST_COLUMNS: usize = 10;

/// A colour, a set of odd rows, and a portion of the placements on them.
type Key = (Colour, Set, Portion);

/// It serves one plan, and never grows past the room that its first use gives it.
#[derive(Default)]
pub(in crate::count) struct Shelf {
    /// Entries, and indexes with a word for each class: where its entries start and end, or else 0.
    words: Vec<u64>,
    /// Where the index of each key starts.
    indexes: HashMap<Key, usize>,
}

/// The part of a shelf for one key.
pub(super) struct Drawer<'a> {
    words: &'a mut Vec<u64>,
    index: Option<usize>,
}

impl Shelf {
    pub(super) fn drawer(&mut self, key: Key, columns: usize, room: usize) -> Drawer<'_> {
        let Self { words, indexes } = self;
        if columns <= MOST_COLUMNS && !indexes.contains_key(&key) {
            if words.capacity() == 0 {
                *words = on_large_pages(room.min(u32::MAX as usize));
            }
            if words.len() + (1 << columns) <= words.capacity() {
                indexes.insert(key, words.len());
                words.resize(words.len() + (1 << columns), 0);
            }
        }
        Drawer { index: indexes.get(&key).copied(), words }
    }
}

impl Drawer<'_> {
    #[inline(always)]
    pub fn get(&self, class: Set) -> Option<&[u64]> {
        let span = self.words[self.index? + usize::from(class)];
        (span != 0).then(|| &self.words[(span >> 32) as usize..span as u32 as usize])
    }

    /// Keeps a class if there is room.
    pub fn offer(&mut self, class: Set, entries: &[u64]) {
        let (start, end) = (self.words.len(), self.words.len() + entries.len());
        if let Some(index) = self.index.filter(|_| end <= self.words.capacity()) {
            self.words[index + usize::from(class)] = (start as u64) << 32 | end as u64;
            self.words.extend_from_slice(entries);
        }
    }
}
