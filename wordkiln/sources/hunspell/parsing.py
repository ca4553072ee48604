"""Reading `.aff` and `.dic` files.

They are split as bytes, because a flag is a byte even where the words are UTF-8.
"""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial

from wordkiln.encoding import is_utf8
from wordkiln.errors import SourceError
from wordkiln.sources import Member
from wordkiln.sources.forms import count_letters
from wordkiln.sources.hunspell.affixes import Affixes, CharacterTest, Flags, Rule

_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_TABLES = (b"PFX", b"SFX", b"AF", b"ICONV", b"OCONV")
_COMPOUNDING = (b"COMPOUNDFLAG", b"COMPOUNDBEGIN", b"COMPOUNDRULE")
_ANY_CHARACTER: CharacterTest = ("", False)
_MORPHOLOGY = re.compile(rb"\t| [^ ][^ ]:")
_FLAG_SLASH = re.compile(rb"(?<!\\)/")
_NUMBERS = re.compile(rb"(\d{1,9}(,|$))*")

_Entry = tuple[int, bytes, bytes]  # a line of a .dic file: its number, word and flags


@dataclass(frozen=True)
class _Line:
    place: str
    fields: list[bytes]

    @contextmanager
    def reading(self, least_fields: int, example: str) -> Iterator[list[bytes]]:
        """Yield the fields after the keyword, and add the file and line to any ValueError."""
        try:
            if len(self.fields) <= least_fields:
                raise ValueError(f"the line is cut short; write it like `{example}`")
            yield self.fields[1:]
        except ValueError as error:
            raise _error(self.place, error) from None


def parse_affixes(file: Member) -> Affixes:
    lines = [
        _Line(f"{file.label}, line {number}", line.split())
        for number, line in enumerate(_lines(file), start=1)
        if line.strip() and not line.lstrip().startswith(b"#")
    ]
    affixes = _settings({line.fields[0]: line for line in reversed(lines)})
    tables = list(_tables(lines))
    for header, rows in tables:
        if header.fields[0] == b"AF":
            for row in rows:
                with row.reading(1, "AF AB") as fields:
                    affixes.aliases.append(frozenset(_flag_list(fields[0], affixes.flag_type)))
    for header, rows in tables:
        if (keyword := header.fields[0]) in (b"PFX", b"SFX"):
            _add_rules(header, rows, affixes)
        elif keyword != b"AF":
            table = affixes.input_conversions if keyword == b"ICONV" else affixes.output_conversions
            for row in rows:
                with row.reading(2, "ICONV ’ '") as (old, new, *_):
                    table[old.decode(affixes.encoding)] = new.decode(affixes.encoding)
    return affixes


def parse_stems(file: Member, affixes: Affixes) -> list[tuple[str, Flags]]:
    count, *lines = _lines(file) or [b""]
    if not re.match(rb"\s*\d+(\s|$)", count):
        raise SourceError(
            f"{file.label}, line 1: expected the number of stems; add it as the first line, "
            "or read a plain list with `path`"
        )
    entries = [
        (number, *_word_and_flags(line))
        for number, line in enumerate(lines, start=2)
        if line[:1] not in b"#/ \t"  # Dictionaries use each of these for comments.
    ]
    # Only the words are in the encoding of SET. Flags may be UTF-8 without it.
    words = b"\n".join(word for _, word, _ in entries) if affixes.encoding != "utf-8" else b""
    if not words.isascii() and is_utf8(words):
        raise SourceError(
            f"{file.label}: it is UTF-8, but its .aff file makes it {affixes.encoding}; "
            "put `SET UTF-8` there"
        )
    if affixes.flag_type == b"num" and not affixes.aliases:
        entries = _without_stray_flags(entries)
    flags_of = cache(partial(_flags_or_alias, affixes=affixes))
    stems = []
    for number, word, flags in entries:
        try:
            stems.append((_text(word, affixes), flags_of(flags)))
        except ValueError as error:
            raise _error(f"{file.label}, line {number}", error) from None
    return [stem for stem in stems if stem[0]]


def _word_and_flags(line: bytes) -> tuple[bytes, bytes]:
    word, *flags = _FLAG_SLASH.split(_MORPHOLOGY.split(line, 1)[0], 1)
    return word.strip().replace(b"\\/", b"/"), flags[0].partition(b" ")[0] if flags else b""


