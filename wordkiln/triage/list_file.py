"""A list with one word on each line, edited so that every other byte stays as it was."""

import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path

from wordkiln.config.source import Source
from wordkiln.encoding import encoding_of
from wordkiln.errors import SourceError
from wordkiln.files import replacing
from wordkiln.language import Language
from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers.decoding import decode
from wordkiln.sources.parsers.remarks import without_comments
from wordkiln.sources.word_list import ALL_CAPITALS

_LINE_END = re.compile("(\r\n|[\n\r\x0b\x0c\u2028\u2029])")
_WRAPPED = re.compile(r"""(?:[-*•]\s+)?(?:["“](.*)["”]|['‘](.*)['’]|(.*?))[\s,;]*""")
_OTHER_SHAPE = re.compile(r"[\t,;:|=\[{\d]| - |  ")
_FAMILY = re.compile(r"# forms of (\S+): (.*)")


class ListFile:
    """Edits stay in memory until `save`."""

    def __init__(self, path: Path, name: str, source: Source) -> None:
        self.path = path
        data = path.read_bytes() if path.exists() else b""
        decode(Member(str(path), data), Reading(name, source))  # It raises if a build would.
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
        self._original, entries = Counter(self.lines), self.entries
        # A lower-case word in such a list would turn the others into abbreviations.
        in_capitals = sum(entry.replace("ß", "").isupper() for entry in entries)
        self._is_in_capitals = in_capitals >= ALL_CAPITALS * max(len(entries), 1)
        # Whether its lines are words alone, and not counts, columns or definitions.
        self.is_plain = 2 * sum(map(bool, map(_OTHER_SHAPE.search, entries))) <= len(entries)

    @property
    def entries(self) -> list[str]:
        return [entry for line, _ in self._lines if (entry := _entry(line))]

    @property
    def lines(self) -> list[str]:
        return [line for line, _ in self._lines]

    @property
    def changes(self) -> list[str]:
        """The lines taken out and put in since the file was read, as a diff shows them."""
        now = Counter(self.lines)
        lost, gained = self._original - now, now - self._original
        return [f"- {line}" for line in lost] + [f"+ {line}" for line in gained]

    def notes(self, language: Language) -> dict[str, str]:
        """Map each listed word's played form to its remark, which may be empty."""
        return {language.play(_entry(line)): _remark(line) for line in self.lines}

    def put(self, notes: Mapping[str, str], language: Language) -> None:
        """Add each spelling with its note. One that is there already only gains the note."""
        places = {language.play(_entry(line)): at for at, line in enumerate(self.lines)}
        for spelling, note in notes.items():
            if (at := places.get(played := language.play(spelling))) is None:
                places[played] = len(self._lines)
                written = language.upper_case(spelling) if self._is_in_capitals else spelling
                self.append(f"{written}  # {note}" if note else written)
                continue
            line, end = self._lines[at]
            if note and f"; {note}; " not in f"; {_remark(line)}; ":
                joint = "  # " if line == without_comments(line) else "; "
                self._lines[at] = line.rstrip() + joint + note, end

    def take_out(self, spellings: Collection[str], language: Language) -> list[str]:
        """Remove these words' lines, and return the spellings of those that had one."""
        unwanted, listed = set(map(language.play, spellings)), self.notes(language)
        self.remove(lambda line: language.play(_entry(line)) in unwanted)
        left = set(self.entries)
        spent = {match[0] for match in self._families() if left.isdisjoint(match[2].split())}
        self.remove(spent.__contains__)
        return [each for each in spellings if language.play(each) in listed]

    def remember_forms(self, families: Mapping[str, Collection[str]], language: Language) -> None:
        """List each word's forms in a comment, so that `add` can bring them back.

        Once they are blocked, the build no longer records that they belong together.
        """
        known = self.remembered_forms(language)
        for word, forms in families.items():
            if new := [form for form in forms if form not in known.get(language.play(word), ())]:
                self.append(f"# forms of {word}: {' '.join(new)}")

    def remembered_forms(self, language: Language) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for match in self._families():
            found.setdefault(language.play(match[1]), []).extend(match[2].split())
        return found

    def append(self, line: str) -> None:
        self._lines.append((line, self._usual_end))

    def replace(self, number: int, line: str) -> None:
        self._lines[number - 1] = line, self._lines[number - 1][1]

    def remove(self, is_unwanted: Callable[[str], bool]) -> None:
        self._lines = [(line, end) for line, end in self._lines if not is_unwanted(line)]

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


def _remark(line: str) -> str:
    return line[len(without_comments(line)) + 1 :].strip()
