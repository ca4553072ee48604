"""JMdict, the Japanese dictionary in XML: its readings, in hiragana."""

from collections.abc import Iterator
from xml.parsers import expat

from wordkiln.encoding import to_text
from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers.kana import in_hiragana

# Readings that are listed only so that a search for a misspelling finds the word.
_SEARCH_ONLY = ("sk", "search-only kana form")


def parse(member: Member, reading: Reading) -> Iterator[list[str]]:
    reader = _Reader(member.label)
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
    yield in_hiragana(reader.readings)


class _Reader:
    """Listens for text only inside the two elements that matter, and never builds a tree."""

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
