//! What one thread holds while it works on a stage, whichever kernel it runs on.

use super::cells::Square;
use super::layout::Layout;
use super::multiply::{Multiplier, UNITS};
use crate::count::geometry::{Quadrant, Quadrants, Set};
use crate::count::halves::{ByColour, BySide};
use crate::count::join::{Contents, Joiner, Pool, Portion, Shelf, Stopped, Strip};
use crate::count::kernel::{Kernel, Lanes, Line, WithLanes};
use crate::count::system::on_large_pages;
use crate::settings::Stop;

pub(in crate::count) struct Worker {
    pub(super) kind: Kernel,
    pub(super) kernel: Box<dyn Work>,
    /// The places for tables of tallies: black's, and then white's.
    pub(super) tables: Vec<Line>,
    pub(super) shelf: Shelf,
}

/// The methods of [`Joiner`] and [`Multiplier`], which alone are compiled for each kernel.
pub(super) trait Work {
    fn count(&mut self, of: (&Quadrant, Portion), rows: Set, classes: &[Set]) -> usize;

    fn slice(
        &mut self,
        quadrant: &Quadrant,
        contents: &Contents,
        stop: Stop<'_>,
    ) -> Result<Option<Pool>, Stopped>;

    fn join(
        &mut self,
        strip: &Strip<'_>,
        slabs: (&mut [Line], &mut Shelf),
        stop: Stop<'_>,
    ) -> Result<(), Stopped>;

    fn recount(
        &mut self,
        of: (&Quadrants, Portion),
        rows: BySide<Set>,
        classes: BySide<Set>,
    ) -> u64;

    fn multiply(
        &mut self,
        square: &Square,
        tables: &[Line],
        starts: &ByColour<[usize; UNITS]>,
    ) -> Option<[u64; UNITS]>;
}

impl<L: Lanes> Work for (Joiner<L>, Multiplier) {
    fn count(&mut self, of: (&Quadrant, Portion), rows: Set, classes: &[Set]) -> usize {
        self.0.count(of, rows, classes)
    }

    fn slice(
        &mut self,
        quadrant: &Quadrant,
        contents: &Contents,
        stop: Stop<'_>,
    ) -> Result<Option<Pool>, Stopped> {
        self.0.slice(quadrant, contents, stop)
    }

    fn join(
        &mut self,
        strip: &Strip<'_>,
        slabs: (&mut [Line], &mut Shelf),
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        self.0.join(strip, slabs, stop)
    }

    fn recount(
        &mut self,
        of: (&Quadrants, Portion),
        rows: BySide<Set>,
        classes: BySide<Set>,
    ) -> u64 {
        self.0.recount(of, rows, classes)
    }

    fn multiply(
        &mut self,
        square: &Square,
        tables: &[Line],
        starts: &ByColour<[usize; UNITS]>,
    ) -> Option<[u64; UNITS]> {
        self.1.multiply(self.0.lanes, square, tables, starts)
    }
}

impl Worker {
    /// The processor must have the kernel.
    pub fn new(kind: Kernel) -> Self {
        struct New;
        impl WithLanes for New {
            type Output = Box<dyn Work>;

            fn call<L: Lanes>(self, lanes: L) -> Self::Output {
                Box::new((Joiner::new(lanes), Multiplier::default()))
            }
        }
        let kernel = kind.with(New).expect("the kernel is available");
        Self { kind, kernel, tables: Vec::new(), shelf: Shelf::default() }
    }

    /// Frees the buffers that a stage made it take.
    pub fn shed(&mut self, kernel: Kernel) {
        *self = Self { shelf: std::mem::take(&mut self.shelf), ..Self::new(kernel) };
    }

    /// Gets the memory for a layout's tables, unless it has it.
    pub fn touch(&mut self, layout: &Layout<'_>) {
        if self.tables.capacity() < layout.table_lines() {
            self.tables = on_large_pages(layout.table_lines());
        }
        self.tables.resize(layout.table_lines(), Line::ZERO);
    }
}
