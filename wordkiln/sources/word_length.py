"""The limit on the length of a word, which keeps every later stage's work bounded."""

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import to_numpy
from wordkiln.sources import Reading

MAX_WORD = 200  # characters


def without_enormous_words(rows: pa.Table, label: str, reading: Reading) -> pa.Table:
    """Drop words over the limit, with a warning. A long phrase stays, to be reported as one."""
    entries = rows["entry"]
    if to_numpy(pc.binary_length(entries)).max(initial=0) <= MAX_WORD:
        return rows
    is_enormous = to_numpy(pc.match_substring_regex(entries, rf"^\s*\S{{{MAX_WORD + 1},}}\s*$"))
    if is_enormous.any():
        first = rows.slice(int(is_enormous.argmax()), 1).to_pylist()[0]
        more = f", and so are {is_enormous.sum() - 1:,} more" if is_enormous.sum() > 1 else ""
        reading.notes.append(
            f"{', '.join([label, *place_of(first)])}: {first['entry'][:20]!r}… is dropped{more}, "
            f"since a word may have {MAX_WORD} characters at most; put one word on each line"
        )
    return rows.filter(~is_enormous)


def place_of(row: dict[str, object]) -> list[str]:
    """Say where an entry stood in its file, as ["line 3"], or [] if that is not known."""
    return [f"{unit} {row[f'_{unit}']}" for unit in ("line", "row", "item") if row.get(f"_{unit}")]
