#!/usr/bin/env python3
"""Draws the chart of time against N from the tables in docs/performance.md.

    benches/chart.py > docs/images/times.svg
"""
import math
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

PAGE = Path(__file__).resolve().parent.parent / "docs/performance.md"
WIDTH, HEIGHT = 720, 420
LEFT, RIGHT, TOP, BOTTOM = 88, 696, 44, 368
KEY_LEFT, KEY_TOP = 456, 266
SIZES = range(14, 31)
LEAST_SECONDS, MOST_SECONDS = 2e-3, 1e10
DAY = 86_400
GRID = {
    "10 ms": 0.01,
    "1 second": 1,
    "1 minute": 60,
    "1 hour": 3600,
    "1 day": DAY,
    "1 month": 30 * DAY,
    "1 year": 365 * DAY,
    "100 years": 36_500 * DAY,
}


@dataclass
class Series:
    column: str
    label: str
    colour: str
    projected: bool = False


SERIES = [
    Series("Backtracking", "Bit-mask backtracking", "#6b7280"),
    Series("Kluev", "Kluev's program", "#b45309"),
    Series("`count`", "queens count, measured", "#1d4ed8"),
    Series("Projected seconds", "queens count, projected", "#1d4ed8", projected=True),
]


def read_columns(page: str) -> dict[str, dict[int, str]]:
    """The filled cells of the tables that start with N, by heading and N."""
    columns: dict[str, dict[int, str]] = defaultdict(dict)
    for paragraph in page.split("\n\n"):
        if paragraph.startswith("| N |"):
            rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in paragraph.splitlines()]
            for size, *cells in rows[2:]:
                for heading, cell in zip(rows[0][1:], cells):
                    if cell:
                        columns[heading][int(size)] = cell
    return columns


def seconds_in(cell: str) -> float:
    """The number that a cell starts with; an error may follow it."""
    return float(cell.split()[0].replace(",", ""))


def x_of(size: float) -> int:
    return round(LEFT + (RIGHT - LEFT) * (size - SIZES.start + 0.5) / len(SIZES))


def y_of(seconds: float) -> int:
    share = math.log(seconds / LEAST_SECONDS) / math.log(MOST_SECONDS / LEAST_SECONDS)
    return round(BOTTOM - (BOTTOM - TOP) * share)


def text(x: int, y: int, words: object, anchor: str = "start") -> str:
    return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}">{words}</text>'


def line(series: Series, points: list[tuple[int, int]]) -> str:
    dashes, fill = ("5 4", "#fff") if series.projected else ("none", series.colour)
    path = " ".join(f"{x},{y}" for x, y in points)
    dots = "".join(f'<circle cx="{x}" cy="{y}" r="3.5"/>' for x, y in points)
    return (
        f'<g stroke="{series.colour}" stroke-width="2" fill="{fill}">'
        f'<polyline points="{path}" fill="none" stroke-dasharray="{dashes}"/>{dots}</g>'
    )


def main() -> None:
    columns = read_columns(PAGE.read_text(encoding="utf-8"))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}"'
        ' font-family="sans-serif" font-size="13" fill="#1f2937">',
        "<title>Time against N</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        text(LEFT, TOP - 22, "Time on one core to count every solution, on a logarithmic scale"),
        text((LEFT + RIGHT) // 2, BOTTOM + 36, "N", "middle"),
        *(text(x_of(size), BOTTOM + 14, size, "middle") for size in SIZES),
    ]
    for label, seconds in GRID.items():
        parts.append(f'<path d="M{LEFT} {y_of(seconds)}H{RIGHT}" stroke="#e5e7eb"/>')
        parts.append(text(LEFT - 8, y_of(seconds), label, "end"))
    key_size = f'width="{RIGHT - KEY_LEFT}" height="{12 + 20 * len(SERIES)}"'
    parts.append(f'<rect x="{KEY_LEFT}" y="{KEY_TOP}" {key_size} fill="#fff" stroke="#e5e7eb"/>')
    for place, series in enumerate(SERIES):
        if series.column not in columns:
            sys.exit(f"no table in {PAGE.name} has a column {series.column!r}")
        cells = columns[series.column].items()
        parts.append(line(series, [(x_of(size), y_of(seconds_in(cell))) for size, cell in cells]))
        x, y = KEY_LEFT + 12, KEY_TOP + 16 + 20 * place
        parts += [line(series, [(x, y), (x + 32, y)]), text(x + 44, y, series.label)]
    print(*parts, "</svg>", sep="\n")


if __name__ == "__main__":
    main()
