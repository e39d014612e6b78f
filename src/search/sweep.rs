//! The inner loop: one job's subtree, searched a batch of nodes at a time.
//!
//! A recursive search spends most of its time on mispredicted branches. Here each level holds a
//! batch of nodes in order. One loop lists their moves, and another makes each child and keeps it
//! if every row and column still has an open square; neither branches on what it finds. Going
//! deeper before taking the next batch keeps the solutions in order and the memory small.

use std::ops::{BitAnd, BitOr};

use super::jobs::Order;
use super::rules::{Position, Rules, SIDE, bits};

/// Batches to a step: a few hundred microseconds.
const BATCHES_PER_STEP: u32 = 256;

/// A search of one job after another, which reuses its memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Sweep {
    /// The job's free rows in the order of filling, and its free columns.
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// The column in each row of the latest solution.
    solution: [u8; SIDE],
    narrow: Levels<u16, 16, 256>,
    wide: Levels<u32, SIDE, 128>,
}

impl Sweep {
    /// Starts on the subtree below `top`.
    pub fn start(&mut self, rules: &Rules, top: &Position, order: Order) {
        self.rows = order.rows(top);
        self.columns = bits(top.columns).collect();
        debug_assert_eq!(self.rows.len(), self.columns.len());
        self.solution = top.open.map(|open| open.trailing_zeros() as u8);
        if self.is_narrow() {
            self.narrow.start(rules, top, &self.rows);
        } else {
            self.wide.start(rules, top, &self.rows);
        }
    }

    /// Searches for a moment, and gives the number of solutions found, or `None` at the end.
    pub fn step(&mut self) -> Option<usize> {
        if self.is_narrow() { self.narrow.step() } else { self.wide.step() }
    }

    /// The column in each row of one of the solutions that the last step found.
    pub fn solution(&mut self, index: usize) -> &[u8; SIDE] {
        let narrow = self.is_narrow();
        for (lane, &row) in self.rows.iter().enumerate() {
            let queen = if narrow {
                self.narrow.found(index)[lane].into()
            } else {
                self.wide.found(index)[lane]
            };
            debug_assert!(queen.is_power_of_two(), "a filled row keeps only its queen");
            self.solution[row] = self.columns[queen.trailing_zeros() as usize] as u8;
        }
        &self.solution
    }

    fn is_narrow(&self) -> bool {
        self.rows.len() <= 16
    }
}

/// The open columns of one row. Half the width is twice the speed.
trait Lane: Copy + Default + Eq + Into<u32> + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn low_bits(mask: u32) -> Self;
}

impl Lane for u16 {
    fn low_bits(mask: u32) -> Self {
        mask as u16
    }
}

impl Lane for u32 {
    fn low_bits(mask: u32) -> Self {
        mask
    }
}

/// A node is a lane for each free row of the job, with its free columns packed together. A filled
/// row keeps its queen's bit, and spare lane i holds bit i, as if it were filled too.
///
/// `W` and `BATCH` are powers of two, so that `%` is a cheap way to spare a bounds check.
#[derive(Clone, Debug, Default)]
struct Levels<L, const W: usize, const BATCH: usize> {
    /// For each row and column, what a queen there spares.
    spared: Vec<[[L; W]; W]>,
    /// Level d holds nodes with d rows filled.
    levels: Vec<Level<L, W, BATCH>>,
    /// The levels from this one down are used up.
    depth: usize,
}

#[derive(Clone, Debug)]
struct Level<L, const W: usize, const BATCH: usize> {
    nodes: Box<[[L; W]; BATCH]>,
    next: usize,
    end: usize,
}

