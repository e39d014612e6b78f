#!/bin/sh
# Times `queens list` against the plain one-thread bit-mask count, in the same run.
# Usage: benches/list.sh [N]    Needs hyperfine, and `cargo build --release` first.
set -eu
size=${1:-15}
queens=${QUEENS:-target/release/queens}
plain="$queens count $size --method backtrack --threads 1"

# A fast wrong answer is worth nothing.
counted=$($plain)
listed=$("$queens" list "$size" | uniq | wc -l)
if [ "$listed" -ne "$counted" ]; then
    echo "list gave $listed solutions, and count $counted" >&2
    exit 1
fi

hyperfine --shell=none --warmup 1 --runs 5 --output=null \
    --command-name "list, 2 threads" "$queens list $size --threads 2" \
    --command-name "list, 1 thread" "$queens list $size --threads 1" \
    --command-name "plain count, 1 thread" "$plain"
