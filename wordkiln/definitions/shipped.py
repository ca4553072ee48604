"""Looking single words up in the English glossary that comes with Wordkiln."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from wordkiln import template
from wordkiln.definitions import Sense
from wordkiln.errors import DefinitionError, SourceError
from wordkiln.language import without_accents
from wordkiln.sources.glossary import Row, numbered_rows

CREDIT = "Definitions from Wordkiln's glossary, which is model-written (licence: MIT)."
FOLDER = template.ROOT / "raw/english/glossary"


def senses(spelling: str, bases_of: Callable[[str], list[tuple[str, str]]]) -> list[Sense]:
    """A word's own rows, or else those of the words and parts of speech that it inflects."""
    word = without_accents(spelling)
    if not (rows := [row for row in _rows(word) if row.part]):
        rows = [row for base, part in bases_of(word) for row in _rows(base) if row.part == part]
        rows.sort(key=lambda row: (-(row.known or 0), _rows(row.word).index(row)))
    return [
        Sense(row.word, row.part or "", row.definition, "glossary", CREDIT)
        for row in rows
        if row.definition
    ]


def _rows(word: str) -> list[Row]:
    """Each file is named after the letters with which its first word begins."""
    earlier = [path for path in _files() if path.stem <= word]
    return _rows_by_word(earlier[-1]).get(word, []) if earlier else []


@cache
def _files() -> list[Path]:
    return sorted(FOLDER.glob("*.tsv"), key=lambda path: path.stem)


@cache
def _rows_by_word(path: Path) -> dict[str, list[Row]]:
    found: dict[str, list[Row]] = {}
    try:
        for _, row in numbered_rows(path):
            found.setdefault(row.word, []).append(row)
    except SourceError as error:
        raise DefinitionError(str(error)) from None
    return found
