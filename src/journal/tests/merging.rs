//! Shards that are missing, repeated, in conflict, foreign, or wrong.

use std::fs;
use std::num::NonZeroU32;

use super::{Folder, finish, plant, refusal};
use crate::count::Kernel;
use crate::journal::{Audit, JournalError, Ledger, NoTotal, Refusal, Shard};

#[test]
fn every_small_size_has_its_total_and_passes_an_audit() {
    let folder = Folder::new();
    for size in 0..=11 {
        let ledger = Ledger::merge(["1/2", "0/2"].map(|it| folder.counted(size, it))).unwrap();
        assert_eq!(ledger.total(), Ok(crate::count::published(size).unwrap().solutions));
        assert_eq!(Audit::sample(&ledger, usize::MAX, 0).run().unwrap().differences, []);
    }
}

#[test]
fn any_mix_of_shardings_merges_and_repeats_are_counted() {
    let folder = Folder::new();
    let files = ["3/4", "0/2", "1/3", "2/4", "0/2"].map(|shard| folder.counted(13, shard));
    let ledger = Ledger::merge(&files).unwrap();
    let repeats = ["1/3", "0/2"].map(|shard| ledger.outlook(shard.parse().unwrap()).pieces);
    assert_eq!((ledger.total(), ledger.repeats()), (Ok(73_712), (repeats[0] + repeats[1]).into()));

    let joined = folder.holding("joined", files.map(|file| fs::read(file).unwrap()).concat());
    let ledger = Ledger::merge([folder.holding("empty", ""), joined]).unwrap();
    assert_eq!((ledger.total(), ledger.damaged_lines()), (Ok(73_712), 0));
}

#[test]
fn missing_pieces_are_named_as_the_shards_that_leave_least_to_do() {
    let folder = Folder::new();
    let files = ["0/2", "2/4"].map(|shard| folder.counted(13, shard));
    let ledger = Ledger::merge(&files).unwrap();
    assert_eq!(ledger.total(), Err(NoTotal::Incomplete));
    assert_eq!(ledger.unfinished(ledger.best_sharding()), [Shard::new(3, 4).unwrap()]);
    assert_eq!(ledger.unfinished(NonZeroU32::new(2).unwrap()), [Shard::new(1, 2).unwrap()]);
    assert_eq!(ledger.journal_of(Shard::new(2, 4).unwrap()), Some(&*files[1]));
    let outlook = ledger.outlook(Shard::WHOLE);
    assert!((0.5..0.95).contains(&outlook.done) && !outlook.core_time_left.is_zero());

    // With one record gone from a half, resuming that half beats starting a quarter afresh.
    let half = fs::read(folder.counted(13, "1/2")).unwrap();
    let files = [files[0].clone(), folder.holding("cut", &half[..half.len() - 2])];
    let ledger = Ledger::merge(files.into_iter().chain([folder.counted(13, "0/4")])).unwrap();
    assert_eq!(ledger.best_sharding().get(), 2);
}

#[test]
fn another_count_cannot_slip_in() {
    let folder = Folder::new();
    let (ours, theirs) = (folder.counted(12, "0/2"), folder.counted(13, "1/2"));
    let other_size = Refusal::OtherSize { found: 13, wanted: 12 };
    assert_eq!(refusal(Ledger::merge([&ours, &theirs])), other_size);

    let [ours, theirs] = [ours, theirs].map(|path| fs::read_to_string(path).unwrap());
    let joined = folder.holding("joined", format!("{ours}{theirs}"));
    assert_eq!(refusal(Ledger::merge([joined])), other_size);

    let records = theirs.split_once('\n').unwrap().1;
    let ledger = finish(&folder.holding("pasted", ours + records), 12).unwrap();
    assert_eq!(ledger.damaged_lines() as usize, records.lines().count());
    assert_eq!(ledger.total(), Ok(14_200));
}

#[test]
fn records_that_disagree_are_named_and_an_audit_picks_the_wrong_one() {
    let folder = Folder::new();
    let files = [folder.counted(12, "0/1"), folder.counted(12, "1/2")];
    let piece = plant(&files[1], 4, |value| value + 3);
    for files in [[&files[0], &files[1]], [&files[1], &files[0]]] {
        let ledger = Ledger::merge(files).unwrap();
        assert_eq!(ledger.total(), Err(NoTotal::Conflicting));
        let named: Vec<_> = ledger.conflicts().flatten().collect();
        assert_eq!(named.iter().map(|record| record.piece).collect::<Vec<_>>(), [piece; 2]);
        let differences = Audit::sample(&ledger, 0, 0).run().unwrap().differences;
        let [wrong] = &differences[..] else { panic!("{differences:?}") };
        assert!(wrong.record.place.to_string().ends_with("12-1-2 line 4"));
    }
}

#[test]
fn an_audit_finds_a_planted_value_by_any_means() {
    let folder = Folder::new();
    let path = folder.counted(12, "0/1");
    let piece = plant(&path, 7, |value| value + 3);
    let ledger = Ledger::merge([&path]).unwrap();
    let all = || Audit::sample(&ledger, usize::MAX, 1);
    let by_kernels = Kernel::available().map(|kernel| all().kernel(kernel));
    for audit in by_kernels.chain([all(), Audit::pieces(&ledger, &[piece]).unwrap()]) {
        let differences = audit.run().unwrap().differences;
        let [wrong] = &differences[..] else { panic!("{differences:?}") };
        assert_eq!((wrong.record.piece, wrong.recomputed + 3), (piece, wrong.record.value));
    }
    assert!(matches!(Audit::pieces(&ledger, &[99]), Err(JournalError::NotRecorded(99))));
    assert!(all().stop_when(|| true).run().unwrap().unchecked > 0);
}

#[test]
fn a_seed_fixes_the_sample_whatever_the_order_of_the_journals() {
    let folder = Folder::new();
    let mut files = ["0/2", "1/2"].map(|shard| folder.counted(13, shard));
    let mut drawn = |seed| {
        files.reverse();
        let ledger = Ledger::merge(&files).unwrap();
        Audit::sample(&ledger, 5, seed).records().map(|record| record.piece).collect::<Vec<_>>()
    };
    let first = drawn(1);
    assert_eq!((first.len(), &first), (5, &drawn(1)));
    assert_ne!(first, drawn(2));
}

#[test]
fn an_impossible_sum_gives_no_total() {
    for change in [|value| value + 1, |_| u128::MAX] {
        let folder = Folder::new();
        let path = folder.counted(12, "0/1");
        plant(&path, 3, change);
        assert_eq!(Ledger::merge([&path]).unwrap().total(), Err(NoTotal::Inconsistent));
    }
}
