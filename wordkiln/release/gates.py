"""What a recipe demands of its words before they may be published."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import contiguous
from wordkiln.errors import BuildError

_SHOWN = 10


def enforce(
    name: str,
    gates: Mapping[str, Any],
    table: pa.Table,
    demanded: Mapping[str, pa.Array],
    explain: Callable[[str], str],
) -> None:
    """`demanded` has the played forms that each word gate names."""
    if failures := list(_failures(gates, table, demanded, explain)):
        raise BuildError(
            f"{name} fails its gates, so nothing of it is published\n"
            + "".join(f"  {failure}\n" for failure in failures)
            + f"Mend the lists or, if the change is meant, the `gates` of {name}."
        )


def _failures(
    gates: Mapping[str, Any],
    table: pa.Table,
    demanded: Mapping[str, pa.Array],
    explain: Callable[[str], str],
) -> Iterator[str]:
    words = contiguous(table["word"])
    offered = words.filter(pc.invert(contiguous(table["hidden"])))
    for gate, verb, pool in (
        ("must_have", "lacks", words),
        ("must_not_have", "has", words),
        ("must_not_offer", "offers", offered),
    ):
        named = demanded[gate].unique()
        is_present = pc.is_in(named, pool.filter(pc.is_in(pool, named)))
        if len(wrong := named.filter(pc.invert(is_present) if verb == "lacks" else is_present)):
            shown = [f"{word} ({explain(word)})" for word in wrong[:_SHOWN].to_pylist()]
            more = f" and {len(wrong) - _SHOWN:,} more" if len(wrong) > _SHOWN else ""
            yield f"{gate}: it {verb} {', '.join(shown)}{more}"
    if (fewest := gates["min_words"]) and len(words) < fewest:
        yield f"min_words: it has {len(words):,} words, fewer than {fewest:,}"
    if (most := gates["max_words"]) and len(words) > most:
        yield f"max_words: it has {len(words):,} words, more than {most:,}"
