//! What journals rely on. If one of these fails, mend the code and not the test.

use std::num::NonZeroU32;
use std::time::Duration;

use super::{all_pieces, values};
use crate::board::Board;
use crate::count::halves::{ByParity, Parity};
use crate::count::plan::{Piece, Unit};
use crate::count::{Counter, Plan, Scheme, published, scalar};
use crate::effort::effort;

/// All that decides a piece's value.
fn described(plan: &Plan, number: u32) -> String {
    let Piece { tile, layer, ranks, first_walk } = plan.piece(number);
    let sets = Parity::BOTH.map(|p| &layer.columns[p].sets[tile.columns[p].clone()]);
    let weights = [0, 1, 2].map(|ties| layer.weight(ranks, ties));
    let pieces = plan.pieces();
    if plan.scheme == Scheme::Two {
        let rows = Parity::BOTH.map(|p| &layer.rows[p].sets[layer.rows[p].band(ranks[p])]);
        let shard = plan.shard_of(number, NonZeroU32::MAX);
        return format!("{pieces} {rows:?} {sets:?} {weights:?} {shard}");
    }
    let ties = Parity::BOTH.map(|p| {
        let end = layer.columns[p].bands(0..layer.column_ranks(p, ranks.even)).end;
        let start = (0..end).find(|&at| layer.is_tie(p, ranks.even, at)).unwrap_or(end);
        [0..start, start..end]
    });
    let plain = |units: Vec<Unit>| Vec::from_iter(units.into_iter().map(Unit::into_array));
    let own = layer.walks(ranks).into_iter().skip(first_walk).step_by(plan.walk_step);
    let walks: Vec<_> = own.map(|walk| (walk.images, plain(walk.units))).collect();
    format!("{pieces} {sets:?} {ties:?} {walks:?} {weights:?}")
}

#[test]
fn the_pieces_of_each_scheme_stay_as_they_are() {
    for (scheme, last, wanted) in [
        (Scheme::One, 32, 3_595_593_370),
        (Scheme::Two, effort(26, 32), effort(2_882_426_400, 1_966_822_185)),
    ] {
        let mut digest = crc32fast::Hasher::new();
        for size in 0..=last {
            let plan = Plan::for_size(size, scheme).unwrap();
            for number in (0..plan.pieces()).step_by((plan.pieces() as usize / 20).max(1)) {
                digest.update(described(&plan, number).as_bytes());
            }
        }
        assert_eq!(digest.finalize(), wanted, "scheme {scheme}");
    }
}

/// A piece has all the units of its two bands, whichever of them the count takes for their images.
#[test]
fn a_piece_of_scheme_2_is_the_sum_over_its_bands() {
    for size in [8, 9, 12, 13].into_iter().take(effort(2, 4)) {
        let plan =
            Plan::with_bands(&Board::new(size).unwrap(), Scheme::Two, 1 + size as usize / 12)
                .unwrap();
        for (number, value) in (0..).zip(values(&plan, &all_pieces(&plan), 1, None)) {
            let piece = plan.piece(number);
            let (layer, columns) = (piece.layer, &piece.tile.columns);
            let rows =
                ByParity::from_fn(|p| &layer.rows[p].sets[layer.rows[p].band(piece.ranks[p])]);
            let units = rows
                .even
                .iter()
                .flat_map(|&even| rows.odd.iter().map(move |&odd| Unit { even, odd }));
            let sum: u128 = units
                .map(|unit| scalar::unit_value(&piece, columns, unit, &|| false).unwrap())
                .sum();
            let mirrors = 1 + u128::from(layer.balanced && columns.even != columns.odd);
            assert_eq!(value, mirrors * sum, "{size} {number}");
        }
    }
}

#[test]
fn small_boards_that_are_cut_like_large_ones_give_the_published_counts() {
    // The last is the smallest whose bands are paired.
    let cuts = (4..=effort(10, 17)).flat_map(|size| [(size, 1), (size, 3)]);
    for (size, bands) in cuts.chain(effort(None, Some((19, 3)))) {
        let plan = Plan::with_bands(&Board::new(size).unwrap(), Scheme::Two, bands).unwrap();
        let sum = values(&plan, &all_pieces(&plan), 2, None).into_iter().sum();
        assert_eq!(Plan::total(sum), Some(published(size).unwrap().solutions), "{size} {bands}");
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_piece_of_scheme_1_has_one_value_alone_or_with_those_alike() {
    let plan = Plan::for_size(20, Scheme::One).unwrap();
    for tile in plan.tiles.iter().filter(|tile| tile.rank == 2) {
        let pieces: Vec<u32> = tile.pieces.clone().take(plan.walk_step).collect();
        let alone: Vec<u128> =
            pieces.iter().map(|&piece| values(&plan, &[piece], 1, None)[0]).collect();
        assert_eq!(values(&plan, &pieces, 1, None), alone);
        assert_eq!(Some(alone[0]), plan.scalar_value(pieces[0], &|| false));
    }
}

#[test]
fn an_estimate_charges_shards_and_no_single_run() {
    let repeated = |shards| {
        let shards = NonZeroU32::new(shards).unwrap();
        let estimate = Counter::new(14).shards(shards).estimate(Duration::from_millis(50));
        estimate.unwrap().repeated_seconds.value
    };
    assert!(repeated(1) == 0.0 && repeated(16) > 0.0);
}
