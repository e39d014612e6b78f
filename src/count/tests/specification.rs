//! `docs/pieces.md` against the plan, on boards too large for `examples/pieces.py` to count.

use std::num::NonZeroU32;
use std::process::Command;

use serde_json::{Value, json};

use crate::count::geometry::members;
use crate::count::halves::Parity;
use crate::count::plan::{Piece, Plan, Scheme};
use crate::count::scalar::spread;
use crate::random::Random;

/// As `--list` prints it, with the units in order.
fn listing(plan: &Plan, number: u32) -> Value {
    let Piece { tile, layer, ranks, .. } = plan.piece(number);
    let spread = |set, parity| spread(set, layer.on_board(parity));
    let units = plan.members(&[number]).into_iter().map(|member| {
        let rows: u32 = Parity::BOTH.map(|parity| spread(member.unit[parity], parity)).iter().sum();
        json!({ "rows": Vec::from_iter(members(rows)), "images": member.images })
    });
    let [a_columns, b_columns] = Parity::BOTH.map(|parity| {
        Value::from_iter(tile.columns[parity].clone().map(|at| {
            let columns = Vec::from_iter(members(spread(layer.columns[parity].sets[at], parity)));
            json!({ "columns": columns, "ties": u32::from(layer.is_tie(parity, ranks.even, at)) })
        }))
    });
    let weights = [0, 1, 2].map(|ties| layer.weight(ranks, ties));
    in_order(json!({
        "piece": number,
        "units": Value::from_iter(units),
        "a_columns": a_columns,
        "b_columns": b_columns,
        "weights": weights,
    }))
}

fn in_order(mut listing: Value) -> Value {
    listing["units"].as_array_mut().unwrap().sort_by_cached_key(Value::to_string);
    listing
}

fn listed(plan: &Plan, flags: &[&str], pieces: &[u32]) -> Vec<Value> {
    let size = plan.layers[0].row_lines.sum().to_string();
    let mut python = Command::new("python3");
    python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/pieces.py")).args(flags);
    python.args([&size, "--scheme", &plan.scheme.to_string(), "--list", "--piece"]);
    let ran = python.args(pieces.iter().map(u32::to_string)).output().unwrap();
    assert!(ran.status.success(), "N = {size}: {}", String::from_utf8_lossy(&ran.stderr));
    let lines = serde_json::Deserializer::from_slice(&ran.stdout).into_iter();
    lines.map(|listing| in_order(listing.unwrap())).collect()
}

#[test]
#[ignore = "needs Python"]
fn the_example_lists_the_same_pieces_on_large_boards() {
    let mut random = Random::new(24);
    for &scheme in Scheme::ALL {
        for size in [20, 21, 24, 25, 26, 27, 28, 29] {
            let plan = Plan::for_size(size, scheme).unwrap();
            let mut pieces = vec![plan.pieces() - 1];
            for tiles in plan.tiles.chunk_by(|a, b| a.layer == b.layer) {
                for _ in 0..3 {
                    let among = &tiles[random.below(tiles.len())].pieces;
                    pieces.push(among.start + random.below(among.len()) as u32);
                }
            }
            pieces.sort_unstable();
            pieces.dedup();
            let theirs = listed(&plan, &[], &pieces);
            assert_eq!(theirs.len(), pieces.len());
            for (piece, theirs) in pieces.into_iter().zip(theirs) {
                assert!(theirs == listing(&plan, piece), "N = {size}, {scheme:?}, piece {piece}");
            }
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn the_example_deals_cut_tiles_to_the_same_shards() {
    for (size, scheme) in [(23, Scheme::One), (23, Scheme::Two), (24, Scheme::Two)] {
        let (plan, shards) = (Plan::for_size(size, scheme).unwrap(), NonZeroU32::new(500).unwrap());
        let pieces = (0..plan.pieces()).filter(|&piece| plan.shard_of(piece, shards) == 321);
        let pieces: Vec<u32> = pieces.collect();
        assert_eq!(listed(&plan, &["--shard", "321/500"], &pieces).len(), pieces.len());
    }
}
