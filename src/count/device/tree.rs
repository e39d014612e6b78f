//! The tree of diagonals that groups sliced placements, grown on random ones.
//!
//! The placements at a node all use its diagonal and those of its ancestors, so a streamed
//! placement that uses any of those need not meet them.

use std::collections::VecDeque;

/// A node judges its diagonals by at most this many streamed placements.
const MOST_STREAMED: usize = 4000;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub parent: usize,
    first_child: usize,
    children: usize,
    pub diagonal: usize,
    /// About what share of the streamed placements its list keeps.
    pub kept: f64,
}

pub(super) struct Tree {
    /// Level by level, from the root.
    pub nodes: Vec<Node>,
}

impl Tree {
    /// Grows it until no further node would take `least` of the `sliced` placements.
    pub fn grow(sliced: &[u64], streamed: &[u64], least: usize) -> Self {
        let root = Node { parent: 0, first_child: 0, children: 0, diagonal: 0, kept: 1.0 };
        let mut tree = Self { nodes: vec![root] };
        let mut waiting = VecDeque::from([(sliced.to_vec(), streamed.to_vec())]);
        let mut node = 0;
        while let Some((sliced, streamed)) = waiting.pop_front() {
            tree.split(node, (sliced, &streamed), least.max(1), &mut waiting);
            node += 1;
        }
        tree
    }

    /// Gives a node children, which in turn take those of its placements that use one more diagonal.
    /// Each has the diagonal that rules out the most pairs.
    fn split(
        &mut self,
        parent: usize,
        (mut sliced, streamed): (Vec<u64>, &[u64]),
        least: usize,
        waiting: &mut VecDeque<(Vec<u64>, Vec<u64>)>,
    ) {
        let (mut takers, crossers) = (users(&sliced), users(streamed));
        self.nodes[parent].first_child = self.nodes.len();
        while let Some(diagonal) = (0..64)
            .filter(|&diagonal| takers[diagonal] >= least && crossers[diagonal] > 0)
            .max_by_key(|&diagonal| takers[diagonal] * crossers[diagonal])
        {
            let uses = |placement: u64| placement >> diagonal & 1 == 1;
            let taken: Vec<u64> = sliced.extract_if(.., |&mut placement| uses(placement)).collect();
            for (left, gone) in takers.iter_mut().zip(users(&taken)) {
                *left -= gone;
            }
            let avoiders = streamed.iter().copied().filter(|&placement| !uses(placement));
            waiting.push_back((taken, avoiders.take(MOST_STREAMED).collect()));
            let share = 1.0 - crossers[diagonal] as f64 / (streamed.len() + 1) as f64;
            let kept = self.nodes[parent].kept * share;
            self.nodes.push(Node { parent, first_child: 0, children: 0, diagonal, kept });
            self.nodes[parent].children += 1;
        }
    }

    /// How many times as long as the plain list all the nodes' lists are together.
    pub fn growth(&self) -> f64 {
        self.nodes.iter().map(|node| node.kept).sum()
    }

    /// Each `Node` of `common.cl`.
    pub fn for_device(&self) -> Vec<[u32; 5]> {
        let mut pasts = vec![0; self.nodes.len()];
        let fields = self.nodes.iter().enumerate().map(|(index, node)| {
            let parent = &self.nodes[node.parent];
            let has_sibling = index > 0 && index + 1 < parent.first_child + parent.children;
            pasts[index] = if has_sibling { index + 1 } else { pasts[node.parent] };
            let next = if node.children > 0 { node.first_child } else { pasts[index] };
            let kept = (node.kept * f64::from(u32::MAX)) as usize;
            [node.parent, node.diagonal, kept, next, pasts[index]].map(|field| field as u32)
        });
        fields.collect()
    }

    /// Turns the numbers of placements that reach each node into the numbers that it holds. A node
    /// keeps whole blocks, and a part of one if that tests fewer pairs than passing it up would.
    pub fn settle(&self, counts: &mut [usize], block: usize) {
        for (index, node) in self.nodes.iter().enumerate().skip(1).rev() {
            let rest = counts[index] % block;
            if rest as f64 * self.nodes[node.parent].kept < block as f64 * node.kept {
                counts[index] -= rest;
                counts[node.parent] += rest;
            }
        }
    }
}

/// How many of the placements use each diagonal.
fn users(placements: &[u64]) -> [usize; 64] {
    let mut users = [0; 64];
    for &placement in placements {
        let mut rest = placement;
        while rest != 0 {
            users[rest.trailing_zeros() as usize] += 1;
            rest &= rest - 1;
        }
    }
    users
}
