//! Cutting a tree into branches, so that one launch sifts all its lists.
//!
//! A work-group takes one branch of one strip. It makes the first list from the root's, and each
//! other from its parent's, which it has made itself. So no group waits for another.

use super::tree::Tree;

/// What a node costs a group beside its list, as a share of a pass over the root's list.
const NODE_WORK: f64 = 0.03;

pub(super) struct Branches {
    /// Each `Sifting` of `stream.cl`, branch by branch, with parents before their children.
    pub siftings: Vec<[u64; 3]>,
    /// Where each branch starts, and where the last one ends. There is one at least.
    pub starts: Vec<u32>,
    /// The mean work of a branch, in passes over the root's list.
    pub work: f64,
}

impl Branches {
    /// Each branch has at most about `most` passes of work, beside the one that starts it.
    pub fn new(tree: &Tree, most: f64) -> Self {
        let nodes = &tree.nodes;
        // From the leaves up, a node joins its parent's branch while that has room.
        let (mut below, mut is_first) = (vec![0.0; nodes.len()], vec![false; nodes.len()]);
        for (index, node) in nodes.iter().enumerate().skip(1).rev() {
            let work = below[index] + nodes[node.parent].kept + NODE_WORK;
            is_first[index] = node.parent == 0 || below[node.parent] + work > most;
            if !is_first[index] {
                below[node.parent] += work;
            }
        }
        let (mut firsts, mut paths) = (vec![0; nodes.len()], vec![0u64; nodes.len()]);
        let mut siftings = Vec::new();
        for (index, node) in nodes.iter().enumerate().skip(1) {
            paths[index] = paths[node.parent] | 1 << node.diagonal;
            firsts[index] = if is_first[index] { index } else { firsts[node.parent] };
            let from = if is_first[index] { 0 } else { node.parent };
            siftings.push([index as u64, from as u64, paths[index] ^ paths[from]]);
        }
        // The longest branches go first, so that the groups end together.
        let first_of = |sifting: &[u64; 3]| firsts[sifting[0] as usize];
        siftings.sort_by(|a, b| {
            below[first_of(b)].total_cmp(&below[first_of(a)]).then(first_of(a).cmp(&first_of(b)))
        });
        let (mut starts, mut work) = (vec![0], 0.0);
        for branch in siftings.chunk_by(|a, b| first_of(a) == first_of(b)) {
            starts.push(starts[starts.len() - 1] + branch.len() as u32);
            work += 1.0 + below[first_of(&branch[0])];
        }
        starts.resize(starts.len().max(2), 0);
        Self { work: work / (starts.len() - 1) as f64, siftings, starts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn each_list_is_made_once_from_one_that_its_own_group_has() {
        let mut random = Random::new(1);
        let mut placement = |_| (0..10).fold(0u64, |used, _| used | 1 << random.below(30));
        let placements: Vec<u64> = (0..2000).map(&mut placement).collect();
        let tree = Tree::grow(&placements, &placements[..200], 8);
        let mut sizes = Vec::new();
        for most in [0.0, 2.0, 1e9] {
            let Branches { siftings, starts, .. } = Branches::new(&tree, most);
            let mut avoided = vec![None; tree.nodes.len()];
            avoided[0] = Some(0);
            for ends in starts.windows(2) {
                let mut made = vec![0];
                for &[node, from, diagonals] in &siftings[ends[0] as usize..ends[1] as usize] {
                    assert!(made.contains(&from) && avoided[node as usize].is_none());
                    avoided[node as usize] = Some(avoided[from as usize].unwrap() | diagonals);
                    made.push(node);
                }
            }
            for (node, own) in tree.nodes.iter().zip(&avoided).skip(1) {
                assert_eq!(*own, Some(avoided[node.parent].unwrap() | 1 << node.diagonal));
            }
            sizes.push(starts.len() - 1);
        }
        assert!(sizes[0] == tree.nodes.len() - 1 && sizes[0] > sizes[1] && sizes[1] > sizes[2]);
    }
}