def _without_stray_flags(entries: list[_Entry]) -> list[_Entry]:
    """Like Hunspell, ignore a flag that is no number, as after the slash of Danish "A/S".

    If half of the entries have one, the FLAG line is wrong, so leave them to raise an error.
    """
    stray = {flags for flags in {entry[2] for entry in entries} if not _NUMBERS.fullmatch(flags)}
    unquoted = sum(flags in stray and not word.startswith(b'"') for _, word, flags in entries)
    if not stray or 2 * unquoted >= len(entries):
        return entries
    numbers = {flags: b",".join(re.findall(rb"(?:^|,)(\d{1,9})", flags)) for flags in stray}
    return [(number, word, numbers.get(flags, flags)) for number, word, flags in entries]


def _lines(file: Member) -> list[bytes]:
    if b"\0" in file.data:
        line = file.data.count(b"\n", 0, file.data.index(b"\0")) + 1
        raise SourceError(f"{file.label}, line {line}: UTF-16, or not text; save it as UTF-8")
    return file.data.removeprefix(codecs.BOM_UTF8).splitlines()


def _settings(by_keyword: dict[bytes, _Line]) -> Affixes:
    affixes = Affixes(
        encoding="iso8859-1",
        flag_type=b"char",
        mirrored=b"COMPLEXPREFIXES" in by_keyword,
        full_strip=b"FULLSTRIP" in by_keyword,
        has_compounds=any(keyword in by_keyword for keyword in _COMPOUNDING),
    )
    if line := by_keyword.get(b"SET"):
        with line.reading(1, "SET UTF-8") as fields:
            affixes.encoding = _encoding(fields[0].decode("latin-1"))
    if line := by_keyword.get(b"FLAG"):
        with line.reading(1, "FLAG long") as (affixes.flag_type, *_):
            if affixes.flag_type not in (b"char", b"long", b"num", b"UTF-8"):
                raise ValueError("unknown type of flag; write long, num or UTF-8")
    if line := by_keyword.get(b"IGNORE"):
        with line.reading(1, "IGNORE -") as fields:
            affixes.ignored = fields[0].decode(affixes.encoding)

    def flags_named(*keywords: bytes) -> Flags:
        flags = set()
        for line in filter(None, map(by_keyword.get, keywords)):
            with line.reading(1, f"{line.fields[0].decode()} X") as fields:
                flags.add(_flag(fields[0], affixes.flag_type))
        return frozenset(flags)

    affixes.needs_affix = flags_named(b"NEEDAFFIX", b"PSEUDOROOT")
    affixes.circumfix = flags_named(b"CIRCUMFIX")
    affixes.only_in_compound = flags_named(b"ONLYINCOMPOUND")
    affixes.forbidden = flags_named(b"FORBIDDENWORD")
    if b"FORBIDWARN" in by_keyword:
        affixes.forbidden |= flags_named(b"WARN")
    return affixes


def _encoding(name: str) -> str:
    name = _ENCODINGS.get(name.lower(), name)
    if re.fullmatch(r"(?i)utf-?8|iso-?8859-\d+|koi8-[ru]|(cp|windows-)125\d|tis-620", name):
        with suppress(LookupError):
            return codecs.lookup(name).name
    raise ValueError(f"cannot read the encoding {name!r}; convert both files and `SET UTF-8`")


def _tables(lines: list[_Line]) -> Iterator[tuple[_Line, list[_Line]]]:
    """Yield each table: a header such as `SFX A Y 2`, and the rows that it announces."""
    at = 0
    while at < len(lines):
        header = lines[at]
        at += 1
        if (keyword := header.fields[0]) not in _TABLES:
            continue
        is_affix = keyword.endswith(b"FX")
        example = f"{keyword.decode()} {'A Y 2' if is_affix else '2'}"
        with header.reading(3 if is_affix else 1, example) as fields:
            count = fields[2 if is_affix else 0]
            if not re.fullmatch(rb"\d{1,9}", count):
                raise ValueError(
                    f"expected a header like `{example}`; add one, or raise the count in the last"
                )
            start = header.fields[: 2 if is_affix else 1]
            rows = lines[at : at + int(count)]
            fits = [row.fields[: len(start)] == start for row in rows]
            if (found := [*fits, False].index(False)) < int(count):
                raise ValueError(f"{int(count)} rows should follow, not {found}; correct the count")
        at += len(rows)
        yield header, rows


