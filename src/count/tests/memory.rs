//! Less memory makes a count slower, and changes no value.

use super::{all_pieces, values};
use crate::board::Board;
use crate::count::halves::Colour;
use crate::count::stage::{Layout, Memory, Patch, Stage, Worker};
use crate::count::{Kernel, Plan, Scheme};
use crate::effort::effort;

#[test]
fn tiles_that_are_cut_to_fit_keep_their_values() {
    let puzzle = |size| Board::new(size).unwrap().with_blocked([(1, 2)]).unwrap();
    let sizes: &[u32] = effort(&[7, 8], &[9, 12, 13, 15, 16]);
    let boards = sizes.iter().map(|&size| Board::new(size).unwrap()).chain([puzzle(effort(6, 13))]);
    for board in boards {
        for &scheme in Scheme::ALL {
            let plan = Plan::new(&board, scheme).unwrap();
            let (pieces, size) = (all_pieces(&plan), board.size());
            let wanted = values(&plan, &pieces, 1, None);
            // The first is so little that nothing fits, and each patch is a single cell.
            let bounds = if size < 10 { [1, 20 << 10] } else { [1 << (size + 4), 1 << (size + 7)] };
            for (bound, threads) in bounds.into_iter().zip([1, 5]) {
                assert_eq!(values(&plan, &pieces, threads, Some(bound)), wanted, "{size} {bound}");
            }
        }
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn the_portions_of_a_pool_add_up_to_its_values() {
    for size in [17, 18] {
        let plan = Plan::for_size(size, Scheme::Two).unwrap();
        let mut worker = Worker::new(Kernel::fastest());
        let mut total = 0;
        for layer in (0..plan.layers.len()).filter(|&it| !plan.layers[it].balanced) {
            let Some(tile) = plan.tiles.iter().find(|tile| tile.layer == layer) else { continue };
            let (job, whole) = ([tile.pieces.end - 1], Patch::of(&plan, tile));
            let mut value = |patch: &Patch| {
                let (jobs, memory) = ([&job[..]].into_iter(), Memory::new(None, 1));
                let layout = Layout::of_jobs(&plan, (jobs, patch), memory, &mut worker);
                let stage = Stage::new(layout, &mut worker, &|| false).unwrap().unwrap();
                stage.run(&mut worker, &job, &|| false, &mut |_| {}).unwrap()[0]
            };
            let mut patches = vec![whole.clone()];
            for colour in [Colour::Black, Colour::White, Colour::Black] {
                patches = patches.iter().flat_map(|it| it.halves(&plan, colour).unwrap()).collect();
            }
            assert_eq!(patches.iter().map(Patch::size).sum::<u64>(), whole.size());
            let wanted = value(&whole);
            assert_eq!(patches.iter().map(value).sum::<u128>(), wanted, "{size} {layer}");
            total += wanted;
        }
        assert!(total > 0);
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_pool_is_cut_to_its_room_and_never_outgrows_it() {
    let plan = Plan::for_size(26, Scheme::Two).unwrap();
    let tile =
        plan.tiles.iter().find(|tile| plan.layers[tile.layer].queens.black.even == 9).unwrap();
    let (job, mut worker) = ([tile.pieces.start], Worker::new(Kernel::fastest()));
    let [alone, shared] = [1, 4].map(|threads| {
        let (memory, mut patch) =
            (Memory::new(Some((threads as u64 * 32) << 20), threads), Patch::of(&plan, tile));
        loop {
            let layout =
                Layout::of_jobs(&plan, ([&job[..]].into_iter(), &patch), memory, &mut worker);
            if let Some(mut patches) = layout.cut(memory) {
                patch = patches.remove(0);
                continue;
            }
            let (room, own) = (layout.shared_bytes(), layout.own_bytes());
            assert!(room + threads as f64 * own <= (threads * memory.each) as f64);
            let Some(stage) = Stage::new(layout, &mut worker, &|| false).unwrap() else {
                patch.expect_more();
                continue;
            };
            assert!(
                (0.7..1.01).contains(&(stage.bytes() as f64 / room)),
                "{} of {room}",
                stage.bytes()
            );
            patch.margin = 0.5;
            let layout =
                Layout::of_jobs(&plan, ([&job[..]].into_iter(), &patch), memory, &mut worker);
            assert!(Stage::new(layout, &mut worker, &|| false).unwrap().is_none());
            break stage.bytes();
        }
    });
    assert!(shared > 2 * alone, "more threads share a deeper pool: {alone} {shared}");
}
