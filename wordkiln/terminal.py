"""Plain tables, counts and sizes for a terminal."""

import unicodedata
from collections.abc import Iterable, Sequence


def print_table(header: Sequence[str], rows: Iterable[Sequence[str | int]]) -> None:
    """Print aligned columns, numbers to the right. Rich needs a second for a thousand rows."""
    rows = list(rows)
    is_number = [any(isinstance(row[i], int) for row in rows) for i in range(len(header))]
    lines = [header, *([f"{c:,}" if isinstance(c, int) else c for c in row] for row in rows)]
    widths = [max(map(display_width, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = []
        for cell, width, to_right in zip(line, widths, is_number, strict=True):
            padding = " " * (width - display_width(cell))
            cells.append(padding + cell if to_right else cell + padding)
        print("  ".join(cells).rstrip())


def display_width(text: str) -> int:
    if text.isascii():
        return len(text)
    visible = (c for c in text if not unicodedata.combining(c))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)


def counted(number: int, noun: str, plural: str = "") -> str:
    """Such as "1 word" and "1,200 words"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def describe_size(size: int) -> str:
    if size < 1000:
        return f"{size} B"
    return f"{size / 1e3:.0f} kB" if size < 999_500 else f"{size / 1e6:.1f} MB"
