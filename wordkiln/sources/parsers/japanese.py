"""The Japanese dictionaries EDICT (an entry a line) and JMdict (XML): their readings."""

import re
import unicodedata
from collections.abc import Iterator
from xml.parsers import expat

from wordkiln.encoding import is_utf8, to_text
from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading

# `空売り [からうり] /…/`, or `クイックドロー /…/` where the word is its own reading.
_ENTRY = re.compile(r"([^ \[]+) (?:\[([^]]+)\] ?)?/")
_HEADER = "\u3000？？？"
_TAG = re.compile(r"\([^()]*\)")
# Readings that are listed only so that a search for a misspelling finds the word.
_SEARCH_ONLY = ("sk", "search-only kana form")
_KATAKANA = [*range(ord("ァ"), ord("ヶ") + 1), ord("ヽ"), ord("ヾ")]
_HIRAGANA = {code: code - (ord("ア") - ord("あ")) for code in _KATAKANA}
_WORD_DIVIDER = "・"


def parse(member: Member, reading: Reading) -> Iterator[list[str]]:
    read = _read_edict if reading.source.format == "edict" else _read_jmdict
    yield in_hiragana(read(member, reading))


def in_hiragana(readings: list[str]) -> list[str]:
    """Spell readings in hiragana, without the optional dot of ヒート・アイランド."""
    text = unicodedata.normalize("NFKC", "\n".join(readings)).replace(_WORD_DIVIDER, "")
    return [reading for reading in text.translate(_HIRAGANA).split("\n") if reading]


def _read_edict(member: Member, reading: Reading) -> list[str]:
    # EDICT is published in EUC-JP, but a copy that was converted to Unicode needs no setting.
    encoding = reading.source.encoding or (None if is_utf8(member.data) else "euc_jp")
    remedy = "set `encoding` to the file's, such as shift_jis"
    text, readings = to_text(member.data, member.label, encoding, remedy=remedy), []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), start=1):
        if not line.strip() or line.startswith(_HEADER):
            continue
        if not (entry := _ENTRY.match(line)):
            raise SourceError(
                f"{member.label}, line {number}: expected `word [reading] /meaning/`; "
                "correct the line, or remove `format: edict`"
            )
        readings += _TAG.sub("", entry[2] or entry[1]).split(";")
    return readings


def _read_jmdict(member: Member, reading: Reading) -> list[str]:
    reader = _JmdictReader(member.label)
    encoding, data = reading.source.encoding, member.data
    try:  # Without the setting, expat follows the encoding that the file itself declares.
        reader.parser.Parse(to_text(data, member.label, encoding) if encoding else data, True)
    except expat.ExpatError as error:
        raise SourceError(
            f"{member.label}, line {error.lineno}: not XML ({expat.ErrorString(error.code)}); "
            "fetch the file again, or remove `format: jmdict`"
        ) from None
    except (ValueError, LookupError) as error:
        raise SourceError(
            f"{member.label}: cannot be decoded ({error}); set `encoding` to the file's"
        ) from None
    if not reader.readings:
        raise SourceError(
            f"{member.label}: no <reb> readings; it is not JMdict, so change `format`"
        )
    return reader.readings


class _JmdictReader:
    """Collects the text of <reb> and <re_inf> elements, without building a tree."""

    def __init__(self, label: str) -> None:
        self._label = label
        self.readings: list[str] = []
        self._text: list[str] = []
        self.parser = expat.ParserCreate()
        self.parser.UseForeignDTD(True)  # An excerpt may use the tags, `&n;`, undeclared.
        self.parser.StartElementHandler = self._start
        self.parser.SkippedEntityHandler = self._undeclared
        self.parser.EntityDeclHandler = self._declared

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("reb", "re_inf"):
            self._text.clear()
            self.parser.CharacterDataHandler = self._text.append
            self.parser.EndElementHandler = self._end

    def _end(self, name: str) -> None:
        self.parser.CharacterDataHandler = self.parser.EndElementHandler = None
        text = " ".join("".join(self._text).split())
        if name == "reb":
            self.readings.append(text)
        elif text in _SEARCH_ONLY and self.readings:
            self.readings[-1] = ""

    def _undeclared(self, name: str, is_parameter: bool) -> None:
        if self.parser.CharacterDataHandler:
            self._text.append(name)

    def _declared(self, name: str, is_parameter: bool, value: str | None, *_: str | None) -> None:
        # JMdict's entities are short labels. Others could read files or multiply without end.
        if value is None or "&" in value or len(value) > 1000:
            raise SourceError(
                f"{self._label}, line {self.parser.CurrentLineNumber}: the entity {name} is not a "
                "short, plain label; remove it"
            )
