//! Any names in a download: its own on the first line, and then a path on each.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let download = lines.next().unwrap_or_default();
    let Some((system, labels)) = queens::marking::read_names(download, lines.clone()) else {
        return;
    };
    for (name, label) in &labels {
        assert!(label.id.iter().all(|id| name.contains(id)), "{label:?} is not from {name:?}");
    }
    let backwards = queens::marking::read_names(download, lines.rev());
    assert_eq!(backwards, Some((system, labels)), "the order of the entries mattered");
});
