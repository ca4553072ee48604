"""`extends`: a dictionary that takes its settings from another."""

from collections.abc import Iterator, Mapping, Sequence

from wordkiln.config.document import Document
from wordkiln.errors import ConfigError

# A gate says what one dictionary must hold, so it would seldom suit another.
_NOT_INHERITED = ("gates",)


def resolve(written: dict[str, Document], new: Sequence[str]) -> Iterator[ConfigError]:
    """Give the `new` dictionaries of one file the keys that they inherit, and yield the mistakes.

    Those of earlier files are settled, so changing a dictionary later changes no other's recipe.
    """
    own = dict(written)
    for name in new:
        try:
            written[name] = _with_inherited(own, new, [name])
        except ConfigError as error:
            yield error


def _with_inherited(
    written: Mapping[str, Document], new: Sequence[str], chain: list[str]
) -> Document:
    """Resolve the last dictionary in `chain`, in which each one extends the next."""
    entry = written[chain[-1]]
    parent = entry.value.get("extends") if isinstance(entry.value, dict) else None
    if parent is None or chain[-1] not in new:
        return entry
    if not isinstance(parent, str):
        raise entry.error("name one dictionary, without brackets", "extends")
    if parent not in written:
        raise entry.unknown("dictionary", parent, written, "extends")
    if parent == chain[-1]:
        problem = "a dictionary cannot extend itself; rename it, or remove `extends` to amend it"
        raise entry.error(problem, "extends")
    if parent in chain:
        cycle = " -> ".join([*chain[chain.index(parent) :], parent])
        raise entry.error(f"a cycle, {cycle}; remove one `extends`", "extends")
    return entry.over(_with_inherited(written, new, [*chain, parent]), without=_NOT_INHERITED)
