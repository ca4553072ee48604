"""A list with one word on each line, edited so that every other byte stays as it was."""

import os
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from wordkiln.config.source import Source
from wordkiln.encoding import encoding_of
from wordkiln.errors import SourceError
from wordkiln.files import replacing
from wordkiln.language import Language
from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers.decoding import decode
from wordkiln.sources.parsers.remarks import without_comments

_LINE_END = re.compile("(\r\n|[\n\r\x0b\x0c\u2028\u2029])")
_WRAPPED = re.compile(r"""(?:[-*•]\s+)?(?:["“](.*)["”]|['‘](.*)['’]|(.*?))[\s,;]*""")
_OTHER_SHAPE = re.compile(r"[\t,;:|=\[{\d]| - |  ")
_FAMILY = re.compile(r"# forms of (\S+): (.*)")


class ListFile:
    """Edits stay in memory until `save`."""

    def __init__(self, path: Path, name: str, source: Source) -> None:
        self.path = path
        self.changes: list[str] = []  # the lines put in and taken out, as a diff shows them
        data = path.read_bytes() if path.exists() else b""
        decode(Member(str(path), data), Reading(name, source))  # Refuse what a build would.
        self._encoding = encoding_of(data, source.encoding).removesuffix("-sig")
        text = data.decode(self._encoding)  # This keeps a byte-order mark, to write it back.
        if data and text.encode(self._encoding) != data:
            raise SourceError(f"{path} cannot be edited as {self._encoding}; save it as UTF-8")
        body = text.lstrip("\ufeff").rstrip("\x1a")
        self._start = "\ufeff" * (len(text) - len(text.lstrip("\ufeff")))
        self._finish = text[len(self._start) + len(body) :]
        *parts, last = _LINE_END.split(body)
        self._usual_end = parts[-1] if parts else "\n"
        self._lacks_last_end = bool(last)
        self._lines = list(zip(parts[::2], parts[1::2], strict=True))
        self._lines += [(last, self._usual_end)] if last else []
        entries = self.entries
        # Whether its lines are words alone, and not counts, columns or definitions.
        self.is_plain = 2 * sum(map(bool, map(_OTHER_SHAPE.search, entries))) <= len(entries)

    @property
    def entries(self) -> list[str]:
        return [entry for line, _ in self._lines if (entry := _entry(line))]

    def put(self, spellings: Collection[str], language: Language, note: str) -> None:
        """A word that is there already keeps its line, and its remark gains the note."""
        places = {language.play(_entry(line)): at for at, (line, _) in enumerate(self._lines)}
        for spelling in spellings:
            if (at := places.get(played := language.play(spelling))) is None:
                places[played] = len(self._lines)
                self._append(f"{spelling}  # {note}" if note else spelling)
                continue
            line, end = self._lines[at]
            remark = line[len(without_comments(line)) :]
            if note and f"; {note}; " not in f"; {remark[1:].strip()}; ":
                noted = line.rstrip() + (f"; {note}" if remark else f"  # {note}")
                self._lines[at] = noted, end
                self.changes += [f"- {line}", f"+ {noted}"]

    def take_out(self, spellings: Collection[str], language: Language) -> None:
        unwanted = set(map(language.play, spellings))
        self._remove(lambda line: language.play(_entry(line)) in unwanted)
        left = set(self.entries)
        spent = {match[0] for match in self._families() if left.isdisjoint(match[2].split())}
        self._remove(spent.__contains__)

    def remember_forms(self, word: str, forms: Collection[str], language: Language) -> None:
        """Name a family in a comment, since a build knows nothing of the words that it blocks."""
        if new := [form for form in forms if form not in self.remembered_forms(word, language)]:
            self._append(f"# forms of {word}: {' '.join(new)}")

    def remembered_forms(self, word: str, language: Language) -> list[str]:
        own = (m for m in self._families() if language.play(m[1]) == language.play(word))
        return [form for match in own for form in match[2].split()]

    def check(self) -> None:
        """Raise what `save` would, so that several files can change together or not at all."""
        self._encoded()
        if not os.access(next(p for p in (self.path, *self.path.parents) if p.exists()), os.W_OK):
            raise SourceError(f"{self.path} is read-only; make it writable. Nothing was changed")

    def save(self) -> None:
        target = self.path.resolve()  # A link stays a link.
        with replacing(target) as partial:
            partial.write_bytes(self._encoded())

    def _families(self) -> Iterator[re.Match[str]]:
        return (match for line, _ in self._lines if (match := _FAMILY.fullmatch(line)))

    def _append(self, line: str) -> None:
        self._lines.append((line, self._usual_end))
        self.changes.append(f"+ {line}")

    def _remove(self, is_unwanted: Callable[[str], bool]) -> None:
        self.changes += [f"- {line}" for line, _ in self._lines if is_unwanted(line)]
        self._lines = [(line, end) for line, end in self._lines if not is_unwanted(line)]

    def _encoded(self) -> bytes:
        body = "".join(line + end for line, end in self._lines)
        if self._lacks_last_end and self._lines:
            body = body.removesuffix(self._lines[-1][1])
        try:
            return (self._start + body + self._finish).encode(self._encoding)
        except UnicodeEncodeError as error:
            raise SourceError(
                f"{self.path} is in {self._encoding}, which has no {error.object[error.start]!r}; "
                "save it as UTF-8 and remove `encoding` from its source. Nothing was changed"
            ) from None


def _entry(line: str) -> str:
    """The word on a line, without its remark, bullet, quotation marks or comma."""
    if line.isalpha():
        return line
    match = _WRAPPED.fullmatch(without_comments(line).strip())
    return "".join(match.groups("")) if match else ""
