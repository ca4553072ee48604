"""Looking single words up in the English glossary that comes with Wordkiln, and in the user's."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from wordkiln import template
from wordkiln.definitions import Sense
from wordkiln.errors import DefinitionError, SourceError
from wordkiln.language import without_accents
from wordkiln.sources.glossary import Row, rows_by_word

CREDIT = "Definitions from Wordkiln's glossary, which is model-written (licence: MIT)."
FOLDER = template.ROOT / "raw/english/glossary"
_OWN = Path("raw/edits/definitions.en.tsv")


def senses(spelling: str, bases_of: Callable[[str], list[tuple[str, str]]]) -> list[Sense]:
    """Look a word up. If it has no row, use its lemmas' rows for the right parts of speech."""
    word = without_accents(spelling)
    if not (rows := [row for row in _rows(word) if row.part]):
        rows = [row for base, part in bases_of(word) for row in _rows(base) if row.part == part]
        rows.sort(key=lambda row: (-(row.known or 0), _rows(row.word).index(row)))
    return [
        Sense(row.word, row.part or "", row.definition, "glossary", CREDIT)
        for row in rows
        if row.definition
    ]


def own_senses(word: str, bases_of: Callable[[str], list[tuple[str, str]]]) -> list[Sense]:
    """What `define --set` wrote in the working folder, for a word or else for its base."""
    if not _OWN.is_file():
        return []
    rows = _read(_OWN)
    is_own_word = word in rows or any(row.part for row in _rows(word))
    return [
        Sense(row.word, row.part or "", row.definition, "own", f"Definitions from {_OWN}.")
        for base in ([word] if is_own_word else dict(bases_of(word)))
        for row in rows.get(base, [])
        if row.definition
    ]


def _rows(word: str) -> list[Row]:
    """Read only the word's own file. Each file is named after the start of its first word."""
    earlier = [path for path in _files() if path.stem <= word]
    return _read_once(earlier[-1]).get(word, []) if earlier else []


@cache
def _files() -> list[Path]:
    return sorted(FOLDER.glob("*.tsv"), key=lambda path: path.stem)


def _read(path: Path) -> dict[str, list[Row]]:
    try:
        return rows_by_word([path], [])
    except SourceError as error:
        raise DefinitionError(str(error)) from None


_read_once = cache(_read)  # The user's own file may change, but ours cannot.
