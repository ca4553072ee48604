"""Surviving words that look like inflections of blocked ones. They are listed, never removed."""

from collections.abc import Iterator, Sequence

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import among

_SHORTEST_STEM = 3


def lookalikes(words: pa.Array, blocked: pa.Array, endings: Sequence[str]) -> dict[str, str]:
    """Map each look-alike to the blocked word that it resembles.

    An ending is `ed`, or `y>ied` where it takes the place of the stem's last letters.
    """
    blocked = blocked.filter(pc.greater_equal(pc.utf8_length(blocked), _SHORTEST_STEM))
    if not len(blocked) or not (guesses := [g for end in endings for g in _forms(blocked, end)]):
        return {}
    forms, stems = map(pa.concat_arrays, zip(*guesses, strict=True))
    if len(forms) < len(words):  # `among` hashes its second argument, so shrink that first.
        words = words.filter(among(words, forms))
    is_word = among(forms, words)
    pairs = zip(forms.filter(is_word).to_pylist(), stems.filter(is_word).to_pylist(), strict=True)
    return dict(sorted(pairs))


def _forms(stems: pa.Array, ending: str) -> Iterator[tuple[pa.Array, pa.Array]]:
    replaced, _, added = ending.rpartition(">")
    if added and replaced:
        stems = stems.filter(pc.ends_with(stems, replaced))
        starts = pc.utf8_slice_codeunits(stems, 0, -len(replaced))
        yield pc.binary_join_element_wise(starts, added, ""), stems
    elif added:
        yield pc.binary_join_element_wise(stems, added, ""), stems
        if len(added) > 1:
            doubled = pc.utf8_slice_codeunits(stems, -1)
            yield pc.binary_join_element_wise(stems, doubled, added, ""), stems
