// The join for layers where many pairs fit: a table for each row, and tallies in local memory.
//
// Two classes' 16-bit tallies share a word. An overflow of either lowers the sum of them all, so the
// group compares that sum with the number of pairs that it found. They start at TALLY_START, which
// is zero except in tests.

#define ROWS (QUEENS > 0 ? QUEENS : 1)

JOIN_KERNEL {
    // A row's 16 words span the banks once, so reads never conflict. There are two of each table,
    // so that the next block's can be written while a slow thread still reads the last.
    local ulong safe[2][WORDS][ROWS][16];
    local ushort block_owners[2][BLOCK];
    local uint tallies[STRIP / 2][WIDTH];
    local uint unaccounted;

    Share share = SHARE;
    for (uint pair = 0; 2 * pair < share.classes; pair++) {
        for (uint owner = THREAD; owner < share.owners; owner += THREADS) {
            tallies[pair][owner] = TALLY_START * 0x10001u;
        }
    }
    if (THREAD == 0) unaccounted = 0;

    uint found = 0, side = 0;
    for (uint block = share.first_block; block < share.end_block; block += parts, side ^= 1) {
        Span list = lists[block_nodes[block] * strips.count + share.strip];
        // Each entry is fetched a turn early. The buffer has slack for the read past the end.
        ulong next = entries[list.start + THREAD];
        for (uint at = THREAD; at < WORDS * ROWS * 16; at += THREADS) {
            uint word = at / 16 / ROWS, index = at / 16 % ROWS, column = at % 16;
            safe[side][word][index][column] = safe_word(quadrant, share.rows, planes, block, word, index, column);
        }
        for (uint at = THREAD; at < BLOCK; at += THREADS) {
            block_owners[side][at] = slot_owners[(size_t)block * BLOCK + at];
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        for (uint at = THREAD; at < list.length; at += THREADS) {
            ulong entry = next;
            next = entries[list.start + at + THREADS];
            uint streamed = entry >> CLASS_SHIFT, one = 1u << 16 * (streamed % 2), matches = 0;
            local uint* row = tallies[streamed / 2];
#pragma unroll
            for (uint word = 0; word < WORDS; word++) {
                ulong fits = ~0ul;
#pragma unroll
                for (uint index = 0; index < ROWS; index++) fits &= safe[side][word][index][nibble(entry, index)];
                matches += (uint)popcount(fits);
                FOR_EACH_BIT(fits, atomic_add(row + block_owners[side][64 * word + slot], one))
            }
            found = add_sat(found, matches);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    // While the group finds fewer than 2^32 pairs, the sums can be compared modulo that.
    if (found > UINT_MAX / THREADS) atomic_or(&report->carried, 1);
    global uint* table = all_tallies + share.first_tally;
    for (uint streamed = 0; streamed < share.classes; streamed++) {
        for (uint owner = THREAD; owner < share.owners; owner += THREADS) {
            uint tally = (tallies[streamed / 2][owner] >> 16 * (streamed % 2) & 0xffff) - TALLY_START;
            found -= tally;
            if (tally != 0) add_checked(table + streamed * owners + owner, tally, report);
        }
    }
    atomic_add(&unaccounted, found);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (THREAD == 0 && unaccounted != 0) atomic_or(&report->carried, 1);
}
