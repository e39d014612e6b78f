// The streamed side: placements on sets of odd rows, listed by strips of classes and sifted.
//
// `lists[node * strips.count + strip]` is where the strip's entries that avoid the node's diagonals lie.

// Takes room for a list. Once a buffer is full, nothing that follows is used.
Span reserve(uint length, uint capacity, global Report* report) {
    uint start = atomic_add(&report->entries_used, length);
    if (length <= capacity && start <= capacity - length) return (Span){start, length};
    atomic_or(&report->full, 1);
    return (Span){0, 0};
}

// Fills the lists at the root, and frees the room of all the last round's. `counts` must be zero, as
// it leaves `next_counts`.
KERNEL list_entries(uint first_group, Quadrant quadrant, Strips strips, global const Table* tables,
                    global uint* counts, global ulong* entries, global Report* report,
                    global const uint* classes, global uint* next_counts) {
    if (ITEM == 0) report->entries_used = strips.count * strips.root_room;
    for (uint at = THREAD; GROUP == 0 && at < MOST_STRIPS; at += THREADS) next_counts[at] = 0;
    uint strip = ITEM / quadrant.beginnings / strips.classes;
    uint index = ITEM / quadrant.beginnings % strips.classes;
    Span own = classes_of(strips, strip);
    Search search;
    if (strip >= strips.count || index >= own.length) return;
    if (!begin(&search, quadrant, tables[table_of(strips, strip)].rows, classes[own.start + index],
               ITEM % quadrant.beginnings)) return;
    while (advance(&search, quadrant)) {
        uint place = atomic_inc(counts + strip);
        if (place >= strips.root_room) {
            atomic_or(&report->full, 1);
            return;
        }
        entries[strip * strips.root_room + place] = search.columns | (ulong)index << CLASS_SHIFT;
    }
}

// Where a diagonal crosses the rows: the columns, and the top bit of each nibble that has one.
typedef struct {
    ulong columns;
    ulong crossed;
} Crossings;

Crossings crossings_of(Quadrant quadrant, ulong rows, uint diagonal) {
    Crossings crossings = {0, 0};
    for (uint index = 0; index < quadrant.queens; index++) {
        uint row = nibble(rows, index);
        uint column = diagonal - (diagonal < 32 ? rising(quadrant, row) : falling(quadrant, row));
        if (column >= quadrant.columns) continue;
        crossings.columns |= (ulong)column << 4 * index;
        crossings.crossed |= 8ul << 4 * index;
    }
    return crossings;
}

bool avoids(ulong entry, Crossings crossings) {
    // Adding 7 to the low three bits of a nibble sets its top bit unless they are all zero.
    const ulong sevens = 0x7777777777777777ul;
    ulong differences = entry ^ crossings.columns;
    ulong nonzero = ((differences & sevens) + sevens) | differences;
    return (nonzero & crossings.crossed) == crossings.crossed;
}

// The making of a node's list: from that of an ancestor, less the entries that use some diagonals.
typedef struct {
    ulong node;
    ulong from;
    ulong diagonals;
} Sifting;

uint highest(ulong set) {
    return 63 - (uint)clz(set);
}

// Whether an entry avoids one diagonal, and some `others`. Only a branch's first node has any.
bool avoids_all(ulong entry, Crossings one, local const Crossings* crossings, ulong others) {
    bool avoided = avoids(entry, one);
    for (; others != 0; others ^= 1ul << highest(others)) avoided &= avoids(entry, crossings[highest(others)]);
    return avoided;
}

// A group makes one strip's lists at the nodes of one branch of the tree, one after another.
KERNEL sift(uint first_group, Quadrant quadrant, Strips strips, global const Table* tables,
            global const uint* counts, global ulong* entries, global Report* report,
            global const Sifting* siftings, global const uint* branches, uint capacity,
            global Span* lists) {
    local Crossings crossings[64];
    local uint kept, next_place, room;
    uint branch = GROUP / strips.count, strip = GROUP % strips.count;
    Span root = {strip * strips.root_room, min(counts[strip], strips.root_room)};
    for (uint diagonal = THREAD; diagonal < 64; diagonal += THREADS) {
        crossings[diagonal] = crossings_of(quadrant, tables[table_of(strips, strip)].rows, diagonal);
    }
    if (THREAD == 0) kept = 0;
    if (THREAD == 0 && branch == 0) lists[strip] = root;

    for (uint step = branches[branch]; step < branches[branch + 1]; step++) {
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
        Sifting sifting = siftings[step];
        Span from = root;
        if (sifting.from != 0) from = lists[sifting.from * strips.count + strip];
        Crossings one = crossings[highest(sifting.diagonals)];
        ulong others = sifting.diagonals ^ 1ul << highest(sifting.diagonals);
        uint own = 0;
        for (uint at = THREAD; at < from.length; at += THREADS) {
            own += avoids_all(entries[from.start + at], one, crossings, others);
        }
        if (own > 0) atomic_add(&kept, own);
        barrier(CLK_LOCAL_MEM_FENCE);

        if (THREAD == 0) {
            Span list = reserve(kept, capacity, report);
            lists[sifting.node * strips.count + strip] = list;
            next_place = list.start;
            room = list.length;
            kept = 0;
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        for (uint at = THREAD; room > 0 && at < from.length; at += THREADS) {
            ulong entry = entries[from.start + at];
            if (!avoids_all(entry, one, crossings, others)) continue;
            // The cursor of a full buffer may wrap, and the lists then overlap: stay inside it.
            uint place = atomic_inc(&next_place);
            if (place < capacity) entries[place] = entry;
        }
    }
}
