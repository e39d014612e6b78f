"""Lists the pieces of a count, and computes their values, as docs/pieces.md defines them.

It uses nothing of `queens`, so it can check a journal: it prints each piece's number and value,
which are the first two fields of a record.
"""

import argparse
import json
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise, product, zip_longest

Family = list[list[int]]
Unit = tuple[int, int]


def rot(bits: int, n: int) -> int:
    return (bits << 1 | bits >> n - 1) % (1 << n)


def rev(bits: int, n: int) -> int:
    return int(f"{bits:0{n}b}"[::-1], 2)


def invert(bits: int, n: int) -> int:
    return (1 << n) - 1 - bits


def bands(n: int, size: int, balanced: bool) -> Family:
    family, seen = [], set()
    for first in sorted(sum(1 << i for i in some) for some in combinations(range(n), size)):
        seeds, band = [first, rev(first, n)], []
        if balanced:
            seeds += [invert(seed, n) for seed in seeds]
        for bits in seeds:
            while bits not in seen:
                seen.add(bits)
                band.append(bits)
                bits = rot(bits, n)
        family.append(band)
    return sorted(filter(None, family), key=len, reverse=True)


class Layer:
    def __init__(self, size: int, scheme: int, k: int) -> None:
        self.size, self.scheme, self.even = size, scheme, size % 2 == 0
        first = int(scheme == 2 and not self.even)
        self.a_lines, self.b_lines = range(first, size, 2), range(1 - first, size, 2)
        self.a, self.b = a, b = len(self.a_lines), len(self.b_lines)
        self.k, self.m, self.balanced = k, b - a + k, self.even and 2 * k == a
        self.is_listed = k <= a and 0 <= self.m <= b and not (self.even and 2 * k < a)
        if scheme == 1 and (self.is_crowded(k, self.m) or self.is_crowded(a - k, b - self.m)):
            self.is_listed = False
        if not self.is_listed:
            return
        family = bands(a, k, self.balanced)
        if scheme == 2 and not self.even and (size < 21 or len(family) > 8):
            half = -(-len(family) // 2)
            pairs = zip_longest(family[:half], reversed(family[half:]), fillvalue=list[int]())
            family = sorted((first + last for first, last in pairs), key=len)
        self.a_rows = self.a_columns = family
        self.b_rows = self.b_columns = bands(b, self.m, self.balanced)
        if not self.even:
            self.b_columns = [[d for d in band if d <= rev(d, b)] for band in self.b_rows]
        if not self.even and scheme == 1:
            sets = sorted((d == rev(d, b), d) for band in self.b_columns for d in band)
            self.b_columns = [[d] for _, d in sets]

    def is_crowded(self, x: int, y: int) -> bool:
        def largest(lines: range, count: int) -> int:
            moments = sorted(((2 * line - self.size + 1) ** 2 for line in lines), reverse=True)
            return sum(moments[:count])

        q, moment = x + y, largest(self.a_lines, x) + largest(self.b_lines, y)
        return 2 * (q * moment // 4) < q * q * (q * q - 1) // 3

    def ranges(self, family: Family, q: int) -> list[range]:
        """Cuts some bands into ranges of ranks."""
        if self.scheme == 2:
            most = 18 if self.balanced or q == 9 else 36 if q <= 8 else 8 if q == 10 else 4
            parts = -(-len(family) // most)
            ends = [i * len(family) // parts for i in range(parts + 1)]
        else:
            if self.size <= 26:
                most = 1024 if self.size <= 24 else 512
            elif self.size <= 30:
                most = 1024 if q <= 9 else 256 if q == 10 else 128
            else:
                most = 2048 if q <= 10 else 256
            before = [0, *accumulate(map(len, family))]
            parts = -(-before[-1] // most)
            ends = [bisect_left(before, i * before[-1] // parts) for i in range(parts + 1)]
        return [range(start, end) for start, end in pairwise(ends) if start < end]

    def pieces(self) -> Iterator["Piece"]:
        size, white = self.size, self.a - self.k
        a_queens, b_queens = (self.k, white) if self.scheme == 1 else (white, self.m)
        turns = size // 2 if 20 <= size <= 24 else 3 if size in (25, 26) else 1
        for r in reversed(range(len(self.a_rows))):
            b_end = r + 1 if self.even else None
            a_ranges = self.ranges(self.a_columns[: r + 1], a_queens)
            b_ranges = self.ranges(self.b_columns[:b_end], b_queens)
            for a_range, b_range in product(a_ranges, b_ranges):
                if self.scheme == 2 and self.balanced and a_range.start < b_range.start:
                    continue
                for s in range(len(self.b_rows))[:b_end]:
                    for turn in range(count := turns if self.scheme == 1 else 1):
                        yield Piece(self, r, s, a_range, b_range, slice(turn, None, count))

    def steps(self, u: int, v: int) -> list[Unit]:
        a, b = self.a, self.b
        if self.even:
            return [(rot(rev(u, a), a), rev(v, b)), (rev(u, a), rev(rot(v, b), b))]
        forward = [(rot(u, a), rot(v, b))] if u >> a - 1 == v >> b - 1 else []
        back = [(u >> 1 | u % 2 << a - 1, v >> 1 | v % 2 << b - 1)] if u % 2 == v % 2 else []
        return forward + back

    def lines(self, a_set: int, b_set: int) -> list[int]:
        kinds = (a_set, self.a_lines), (b_set, self.b_lines)
        return sorted(line for bits, kind in kinds for i, line in enumerate(kind) if bits >> i & 1)


@dataclass(slots=True)
class Piece:
    layer: Layer
    r: int
    s: int
    a_range: range
    b_range: range
    turn: slice

    def likenesses(self, u: int, v: int) -> list[Unit]:
        layer, a, b = self.layer, self.layer.a, self.layer.b
        alike = [(u, v)]
        if not layer.even:
            alike.append((rev(u, a), rev(v, b)))
        elif self.r == self.s:
            alike.append((rev(v, b), rev(u, a)))
        return alike + [(invert(x, a), invert(y, b)) for x, y in alike if layer.balanced]

    def units(self) -> dict[Unit, int]:
        """Each unit, and its images."""
        layer = self.layer
        every = list(product(layer.a_rows[self.r], layer.b_rows[self.s]))
        if layer.scheme == 2 and layer.even and self.a_range != self.b_range:
            return dict.fromkeys(every, 2 if layer.balanced else 1)
        walks, marked = [], set[Unit]()
        for unit in every:
            if unit in marked:
                continue
            walk = [unit]
            for reached in walk:
                walk += set(layer.steps(*reached)).difference(walk)
            alike = {likeness for reached in walk for likeness in self.likenesses(*reached)}
            marked |= alike
            walks.append(dict.fromkeys(walk, len(alike) // len(walk)))
        return {unit: images for walk in walks[self.turn] for unit, images in walk.items()}

    def columns(self) -> tuple[dict[int, bool], dict[int, bool]]:
        """The sets c and the sets d, and for each whether it lowers the weight."""
        layer, r = self.layer, self.r
        cs = {c: rank == r for rank in self.a_range for c in layer.a_columns[rank]}
        ds = {
            d: rank == r if layer.even else d == rev(d, layer.b)
            for rank in self.b_range
            for d in layer.b_columns[rank]
        }
        return cs, ds

    def weight(self, ties: int) -> int:
        if not self.layer.even:
            return 12 >> ties
        return (12 if self.layer.balanced else 24) // (1 + (self.s == self.r) + ties)

    def size(self) -> int:
        layer, (cs, ds) = self.layer, self.columns()
        ways = len(ds) if layer.even else 2 * len(ds) - sum(ds.values())
        return (len(layer.a_rows[self.r]) + 2) * len(layer.b_rows[self.s]) * (len(cs) + 32) * ways

    def value(self) -> int:
        layer, (cs, ds), size, value = self.layer, self.columns(), self.layer.size, 0
        weights = {
            sum(1 << line for line in layer.lines(c, d)): self.weight(cs[c] + ds[d])
            for c, d in product(cs, ds)
        }
        for unit, images in self.units().items():
            rows = layer.lines(*unit)
            black = tallies(size, rows, 0)
            white = tallies(size, [row for row in range(size) if row not in rows], 1)
            for columns, weight in weights.items():
                value += images * weight * black[columns] * white[invert(columns, size)]
        return value

    def listing(self) -> dict[str, object]:
        """A pair of sets of columns has the weight `weights[ties]`, with the ties of both."""
        lines, (cs, ds) = self.layer.lines, self.columns()
        return {
            "units": [{"rows": lines(*unit), "images": n} for unit, n in self.units().items()],
            "a_columns": [{"columns": lines(c, 0), "ties": int(tie)} for c, tie in cs.items()],
            "b_columns": [{"columns": lines(0, d), "ties": int(tie)} for d, tie in ds.items()],
            "weights": [self.weight(ties) for ties in range(3)],
        }


def tallies(size: int, rows: list[int], colour: int) -> Counter[int]:
    """For each set of columns, the ways to put a queen on each row, all on one colour."""
    ways = [(0, 0, 0)]
    for row in rows:
        ways = [
            (columns | queen, rising | queen << row, falling | queen << size - row)
            for columns, rising, falling in ways
            for queen in (1 << column for column in range((row + colour) % 2, size, 2))
            if not queen & (columns | rising >> row | falling >> size - row)
        ]
    return Counter(columns for columns, _, _ in ways)


def pieces(size: int, scheme: int, shard: int, shards: int) -> Iterator[tuple[int, Piece]]:
    """The pieces of a shard, with their numbers."""
    number, by_size = 0, scheme == 2 and shards > 1
    for k in range(size):
        layer = Layer(size, scheme, k)
        if not layer.is_listed:
            continue
        before, whole = 0, sum(piece.size() for piece in layer.pieces()) if by_size else 0
        for piece in layer.pieces():
            if by_size:
                middle = 2 * before + piece.size()
                own = shards * (2 * whole - middle if k % 2 else middle) // (2 * whole)
                before += piece.size()
            else:
                own = shards * (number * 2654435769 % 2**32) // 2**32
            if own == shard:
                yield number, piece
            number += 1


def parse_shard(text: str) -> tuple[int, int]:
    shard, _, shards = text.partition("/")
    if not (shard.isdecimal() and shards.isdecimal() and int(shard) < int(shards)):
        raise argparse.ArgumentTypeError("give I/K, with I from 0 to K - 1")
    return int(shard), int(shards)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=int, choices=range(2, 33), metavar="N", help="from 2 to 32")
    parser.add_argument("--scheme", type=int, choices=(1, 2), help="default: 2 from N = 21, else 1")
    parser.add_argument("--shard", type=parse_shard, default=(0, 1), metavar="I/K")
    parser.add_argument("--piece", type=int, nargs="+", metavar="P", help="only these pieces")
    parser.add_argument("--list", action="store_true", help="print rows, columns and weights")
    args = parser.parse_args()
    scheme, wanted = args.scheme or (2 if args.size >= 21 else 1), set(args.piece or ())
    for number, piece in pieces(args.size, scheme, *args.shard):
        if args.piece and number not in wanted:
            continue
        if args.list:
            print(json.dumps({"piece": number, **piece.listing()}), flush=True)
        else:
            print(number, piece.value(), flush=True)
        wanted.discard(number)
        if args.piece and not wanted:
            return
    if wanted:
        parser.error(f"this count, or this shard of it, has no piece {min(wanted)}")


if __name__ == "__main__":
    main()
