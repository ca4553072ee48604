"""The orders in which a solver can list its words."""

from typing import TypeVar

from wordkiln.errors import UsageError
from wordkiln.solver.dictionary import Edition
from wordkiln.solver.results import Word

W = TypeVar("W", bound=Word)


def in_order(edition: Edition, best_first: list[W], sort: str) -> list[W]:
    """Sort words that come in order of score. Equally familiar words keep that order."""
    if sort == "score":
        return best_first
    if sort != "familiarity":
        raise UsageError(f"words cannot be sorted by {sort!r}; choose score or familiarity")
    familiarity = edition.index(_familiarity)
    return sorted(best_first, key=lambda found: -familiarity.get(found["word"], 0))


def _familiarity(edition: Edition) -> dict[str, float]:
    from wordkiln.formats import familiarity, table

    words = table.read(edition.build, ["word"])
    figures = familiarity.familiarity(familiarity.columns(edition.build)).tolist()
    return dict(zip(words["word"].to_pylist(), figures, strict=True))
