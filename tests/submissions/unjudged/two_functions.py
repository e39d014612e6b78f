def queens_by_rows(n, placed=()):
    free = [c for c in range(n) if all(abs(c - q) not in (0, len(placed) - r) for r, q in enumerate(placed))]
    return 1 if len(placed) == n else sum(queens_by_rows(n, placed + (c,)) for c in free)

def queens_draft(n, placed=()):
    free = [c for c in range(n) if all(abs(c - q) not in (0, len(placed) - r) for r, q in enumerate(placed))]
    return 1 if len(placed) == n + 1 else sum(queens_draft(n, placed + (c,)) for c in free)
