# expect: Python 2
def ways(n, placed):
        row = len(placed)
	if row == n:
	    return 1
        free = [c for c in xrange(n) if all(abs(c - q) not in (0, row - r) for r, q in enumerate(placed))]
	return sum(ways(n, placed + [c]) for c in free)

print ways(int(raw_input()), [])
