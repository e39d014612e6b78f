// What the two joins share. The host defines QUEENS, the streamed queens; WORDS, the 64-bit words
// in a block; STRIP, the classes in a strip; WIDTH, the most owners in a bundle; WALK_BITS; and
// MOST_TALLY.

#define BLOCK (64 * WORDS)

// A group joins one strip with every `parts`th block of one bundle, and adds to the strip's table.
// No table of the round has more than `most_bundles`.
#define JOIN_KERNEL                                                                                \
    KERNEL join(uint first_group, Quadrant quadrant, Strips strips, global const Table* tables,      \
                uint parts, global const uint* bundles, uint most_bundles, uint owners, uint width, \
                global const uint* first_blocks, global const uint* block_nodes,                   \
                global const ulong* planes, global const ushort* slot_owners,                      \
                global const Span* lists, global const ulong* entries, global uint* all_tallies,   \
                global Report* report)

// A group's share of the work. Neighbouring groups read the same lists, which so stay in the cache.
typedef struct {
    ulong rows;
    uint strip;
    uint classes;
    uint owners;
    uint first_tally;
    uint first_block;
    uint end_block;
} Share;

#define SHARE share_of(GROUP, strips, tables, parts, bundles, most_bundles, owners, width, first_blocks, report)

Share share_of(uint group, Strips strips, global const Table* tables, uint parts,
               global const uint* bundles, uint most_bundles, uint owners, uint width,
               global const uint* first_blocks, global const Report* report) {
    uint strip = group / most_bundles / parts, part = group / most_bundles % parts;
    Table table = tables[table_of(strips, strip)];
    // After a buffer has filled, the lists cannot be trusted.
    if (group % most_bundles >= table.bundles || report->full) return (Share){0, 0, 0, 0, 0, 0, 0};
    uint bundle = bundles[table.first_bundle + group % most_bundles];
    Span classes = classes_of(strips, strip);
    return (Share){table.rows, strip, classes.length, min(width, owners - bundle * width),
                   (uint)table.start + classes.start * owners + bundle * width,
                   first_blocks[bundle] + part, first_blocks[bundle + 1]};
}

// The placements of one word of a block that leave a square safe: that in `column` on the
// `index`th of the streamed rows. A row past the last rules nothing out.
ulong safe_word(Quadrant quadrant, ulong rows, global const ulong* planes, uint block, uint word,
                uint index, uint column) {
    planes += ((size_t)block * WORDS + word) * 64;
    // With no row at all, only the empty slots must fail. No such board has a diagonal 63.
    if (index >= QUEENS) return QUEENS == 0 ? planes[63] : ~0ul;
    uint row = nibble(rows, index);
    return planes[(rising(quadrant, row) + column) % 64] & planes[(falling(quadrant, row) + column) % 64];
}

// Adds to a tally in a table, and reports it if that passes the bound.
void add_checked(global uint* tally, uint more, global Report* report) {
    if ((ulong)atomic_add(tally, more) + more > MOST_TALLY) atomic_or(&report->wrapped, 1);
}

// Runs `statement` with `slot` set to each bit of a word. Threads wait for the one with the most
// bits, so a whole word at a time wastes fewer steps, and half a word has cheaper ones.
#if WALK_BITS == 64
#define FOR_EACH_BIT(word, statement)          \
    for (ulong bits = (word); bits != 0;) {    \
        uint slot = 63 - (uint)clz(bits);      \
        bits ^= 1ul << slot;                   \
        statement;                             \
    }
#else
#define FOR_EACH_BIT(word, statement)                                \
    _Pragma("unroll") for (uint offset = 0; offset < 64; offset += 32) { \
        for (uint bits = (uint)((word) >> offset); bits != 0;) {     \
            uint bit = 31 - clz(bits), slot = offset + bit;          \
            bits ^= 1u << bit;                                       \
            statement;                                               \
        }                                                            \
    }
#endif
