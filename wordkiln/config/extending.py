"""`extends`: a dictionary that takes its settings from another."""

from collections.abc import Iterator, Mapping

from wordkiln.config.document import Document
from wordkiln.errors import ConfigError

# A gate says what one dictionary must hold, so it would seldom suit another.
_NOT_INHERITED = ("gates",)


def resolve(written: dict[str, Document]) -> Iterator[ConfigError]:
    """Give each dictionary the keys that it inherits, and yield the mistakes."""
    own = dict(written)
    for name in own:
        try:
            written[name] = _with_inherited(own, [name])
        except ConfigError as error:
            yield error


def _with_inherited(written: Mapping[str, Document], chain: list[str]) -> Document:
    """Resolve the last dictionary in `chain`, in which each one extends the next."""
    entry = written[chain[-1]]
    if not isinstance(entry.value, dict) or (parent := entry.value.get("extends")) is None:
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
    return entry.over(_with_inherited(written, [*chain, parent]), without=_NOT_INHERITED)
