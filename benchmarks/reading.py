"""Reading a list of each shape: its time, and the memory that it takes for its size."""

import gzip
import json
import random
import subprocess
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from string import ascii_lowercase
from zipfile import ZipFile

from openpyxl import Workbook

from benchmarks.measure import CHECKOUT, LAUNCHER, Result, checksum, median_seconds
from wordkiln.config.source import Source
from wordkiln.sources import Reading
from wordkiln.sources.entries import read_table

WORKBOOK_ROWS = 200_000
READER = """
import sys
from wordkiln.config.source import Source
from wordkiln.sources import Reading
from wordkiln.sources.entries import read_table
print(len(read_table(Reading("list", Source(path=sys.argv[1])))))
"""


def run(scratch: Path) -> Iterator[Result]:
    chance = random.Random(1)
    words = ["".join(chance.choices(ascii_lowercase, k=4 + n % 9)) for n in range(1_400_000)]
    counts = {word: chance.randint(1, 99_999) for word in words}
    (short := scratch / "short.txt").write_text("\n".join(words[:1000]))
    reading = Reading("list", Source(path=str(short)))
    seconds = median_seconds(lambda: read_table(reading))
    yield Result("a text list of 1,000 words", f"{seconds * 1000:.1f} ms")

    (tiny := scratch / "tiny.csv").write_text("word,count\ncat,1\ncat,2\n")
    _, _, start_up = _read(tiny)
    texts = {
        "repeated.csv": "word,count\n" + "a,1\n" * 5_250_000,
        "counts.csv": "word,count\n" + "".join(f"{w},{n}\n" for w, n in counts.items()),
        "counts.txt": "".join(f"{word} {count}\n" for word, count in counts.items()),
        "counts.json": json.dumps(counts),
    }
    for name, text in texts.items():
        (path := scratch / f"{name}.gz").write_bytes(gzip.compress(text.encode(), 1))
        yield _result(path, len(text), start_up)
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [("word", "count"), *islice(counts.items(), WORKBOOK_ROWS)]:
        sheet.append(row)
    book.save(path := scratch / "counts.xlsx")
    with ZipFile(path) as packed:
        yield _result(path, sum(item.file_size for item in packed.infolist()), start_up)


def _result(path: Path, size: int, start_up: float) -> Result:
    entries, seconds, peak = _read(path)
    return Result(
        f"{path.name}, {size / 1e6:.0f} MB unpacked",
        f"{seconds:.1f} s, {(peak - start_up) / size:.1f} times its size above start-up",
        checksum=checksum(entries),
    )


def _read(path: Path) -> tuple[float, float, float]:
    """The entries, seconds and peak bytes of a process that reads one file."""
    command = [sys.executable, "-S", "-c", LAUNCHER, sys.executable, "-c", READER, str(path)]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=True)
    entries, seconds, peak = map(float, done.stdout.split())
    return entries, seconds, peak * (1 if sys.platform == "darwin" else 1024)
