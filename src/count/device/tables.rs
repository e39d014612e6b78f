//! The tables of one colour that a task needs, and their cutting into strips.

use std::ops::Range;

use super::DeviceFault;
use super::opencl::{Buffer, Queue};
use super::quadrant::Quadrant;
use crate::count::geometry::Set;

/// A table has a row for each streamed class, and a column for each owner.
pub(super) struct Table {
    pub odd_rows: Set,
    /// The bundles to join. The columns of other owners stay zero.
    pub bundles: Vec<u32>,
    /// Where it starts in its buffer.
    pub start: usize,
}

pub(super) struct Tables {
    pub list: Vec<Table>,
    /// Each `Table` of `common.cl`.
    pub on_device: Buffer<[u64; 4]>,
    /// The streamed classes.
    pub classes: Buffer<u32>,
    /// Those of every table in turn.
    pub bundles: Buffer<u32>,
}

impl Tables {
    pub fn new(
        queue: &Queue,
        (streamed, classes): (Quadrant, &[Set]),
        list: Vec<Table>,
    ) -> Result<Self, DeviceFault> {
        let (mut bundles, mut fields) = (Vec::new(), Vec::new());
        for table in &list {
            let [start, first, count] =
                [table.start, bundles.len(), table.bundles.len()].map(|field| field as u64);
            fields.push([streamed.pack(table.odd_rows), start, first, count]);
            bundles.extend(&table.bundles);
        }
        let classes: Vec<u32> = classes.iter().map(|&class| class.into()).collect();
        Ok(Self {
            list,
            on_device: queue.upload(&fields)?,
            classes: queue.upload(&classes)?,
            bundles: queue.upload(&bundles)?,
        })
    }
}

/// Consecutive strips. They are numbered table by table, and a table's last may be short.
#[derive(Clone)]
pub(super) struct Strips {
    pub numbers: Range<usize>,
    /// The classes in a strip, and in a table.
    pub classes: usize,
    pub table_classes: usize,
}

impl Strips {
    /// All those of some tables.
    pub fn of(tables: Range<usize>, classes: usize, table_classes: usize) -> Self {
        let each = table_classes.div_ceil(classes);
        Self { numbers: tables.start * each..tables.end * each, classes, table_classes }
    }

    pub fn only(&self, numbers: Range<usize>) -> Self {
        Self { numbers, ..*self }
    }

    pub fn in_a_table(&self) -> usize {
        self.table_classes.div_ceil(self.classes)
    }

    /// The number of each table that they touch, and which of its classes.
    pub fn parts(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let (each, Range { start, end }) = (self.in_a_table(), self.numbers.clone());
        (start / each..end.div_ceil(each)).map(move |table| {
            let class = |strip: usize| {
                self.table_classes.min(strip.saturating_sub(table * each) * self.classes)
            };
            (table, class(start)..class(end))
        })
    }
}
