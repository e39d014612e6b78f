// The join for layers where few pairs fit: a table for each two rows, which halves the reads, and
// tallies in global memory. The host defines MAY_WRAP unless no tally can pass MOST_TALLY.
//
// The tables of the first eight rows are interleaved in lines, one for each two columns:
//
//     cell    0        1        2        3       ...  7
//     rows    0, 1     0, 1     2, 3     2, 3         6, 7
//     slots   0-127    128-255  0-127    128-255      128-255
//
// Neighbouring threads take the cells in different orders, so that they read different banks.

#define HALVES (WORDS / 2)
#define CELLS (4 * HALVES)
#define LATER_ROWS (QUEENS > 8 ? QUEENS - 8 : 0)

#if MAY_WRAP
#define ADD_ONE(tally) add_checked(tally, 1, report)
#else
#define ADD_ONE(tally) atomic_inc(tally)
#endif

ulong2 safe_half(Quadrant quadrant, ulong rows, global const ulong* planes, uint block, uint part,
                 uint index, uint column) {
    return (ulong2)(safe_word(quadrant, rows, planes, block, 2 * part, index, column),
                    safe_word(quadrant, rows, planes, block, 2 * part + 1, index, column));
}

JOIN_KERNEL {
    local ulong2 lines[16 * 16][CELLS];
    local ulong2 singles[2][16][CELLS]; // For the first row of each two, and for the second.
    local ulong2 later[LATER_ROWS + 1][HALVES][16];
    local ushort block_owners[BLOCK];

    Share share = SHARE;
    global uint* table = all_tallies + share.first_tally;

    for (uint block = share.first_block; block < share.end_block; block += parts) {
        Span list = lists[block_nodes[block] * strips.count + share.strip];
        // Each entry is fetched a turn early. The buffer has slack for the read past the end.
        ulong next = entries[list.start + THREAD];
        for (uint at = THREAD; at < 2 * 16 * CELLS; at += THREADS) {
            uint second = at / CELLS / 16, column = at / CELLS % 16, cell = at % CELLS;
            singles[second][column][cell] =
                safe_half(quadrant, share.rows, planes, block, cell % HALVES, cell / HALVES * 2 + second, column);
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        for (uint at = THREAD; at < 16 * max(quadrant.columns, 1u) * CELLS; at += THREADS) {
            uint line = at / CELLS, cell = at % CELLS;
            lines[line][cell] = singles[0][line % 16][cell] & singles[1][line / 16][cell];
        }
        for (uint at = THREAD; at < LATER_ROWS * HALVES * 16; at += THREADS) {
            uint index = at / 16 / HALVES, part = at / 16 % HALVES, column = at % 16;
            later[index][part][column] = safe_half(quadrant, share.rows, planes, block, part, 8 + index, column);
        }
        for (uint at = THREAD; at < BLOCK; at += THREADS) {
            block_owners[at] = slot_owners[(size_t)block * BLOCK + at];
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        for (uint at = THREAD; at < list.length; at += THREADS) {
            ulong entry = next;
            next = entries[list.start + at + THREADS];
            global uint* row = table + (uint)(entry >> CLASS_SHIFT) * owners;
#pragma unroll
            for (uint turn = 0; turn < HALVES; turn++) {
                uint part = (THREAD + turn) % HALVES;
                ulong2 fits = ~0ul;
#pragma unroll
                for (uint step = 0; step < 4; step++) {
                    uint pair = (THREAD / HALVES + step) % 4;
                    fits &= lines[(uint)entry >> 8 * pair & 255][pair * HALVES + part];
                }
                if ((fits.x | fits.y) == 0) continue;
#pragma unroll
                for (uint index = 8; index < QUEENS; index++) fits &= later[index - 8][part][nibble(entry, index)];
                FOR_EACH_BIT(fits.x, ADD_ONE(row + block_owners[128 * part + slot]))
                FOR_EACH_BIT(fits.y, ADD_ONE(row + block_owners[128 * part + 64 + slot]))
            }
        }
    }
}