impl<L: Lane, const W: usize, const BATCH: usize> Levels<L, W, BATCH> {
    fn start(&mut self, rules: &Rules, top: &Position, rows: &[usize]) {
        const { assert!(W.is_power_of_two() && BATCH.is_power_of_two() && BATCH <= 256) };
        debug_assert!(rows.len() <= W);
        let packer = Packer::new(top.columns);
        let spare: [L; W] = std::array::from_fn(|lane| L::low_bits(1 << lane));
        let pack = |squares: &[u32; SIDE]| {
            let mut node = spare;
            for (lane, &row) in node.iter_mut().zip(rows) {
                *lane = L::low_bits(packer.pack(squares[row]));
            }
            node
        };
        self.spared.resize(rows.len(), [spare; W]);
        for (spared, &row) in self.spared.iter_mut().zip(rows) {
            for (spared, column) in spared.iter_mut().zip(bits(top.columns)) {
                *spared = pack(rules.spared(row, column));
            }
        }
        while self.levels.len() <= rows.len() {
            self.levels.push(Level { nodes: Box::new([spare; BATCH]), next: 0, end: 0 });
        }
        let root = &mut self.levels[0];
        (root.nodes[0], root.next, root.end) = (pack(&top.open), 0, 1);
        self.depth = 1;
    }

    fn step(&mut self) -> Option<usize> {
        for _ in 0..BATCHES_PER_STEP {
            let row = self.depth.checked_sub(1)?;
            let (upper, lower) = self.levels.split_at_mut(self.depth);
            let level = &mut upper[row];
            if level.next == level.end {
                self.depth -= 1;
            } else if row == self.spared.len() {
                level.next = level.end;
                return Some(level.end);
            } else {
                level.expand(row, &self.spared[row], &mut lower[0]);
                self.depth += 1;
            }
        }
        Some(0)
    }

    fn found(&self, index: usize) -> &[L; W] {
        &self.levels[self.spared.len()].nodes[index]
    }
}

impl<L: Lane, const W: usize, const BATCH: usize> Level<L, W, BATCH> {
    /// Fills `below` with the living children of the next nodes.
    #[inline(never)]
    fn expand(&mut self, row: usize, spared: &[[L; W]; W], below: &mut Self) {
        let (nodes, children) = (&*self.nodes, &mut *below.nodes);
        // A move is its parent's place in the high byte, and its column in the low one.
        let mut moves = [0u16; BATCH];
        let (mut listed, mut parent) = (0, self.next);
        while parent < self.end && listed < BATCH - W {
            let mut open: u32 = nodes[parent % BATCH][row % W].into();
            // Most rows have few open squares: write that many moves, and count the real ones.
            loop {
                for _ in 0..3 {
                    moves[listed % BATCH] = (parent << 8) as u16 | open.trailing_zeros() as u16;
                    listed += usize::from(open != 0);
                    open &= open.wrapping_sub(1);
                }
                if open == 0 {
                    break;
                }
            }
            parent += 1;
        }
        debug_assert!(listed < BATCH, "the last node's moves had room");
        let mut kept = 0;
        for &step in &moves[..listed] {
            let (node, spared) = (&nodes[usize::from(step >> 8)], &spared[usize::from(step) % W]);
            let child: [L; W] = std::array::from_fn(|lane| node[lane] & spared[lane]);
            let empty_row = child.iter().fold(false, |empty, &lane| empty | (lane == L::default()));
            let columns = child.iter().fold(L::default(), |columns, &lane| columns | lane);
            children[kept % BATCH] = child;
            kept += usize::from(!empty_row & (columns == L::low_bits(!0)));
        }
        (self.next, below.next, below.end) = (parent, 0, kept);
    }
}

/// Squeezes the columns that are taken out of a mask, a byte at a time.
struct Packer([[u32; 256]; 4]);

impl Packer {
    fn new(columns: u32) -> Self {
        let mut tables = [[0; 256]; 4];
        for (byte, table) in tables.iter_mut().enumerate() {
            for bit in 0..8 {
                let column = 1 << (8 * byte + bit);
                let packed =
                    u32::from(columns & column != 0) << (columns & (column - 1)).count_ones();
                for lower in 0..1 << bit {
                    table[1 << bit | lower] = table[lower] | packed;
                }
            }
        }
        Self(tables)
    }

    fn pack(&self, mask: u32) -> u32 {
        let parts = self.0.iter().zip(mask.to_le_bytes());
        parts.fold(0, |packed, (table, byte)| packed | table[usize::from(byte)])
    }
}
