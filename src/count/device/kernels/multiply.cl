// Multiplying the two colours' tallies, and adding the weighted products up in 128 bits.

// One of black's sets of columns of one parity, as a colour's table holds it.
typedef struct {
    uint kept;        // What it adds to the place of a tally, or DROPPED.
    uint after_first; // The set that it becomes when all the columns but the first are reflected,
    uint before_last; // and when all but the last are.
    uint tie;         // 1 if it ties in rank with the even rows.
} Class;

#define DROPPED UINT_MAX

// A unit: where each colour's tallies start in its tables, and how many units it stands for.
typedef struct {
    uint black;
    uint white;
    uint images;
} Unit;

// Some units and a rectangle of sets of columns, whose products all go to one sum.
typedef struct {
    uint sum;
    Span units;
    Span evens;
    Span odds;
} Term;

// A group takes a rectangle of this many even sets by this many odd ones.
#define GROUP_EVENS 16
#define GROUP_ODDS 64

// Where a table has the tally for two sets. That of a dropped set equals another, a few moves away.
uint place_of(global const Class* evens, global const Class* odds, uint even, uint odd) {
    // Mesa 22.3 miscompiles a return from within this loop.
    while (evens[even].kept == DROPPED || odds[odd].kept == DROPPED) {
        Class a = evens[even], b = odds[odd];
        even = a.kept == DROPPED ? a.after_first : a.before_last;
        odd = a.kept == DROPPED ? b.after_first : b.before_last;
    }
    return evens[even].kept + odds[odd].kept;
}

// Numbers of 128 bits have their low half in x.
ulong2 add_wide(ulong2 a, ulong2 b) {
    return (ulong2)(a.x + b.x, a.y + b.y + (a.x + b.x < b.x));
}

// OpenCL 1.2 promises no 64-bit atomics, so a sum is four words, and each thread carries for itself.
void add_to_sum(global uint* words, ulong2 more) {
    ulong carry = 0;
    for (uint word = 0; word < 4; word++) {
        carry += (uint)((word < 2 ? more.x : more.y) >> 32 * (word % 2));
        if ((uint)carry != 0) carry += atomic_add(words + word, (uint)carry);
        carry >>= 32;
    }
}

// `classes` has black's even sets and its odd ones, and then the same as white's table holds them.
KERNEL multiply(uint first_group, global const Term* terms, uint first_term,
                global const Unit* units, global const Class* classes, uint evens, uint odds,
                uint4 weights, global const uint* black, global const uint* white,
                global Report* report) {
    local ulong2 partial[THREADS];
    uint across = (evens + GROUP_EVENS - 1) / GROUP_EVENS, down = (odds + GROUP_ODDS - 1) / GROUP_ODDS;
    Term term = terms[first_term + GROUP / across / down];
    uint even = GROUP % across * GROUP_EVENS + THREAD % GROUP_EVENS, top = GROUP / across % down * GROUP_ODDS;

    ulong2 sum = 0;
    for (uint odd = top + THREAD / GROUP_EVENS; odd < top + GROUP_ODDS; odd += THREADS / GROUP_EVENS) {
        if (even - term.evens.start >= term.evens.length || odd - term.odds.start >= term.odds.length) continue;
        uint in_black = place_of(classes, classes + evens, even, odd);
        uint in_white = place_of(classes + evens + odds, classes + 2 * evens + odds, even, odd);
        uint ties = classes[even].tie + classes[evens + odd].tie;
        uint weight = ties == 0 ? weights.x : ties == 1 ? weights.y : weights.z;
        for (uint at = 0; at < term.units.length; at++) {
            Unit unit = units[term.units.start + at];
            ulong product = (ulong)black[unit.black + in_black] * white[unit.white + in_white];
            ulong factor = weight * unit.images;
            sum = add_wide(sum, (ulong2)(product * factor, mul_hi(product, factor)));
        }
    }

    partial[THREAD] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (THREAD < 8) {
        for (uint other = THREAD + 8; other < THREADS; other += 8) sum = add_wide(sum, partial[other]);
        partial[THREAD] = sum;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (THREAD == 0) {
        for (uint other = 1; other < 8; other++) sum = add_wide(sum, partial[other]);
        add_to_sum(report->sums[term.sum], sum);
    }
}
