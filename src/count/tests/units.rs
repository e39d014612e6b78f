//! Single units and pieces against the scalar routine.

use super::{all_pieces, values};
use crate::count::halves::{ByParity, Colour};
use crate::count::plan::Unit;
use crate::count::{Kernel, Plan, Scheme, scalar};
use crate::effort::effort;
use crate::random::Random;

/// Checks one unit on every kernel, and returns its value.
fn check_unit(
    plan: &Plan,
    (piece, unit): (u32, Unit),
    columns: ByParity<std::ops::Range<usize>>,
) -> u128 {
    let wanted = scalar::unit_value(&plan.piece(piece), &columns, unit, &|| false).unwrap();
    for kernel in Kernel::available() {
        let got = plan.unit_value(kernel, (piece, unit), columns.clone(), &|| false).unwrap();
        assert_eq!(got, wanted, "{kernel} {piece} {unit:?} {columns:?}");
    }
    wanted
}

fn random_unit(plan: &Plan, random: &mut Random) -> (u32, Unit) {
    loop {
        let piece = random.below(plan.pieces() as usize) as u32;
        let members = plan.hopeful_members(&[piece]);
        if let Some(member) = members.get(random.below(members.len())) {
            return (piece, member.unit);
        }
    }
}

#[test]
fn every_kernel_agrees_with_the_scalar_routine_on_random_units() {
    let (mut random, mut sum) = (Random::new(4), 0);
    for size in 14..=effort(15, 20) {
        for &scheme in Scheme::ALL.iter().cycle().take(if size < 19 { 4 } else { 2 }) {
            let plan = Plan::for_size(size, scheme).unwrap();
            let (piece, unit) = random_unit(&plan, &mut random);
            sum += check_unit(&plan, (piece, unit), plan.piece(piece).tile.columns.clone());
        }
    }
    assert!(sum > 0);
}

#[test]
fn whole_pieces_agree_with_the_scalar_routine() {
    for size in [9, 10, 12, 13, 14].into_iter().take(effort(2, 5)) {
        for &scheme in Scheme::ALL {
            let plan = Plan::for_size(size, scheme).unwrap();
            for (piece, value) in (0..).zip(values(&plan, &all_pieces(&plan), 2, None)) {
                assert_eq!(Some(value), plan.scalar_value(piece, &|| false), "{size} {piece}");
            }
        }
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn parts_of_units_agree_at_record_sizes() {
    let (mut random, mut sum) = (Random::new(5), 0);
    for size in 27..=32 {
        for &scheme in Scheme::ALL {
            let plan = Plan::for_size(size, scheme).unwrap();
            let (piece, unit) = std::iter::repeat_with(|| random_unit(&plan, &mut random))
                .find(|&(piece, _)| {
                    let queens =
                        plan.piece(piece).layer.queens.into_array().map(ByParity::into_array);
                    queens.as_flattened().iter().all(|&queens| queens <= 8 + usize::from(size < 29))
                })
                .unwrap();
            let columns = plan.piece(piece).tile.columns.clone().map(|range| {
                let start = range.start + random.below(range.len());
                start..range.end.min(start + 2)
            });
            sum += check_unit(&plan, (piece, unit), columns);
        }
    }
    assert!(sum > 0);
}

/// Black's even and odd lines, both rows and columns, from a local search for large tallies.
pub const FULLEST: [(u32, [u16; 2]); 6] = [
    (27, [0x342f, 0x1aa3]),
    (28, [0x38a7, 0x3a8b]),
    (29, [0x561b, 0x38a3]),
    (30, [0x7853, 0x64a7]),
    (31, [0xe30b, 0x6853]),
    (32, [0xe4a3, 0xc947]),
];

/// Black's tally on some rows and columns, by the scalar routine.
pub fn scalar_tally(size: u32, rows: Unit, columns: Unit) -> u64 {
    let on_board = |sets: Unit| ByParity::from_fn(|parity| scalar::spread(sets[parity], parity));
    let (rows, wanted) =
        (on_board(rows).into_array().iter().sum(), on_board(columns).map(std::iter::once));
    let search = scalar::Search::new(size as usize, Colour::Black, rows, wanted, &|| false);
    search.tally().unwrap().into_values().sum()
}
