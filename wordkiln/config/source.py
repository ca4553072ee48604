"""The keys of a source. `docs/sources.md` describes each."""

import codecs
import keyword
import os
import re
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from wordkiln.config.document import Strict
from wordkiln.config.values import Count, FilePath, Text, Texts, as_list, one_of
from wordkiln.known_facts import FACT_SOURCES, WORD_COLUMNS

# Each location key and list format, with the module that reads it. See `wordkiln.sources`.
KINDS = {
    "path": "wordkiln.sources.file",
    "url": "wordkiln.sources.file",
    "words": "wordkiln.sources.inline",
    "aspell": "wordkiln.sources.aspell",
    "hunspell": "wordkiln.sources.hunspell",
    "glossary": "wordkiln.sources.glossary",
    "verdicts": "wordkiln.sources.verdicts",
    "wordfreq": "wordkiln.sources.word_frequencies",
    "simplemma": "wordkiln.sources.lemma_lists",
}
LIST_FORMATS = {
    "text": "wordkiln.sources.parsers.text",
    "csv": "wordkiln.sources.parsers.delimited",
    "json": "wordkiln.sources.parsers.json_list",
    "xlsx": "wordkiln.sources.parsers.workbook",
    "parquet": "wordkiln.sources.parsers.parquet_list",
    "sqlite": "wordkiln.sources.parsers.database",
    "code": "wordkiln.sources.parsers.code",
    "glossary": "wordkiln.sources.parsers.glossary",
    "words": "wordkiln.sources.parsers.loose_words",
    "combined": "wordkiln.sources.parsers.combined",
    "jmdict": "wordkiln.sources.parsers.japanese",
    "edict": "wordkiln.sources.parsers.japanese",
}
# These formats have a reader of their own, which opens the file itself and needs no guessing.
DATABASE_FORMATS = {
    "wordnet": "wordkiln.english.wordnet_source",
    "wiktextract": "wordkiln.sources.parsers.wiktextract",
}
_FILE_KEYS = (
    *("sha256", "member", "max_size", "format", "encoding", "sheet"),
    *("column", "columns", "frequency_column", "top"),
)
_VERDICTS = ("medical", "proper-noun", "not-in-dictionary", "abbreviation")
# Why an entry is not made of a language's tiles. `curate/losses.py` tells them apart.
LOSSES = (
    *("possessives", "apostrophes", "hyphens", "phrases", "digits", "symbols"),
    *("foreign_letters", "double_encoding"),
)
_OWN_COLUMNS = ("entry", *WORD_COLUMNS, FACT_SOURCES)


def is_fact_name(name: str) -> bool:
    """Whether a column may have this name, which rules must be able to use."""
    is_taken = name in _OWN_COLUMNS or keyword.iskeyword(name)
    return bool(re.fullmatch("[a-z][a-z0-9_]*", name)) and not is_taken


def _fact_columns(columns: dict[str, str]) -> dict[str, str]:
    for name, heading in columns.items():
        if name in ("word", "entry"):
            raise ValueError(f"{name!r} is no fact; to choose the words, set `column: {heading}`")
        if name in _OWN_COLUMNS or keyword.iskeyword(name):
            raise ValueError(f"the name {name!r} is taken; choose another, such as listed_{name}")
        if not is_fact_name(name):
            raise ValueError(
                f"{name!r} cannot name a fact; write the fact first, in lower-case letters, digits "
                "and _, and then its heading, as in {syllables: Syll}"
            )
    return columns


def _sha256(value: str) -> str:
    if not re.fullmatch("[0-9a-f]{64}", digest := value.strip().lower()):
        raise ValueError(f"expected the 64 hexadecimal digits that sha256sum prints, not {value!r}")
    return digest


def _encoding(value: str) -> str:
    try:
        "".encode(value), b"a".decode(value, "ignore")
    except LookupError:
        raise ValueError(f"no encoding is called {value!r}; try utf-8 or cp1252") from None
    return codecs.lookup(value).name


def _address(value: str) -> str:
    if not re.match(r"https?://[^/\s]+/\S", value.strip(), re.IGNORECASE):
        raise ValueError(f"{value!r} is no http or https address; for a local file use `path`")
    return value.strip()


Loss = Annotated[str, one_of(LOSSES)]


class Source(Strict):
    path: FilePath | None = None
    url: Annotated[str, AfterValidator(_address)] | None = None
    words: Texts | None = None
    aspell: Text | None = None
    hunspell: FilePath | None = None
    glossary: FilePath | None = None
    verdicts: FilePath | None = None
    wordfreq: Text | None = None
    simplemma: Text | None = None

    sha256: Annotated[str, AfterValidator(_sha256)] | None = None
    member: Texts = []
    max_size: Count | None = None
    format: Annotated[str, one_of(LIST_FORMATS | DATABASE_FORMATS)] | None = None
    encoding: Annotated[str, AfterValidator(_encoding)] | None = None
    lang_code: Text | None = None
    sheet: Text | None = None
    column: Text | None = None
    frequency_column: Text | None = None
    columns: Annotated[dict[str, Text], AfterValidator(_fact_columns)] = {}  # fact: heading
    top: Count | None = None
    phrases: Annotated[str, one_of(("drop", "join"))] = "drop"
    rot13: bool = False
    only_capitalised: bool = False
    may_be_empty: bool = False
    expected_losses: Annotated[list[Loss], BeforeValidator(as_list)] = []
    inflections: bool = False
    labels: Texts = []  # given to every word of the list
    verdict: Annotated[str, one_of(_VERDICTS)] | None = None

    licence: Text | None = None
    licence_file: FilePath | None = None
    credit: Text | None = None
    version: Text | None = None
    restricted: bool = False

    @property
    def kind(self) -> str:
        """The key that says where the entries come from."""
        return next(key for key in KINDS if getattr(self, key) is not None)

    @property
    def files(self) -> list[str]:
        """The files that the recipe names as holding the entries."""
        return self.files_in(Path())

    def files_in(self, root: Path) -> list[str]:
        """Like `files`, for the project in the folder `root`."""
        place = self.path or self.glossary or self.verdicts or self.hunspell
        path = place and Path(os.path.expanduser(place)).as_posix()  # noqa: PTH111 (it never raises)
        if path and self.hunspell:
            return [re.sub(r"\.(aff|dic)$", "", path) + suffix for suffix in (".aff", ".dic")]
        if path and self.glossary and (root / path).is_dir():
            return sorted(f"{path}/{each.name}" for each in (root / path).glob("[!.]*.tsv"))
        return [path] if path else []

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if sum(getattr(self, key) is not None for key in KINDS) != 1:
            raise ValueError(f"give exactly one of {', '.join(KINDS)}")
        for key in (key for key in _FILE_KEYS if getattr(self, key)):
            if self.path is None and self.url is None:
                raise ValueError(f"`{key}` goes only with `path` or `url`; remove it")
            if self.format in DATABASE_FORMATS and key not in ("sha256", "format"):
                raise ValueError(f"`{key}` does not go with `format: {self.format}`; remove it")
        if self.phrases == "join" and self.kind not in ("path", "url", "words"):
            raise ValueError("`phrases` goes only with `path`, `url` or `words`; remove it")
        if self.lang_code and self.format != "wiktextract":
            raise ValueError("`lang_code` goes only with `format: wiktextract`; remove it")
        if self.frequency_column and not self.top:
            raise ValueError("`frequency_column` is what `top` ranks by; add `top`, or remove it")
        if (self.verdict is None) != (self.verdicts is None):
            raise ValueError("give `verdicts` (the store) and `verdict` (which list) together")
        return self