def _add_rules(header: _Line, rows: list[_Line], affixes: Affixes) -> None:
    is_suffix = header.fields[0] == b"SFX"
    rules = affixes.suffixes if is_suffix != affixes.mirrored else affixes.prefixes
    for row in rows:
        with row.reading(3, "SFX S y ies [^aeiou]y") as (flag, stripped, affix, *rest):
            added, _, continued = affix.partition(b"/")
            strip = "" if stripped == b"0" else stripped.decode(affixes.encoding)
            add = "" if added == b"0" else _text(added, affixes)
            continuation = _flags_or_alias(continued, affixes)
            condition = _condition(rest[0].decode(affixes.encoding) if rest else ".")
            inwards = slice(None, None, -1 if is_suffix else 1)
            tests = _with_strip(condition[inwards], strip[inwards])
            if tests is None or continuation & (affixes.only_in_compound | affixes.forbidden):
                continue
            rules.append(
                Rule(
                    flag=_flag(flag, affixes.flag_type),
                    strip=strip,
                    add=add,
                    condition=tests,
                    growth=count_letters(add) - count_letters(strip),
                    crosses=header.fields[2].startswith(b"Y"),
                    continuation=continuation,
                    needs_affix=bool(continuation & affixes.needs_affix),
                    is_circumfix=bool(continuation & affixes.circumfix),
                )
            )


def _condition(text: str) -> tuple[CharacterTest, ...]:
    """A condition only looks like a regular expression: `[a-c]` is a, a hyphen or c."""
    if text == ".":
        return ()
    tests = []
    for match in re.finditer(r"\[(\^?)([^]]*)\]|(.)", text):
        negated, characters, single = match.groups("")
        if single == "[":
            raise ValueError(f"the condition {text!r} has an open bracket; close it")
        tests.append(_ANY_CHARACTER if single == "." else (single or characters, not negated))
    return tuple(tests)


def _with_strip(tests: tuple[CharacterTest, ...], strip: str) -> tuple[CharacterTest, ...] | None:
    """Also require the word's edge to be `strip`. Return None if the condition forbids that."""
    for character, (characters, wanted) in zip(strip, tests, strict=False):
        if (character in characters) != wanted:
            return None
    return (*((character, True) for character in strip), *tests[len(strip) :])


def _text(raw: bytes, affixes: Affixes) -> str:
    text = raw.decode(affixes.encoding)
    for character in affixes.ignored:
        text = text.replace(character, "")
    return text[::-1] if affixes.mirrored else text


def _flags_or_alias(raw: bytes, affixes: Affixes) -> Flags:
    if not raw or not affixes.aliases:
        return frozenset(_flag_list(raw, affixes.flag_type))
    if not re.fullmatch(rb"\d{1,9}", raw) or not 0 < int(raw) <= len(affixes.aliases):
        raise ValueError(
            f"expected the number of an AF line after /; write 1 to {len(affixes.aliases)}"
        )
    return affixes.aliases[int(raw) - 1]


def _flag(raw: bytes, flag_type: bytes) -> int:
    if not (flags := _flag_list(raw, flag_type)):
        raise ValueError(f"{raw.decode('latin-1')!r} is no flag; write it as the FLAG line says")
    return flags[0]


def _flag_list(raw: bytes, flag_type: bytes) -> list[int]:
    if flag_type == b"long":
        return [first << 8 | second for first, second in zip(raw[::2], raw[1::2], strict=False)]
    if flag_type == b"num":
        if not _NUMBERS.fullmatch(raw):
            raise ValueError("with `FLAG num`, flags are numbers; write them like 12,34")
        return [int(number) for number in raw.split(b",") if number]
    return list(map(ord, raw.decode())) if flag_type == b"UTF-8" else list(raw)


def _error(place: str, error: ValueError) -> SourceError:
    if isinstance(error, UnicodeDecodeError):
        return SourceError(f"{place}: not {error.encoding}; correct `SET` in the .aff file")
    return SourceError(f"{place}: {error}")
