//! The subtotals by layer, against a plain list of the solutions.

use std::collections::BTreeMap;

use super::{Folder, plant};
use crate::Board;
use crate::effort::effort;
use crate::journal::{Journal, Ledger, NoTotal, Scheme};

#[test]
fn each_layer_has_the_solutions_with_its_queens() {
    for size in 0..=effort(9, 13) {
        let mut listed = BTreeMap::<[[u32; 2]; 2], u128>::new();
        for solution in crate::search::solutions(&Board::new(size).unwrap()).unwrap() {
            let mut queens = [[0; 2]; 2];
            for (row, &column) in solution.columns().iter().enumerate() {
                queens[(row + column as usize) % 2][row % 2] += 1;
            }
            if size % 2 == 0 && queens[0] < queens[1] {
                queens.reverse();
            }
            *listed.entry(queens).or_default() += 1;
        }
        let of_schemes = Scheme::ALL.iter().map(|&scheme| {
            let folder = Folder::new();
            let ledger = Journal::open_in(folder.path("q"), size, scheme).unwrap().run().unwrap();
            ledger.layers()
        });
        let of_schemes: Vec<_> = of_schemes.collect();
        assert_eq!(of_schemes[0], of_schemes[1], "{size}");
        for layer in &of_schemes[0] {
            let wanted = listed.remove(&[layer.black, layer.white]).unwrap_or(0);
            assert_eq!(layer.solutions, Some(wanted), "{size} {layer:?}");
            assert_eq!(layer.mirrored, size % 2 == 0 && layer.black != layer.white);
        }
        assert!(listed.is_empty(), "{size} {listed:?}");
    }
}

#[test]
fn errors_that_cancel_only_across_layers_leave_no_total() {
    let folder = Folder::new();
    let path = folder.counted(10, "0/1");
    let ledger = Ledger::merge([&path]).unwrap();
    for ((_, pieces), more) in ledger.plan.subtotals().zip([1, 2]) {
        plant(&path, ledger.records_of(pieces.start)[0].place.line as usize, |value| value + more);
    }
    let ledger = Ledger::merge([&path]).unwrap();
    assert_eq!(ledger.total(), Err(NoTotal::Inconsistent));
    assert_eq!(ledger.layers()[0].solutions, None);
}

#[test]
fn a_solution_in_a_layer_that_can_hold_none_leaves_no_total() {
    let folder = Folder::new();
    let ledger = Journal::open_in(folder.path("q"), 10, Scheme::Two).unwrap().run().unwrap();
    let last = &ledger.records_of(ledger.header.pieces - 1)[0];
    plant(&folder.path("q"), last.place.line as usize, |_| 3);
    assert_eq!(Ledger::merge([folder.path("q")]).unwrap().total(), Err(NoTotal::Inconsistent));
}
