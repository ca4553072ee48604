"""Surviving words that look like inflections of blocked ones. They are listed, never removed."""

from collections.abc import Iterator, Sequence

import pyarrow as pa
import pyarrow.compute as pc

_SHORTEST_STEM = 3


class Lookalikes:
    """An ending is `ed`, or `y>ied` where it takes the place of the stem's last letters."""

    def __init__(self, words: pa.Array, endings: Sequence[str]) -> None:
        guesses = [(words[:0], words[:0]), *(g for end in endings for g in _stems(words, end))]
        self._words, self._stems = map(pa.concat_arrays, zip(*guesses, strict=True))

    def of(self, blocked: pa.Array) -> dict[str, str]:
        """Each look-alike, with the blocked word that it resembles."""
        blocked = blocked.filter(pc.greater_equal(pc.utf8_length(blocked), _SHORTEST_STEM))
        is_hit = pc.is_in(self._stems, blocked)
        words, stems = (column.filter(is_hit).to_pylist() for column in (self._words, self._stems))
        return dict(sorted(zip(words, stems, strict=True)))


def _stems(words: pa.Array, ending: str) -> Iterator[tuple[pa.Array, pa.Array]]:
    replaced, _, added = ending.rpartition(">")
    if not added:
        return
    inflected = words.filter(pc.ends_with(words, added))
    stems = pc.binary_slice(inflected.view(pa.binary()), 0, -len(added.encode())).view(pa.string())
    yield inflected, pc.binary_join_element_wise(stems, replaced, "") if replaced else stems
    if not replaced and len(added) > 1:
        shorter = pc.utf8_slice_codeunits(stems, 0, -1)
        is_doubled = pc.equal(*(pc.utf8_slice_codeunits(s, -1) for s in (stems, shorter)))
        yield inflected.filter(is_doubled), shorter.filter(is_doubled)
