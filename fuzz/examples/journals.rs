//! Any journal. Each line that ends in `*` gets its checksum, which no fuzzer would guess.

#![no_main]

use std::io::Write;

use queens::journal::Ledger;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let mut seal = Vec::new();
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        let Some(body) = line.strip_suffix(b" *\n") else {
            file.write_all(line).unwrap();
            continue;
        };
        let is_header = body.starts_with(b"queens-journal");
        let sum = crc32fast::hash(&[if is_header { &[][..] } else { &seal }, body].concat());
        if is_header {
            let words = body.split_inclusive(|&byte| byte == b' ');
            seal = words.skip(2).take(2).flatten().copied().collect();
        }
        file.write_all(&[body, format!(" {sum:08x}\n").as_bytes()].concat()).unwrap();
    }
    let Ok(mut ledger) = Ledger::merge([file.path()]) else { return };
    let total = ledger.total().ok();
    ledger.unfinished(ledger.best_sharding().min(64.try_into().unwrap()));
    ledger.add(file.path()).unwrap();
    assert_eq!(ledger.total().ok(), total, "a second copy changed the total");
});
