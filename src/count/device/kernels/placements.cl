// Listing the placements of one class. They are shared among threads by their first few columns.

typedef struct {
    ulong rows;
    ulong columns;
    ulong diagonals;
    uint unused; // The columns of the class that have no queen yet.
    uint depth;
    bool complete;
} Search;

uint lowest(uint set) {
    return 31 - clz(set & -set);
}

uint open_columns(const Search* search, Quadrant quadrant) {
    uint row = nibble(search->rows, search->depth);
    ulong attacked =
        search->diagonals >> rising(quadrant, row) | search->diagonals >> falling(quadrant, row);
    return search->unused & ~(uint)attacked;
}

// Puts a queen on the current row, or takes it off.
void toggle(Search* search, Quadrant quadrant, uint column) {
    uint row = nibble(search->rows, search->depth);
    search->diagonals ^= (1ul << rising(quadrant, row) | 1ul << falling(quadrant, row)) << column;
    search->columns ^= (ulong)column << 4 * search->depth;
    search->unused ^= 1u << column;
}

// Places the first queens in the way with this number. False if they attack each other.
bool begin(Search* search, Quadrant quadrant, ulong rows, uint columns, uint beginning) {
    *search = (Search){rows, 0, 0, columns, 0, false};
    for (; search->depth < quadrant.fixed; search->depth++) {
        uint choices = quadrant.queens - search->depth, rest = search->unused;
        for (uint skipped = beginning % choices; skipped > 0; skipped--) rest &= rest - 1;
        beginning /= choices;
        uint column = lowest(rest);
        if (!(open_columns(search, quadrant) >> column & 1)) return false;
        toggle(search, quadrant, column);
    }
    return true;
}

// Moves on to the next placement with the same beginning, if there is one.
bool advance(Search* search, Quadrant quadrant) {
    bool stuck = search->complete;
    for (;;) {
        uint untried = ~0u;
        if (stuck) {
            if (search->depth == quadrant.fixed) return false;
            uint column = nibble(search->columns, --search->depth);
            toggle(search, quadrant, column);
            untried = ~1u << column;
        } else if (search->depth == quadrant.queens) {
            search->complete = true;
            return true;
        }
        uint open = open_columns(search, quadrant) & untried;
        stuck = open == 0;
        if (!stuck) {
            toggle(search, quadrant, lowest(open));
            search->depth++;
        }
    }
}
