//! Which scheme a journal gets, and that no count mixes two.

use std::path::Path;

use super::{Folder, finish, refusal};
use crate::journal::{Journal, Ledger, Refusal, Scheme, Shard};

fn opened(path: &Path, size: u32) -> Scheme {
    Journal::open(path, size).unwrap().ledger().scheme()
}

#[test]
fn a_new_journal_takes_the_scheme_of_its_neighbours_or_of_its_size() {
    let folder = Folder::new();
    assert_eq!(opened(&folder.path("a.journal"), 20), Scheme::One);
    assert_eq!(opened(&folder.path("b.journal"), 22), Scheme::Two);
    folder.holding("old.journal", include_str!("../../../tests/fixtures/some-of-21.journal"));
    folder.holding("notes.journal", "not a journal");
    for name in ["c.journal", "d.txt", "e"] {
        assert_eq!(opened(&folder.path(name), 21), Scheme::One, "{name}");
    }
    // A run that was killed at birth left this, in a scheme that it no longer gets.
    assert_eq!(
        opened(&folder.holding("cut.journal", "queens-journal 1 n=21 scheme=2 pie"), 21),
        Scheme::One
    );
    drop(Journal::open_in(folder.path("named.journal"), 21, Scheme::Two).unwrap());
    assert_eq!(opened(&folder.path("named.journal"), 21), Scheme::Two);
    assert_eq!(opened(&folder.path("f.journal"), 21), Scheme::One);
}

#[test]
fn a_count_keeps_to_one_scheme() {
    let folder = Folder::new();
    let [first, second] = ["a.journal", "b.journal"].map(|name| folder.path(name));
    Journal::open_in(&first, 9, Scheme::Two)
        .unwrap()
        .shard(Shard::new(0, 2).unwrap())
        .run()
        .unwrap();
    Journal::open(&second, 9).unwrap().shard(Shard::new(1, 2).unwrap()).run().unwrap();
    let mut ledger = Ledger::new(9).unwrap();
    [&first, &second].iter().for_each(|path| ledger.add(path).unwrap());
    assert_eq!((ledger.total(), ledger.scheme()), (Ok(352), Scheme::Two));

    let (elsewhere, before) = (Folder::new(), std::fs::read(&first).unwrap());
    let other = elsewhere.path("c.journal");
    assert_eq!(finish(&other, 9).unwrap().total(), Ok(352));
    let refused = Refusal::OtherScheme { found: Scheme::Two, wanted: Scheme::One };
    assert_eq!(refusal(Ledger::merge([&other, &first])), refused);
    assert_eq!(refusal(Journal::open_in(&first, 9, Scheme::One).map(drop)), refused);
    let joined =
        elsewhere.holding("joined", [std::fs::read(&other).unwrap(), before.clone()].concat());
    assert_eq!(refusal(Ledger::merge([joined])), refused);
    assert_eq!(std::fs::read(&first).unwrap(), before);
}
