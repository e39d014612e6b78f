//! The guard of the multiplication.

use super::*;
use crate::count::Scheme;

#[test]
fn a_tally_that_fills_its_cell_is_counted_again() {
    // White's tallies are black's on the first board, and shifted on the second.
    for (size, queens) in [(12, [3, 3]), (13, [3, 4])] {
        let plan = Plan::for_size(size, Scheme::Two).unwrap();
        let tile = plan
            .tiles
            .iter()
            .find(|it| it.rank == 1 && plan.layers[it.layer].queens.black == queens.into());
        let (tile, mut worker) = (tile.unwrap(), Worker::new(Kernel::fastest()));
        let (job, patch) = ([tile.pieces.start], Patch::of(&plan, tile));
        let layout = Layout::of_jobs(
            &plan,
            ([&job[..]].into_iter(), &patch),
            Memory::new(None, 1),
            &mut worker,
        );
        assert_eq!(layout.mirrored, size == 12);
        let (order, ranks) = (layout.order(&job), plan.piece(job[0]).ranks);
        let (stage, step) =
            (Stage::new(layout, &mut worker, &|| false).unwrap().unwrap(), &order.steps[0]);
        for table in &step.tables {
            for strip in strips(&stage.layout.contents[table.colour]) {
                stage.join(&mut worker, (&order, table), strip, &|| false).unwrap();
            }
        }
        let members = Stage::groups(step).next().unwrap();
        let wanted = stage.multiply(&mut worker, (&order, members), ranks, &|| false).unwrap();
        bytemuck::cast_slice_mut(&mut worker.tables)
            .iter_mut()
            .step_by(3)
            .for_each(|it| *it = FULL);
        let got = stage.multiply(&mut worker, (&order, members), ranks, &|| false).unwrap();
        assert!(got == wanted && wanted.iter().sum::<u128>() > 0, "{got:?} {wanted:?}");
    }
}
