"""A literal list in a program's source: JavaScript, Python and their like. It is never run.

A program that computes its list is refused, since reading its literals would give only a part.
"""

import re
from itertools import chain
from typing import Any

from wordkiln.errors import SourceError
from wordkiln.sources import Batches, Member, Reading
from wordkiln.sources.parsers.decoding import decode, line_at
from wordkiln.sources.parsers.headings import WORD_HEADINGS, heading
from wordkiln.sources.parsers.nested import Number, entries_in, first_key, past_key

# A string; a comment, regular expression or type such as <String>; a string that is never closed.
_NOT_CODE = re.compile(
    r"""( "{3}[\s\S]*?"{3} | '{3}[\s\S]*?'{3} | "(?:[^"\\\n]|\\.)*+" | (?<!&)'(?:[^'\\\n]|\\.)*+'
    | `[^`]*+` ) | //.* | \#.* | /\*[\s\S]*?(?:\*/|\Z) | (?<=[(,=])\ ?/(?:[^/\\\n]|\\.)++/
    | <[\w ,.?&'<\[\]]{0,80}+>++ | (["'`].*+)""",
    re.VERBOSE,
)
# The patterns below search the code, in which each string is blanked out to "   ".
_SPLIT = r"\s*+(?:\.(?:trim|strip)\(\)\s*+)?\.split"
# Where a list may start. One that follows no assignment, key or return is part of a computation.
_START = re.compile(
    rf"""\b(\w++)(?:\[\w*\])?(?:\ *:[^=\n"{{(]{{1,60}}+|\ \[\]\w+)?\ *=(?![=>]|\ *\1\ *[;,)\n])
    | \b(\w++): | \breturn | \bdefault | => | \A(?=\s*[\[{{])
    | (?P<stray> (?<![\w\])])[\[{{]\s*+"\ *+"(?!\s*:) | "\ *+"{_SPLIT} )""",
    re.VERBOSE,
)
# A number, a flag, a string that may be split, or the opening of a collection with its type.
_VALUE = re.compile(
    rf"""\s*+(?: (?P<number>-?\d[\d_]*+(?:\.\d++)?(?:[eE][-+]?\d++)?) | (?P<flag>(?i:true|false))\b
    | [ur@]?(?P<text>"\ *+") (?: \.(?:to_string|to_owned|into)\(\)
        | {_SPLIT}(?P<lines>lines)?\((?P<separator>\ *+(?:"\ *")?\ *)\) )?
    | (?:new\ |const\ )? (?P<opening> (?:[\w.\[\]]{{0,60}}(?:\w|\[\])(?:\ *\(\))?\s*+)?\{{
        | (?:&|vec!)?\[ | (?:\w++[.:]++){{0,6}}+ (?: \w*(?:[oO]f|(?i:list|array|set|series)) | tuple
            | sorted | freeze | from | (?P<record>[A-Z]\w*+) )?\ *+\( ) )""",
    re.VERBOSE,
)
# A separator such as /,\s*/, which means the same in JavaScript and Python.
_PLAIN_PATTERN = re.compile(r"/((\\[snrt]|[ ,;]|\[(\\[snrt]|[ ,;|])+\])[+*?]?){1,3}/")
_KEY = re.compile(r'\s*+(" *+"|\w++)\s*+(?::(?!:)|=>|to )')
# A record's other fields may be code, such as Level.EASY. They are read as empty.
_UNKNOWN = re.compile(r'\s*+(?!(?i:true|false)\b)[^\W\d][\w.]*+(\([^()"]*\))?(?=\s*[,})])')
_SPREAD = re.compile(r"\s*+(?:\.{3}|\*)(\w++)")
_CLOSING = re.compile(r"\s*+[\])}]")
_AFTER_ITEM = re.compile(r"(?: as const)?\s*+(,++|(?=[\])}]))")
# The end of a statement. An operator after a list, even on the next line, goes on computing it.
_END = re.compile(
    r"(\s*+(as|satisfies) [\w \[\]]+|\.freeze|\.sort\(\))?"
    r"(\s*+([;,})]|\Z)|[ \t]*+\n\s*+[^-+*|&.?])"
)
# How a program changes NAME or a list inside it, and how it makes another list from it.
_CHANGE = (
    r"\bNAME(\.\w+|\[[^\]\n]{0,80}\]){0,3} *(\[[^\]\n]*\] *=(?!=)|[-+*|&^.]=|<<|\.(push|append"
    r"|extend|add|insert|unshift|splice|pop|shift|remove|discard|update|delete|clear|put|set"
    r"|retain)\w*\b)"
    r"|(\bdel(ete)? |(push|append|assign|insert)\(\$?)NAME\b"
)
_DERIVATION = (
    r"\bNAME\s*([-+|&](?![|&])|\.(filter|concat|union|difference)\b)|"
    r"([+*] *|[^|]\| *|\.\.\.)NAME\b(?![.\[)])"
)
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_MOST_ARRAYS = 8  # An object with more is keyed by word, by length or by letter.
_MAX_DEPTH = 20


class _ComputedError(Exception):
    """The code is not a literal. The argument is the position where that shows."""


def parse(member: Member, reading: Reading) -> Batches:
    label, text = member.label, decode(member, reading, limit_lines=False)
    wanted, prefix = first_key(reading), ""
    try:
        arrays = _Program(text).arrays(wanted)
    except _ComputedError as error:
        raise SourceError(
            f"{label}, line {line_at(text, error.args[0])}: the list is cut short, computed or "
            "changed here. The limit is words in quotes with commas between, as code is never run; "
            "save the list as data, or set `column` to the name of one that is written out"
        ) from None
    if not arrays:
        raise SourceError(f"{label} has no array of words in quotes; save one word on each line")
    if named := [name for name in arrays if wanted and heading(name) == wanted]:
        arrays, reading, prefix = {named[0]: arrays[named[0]]}, past_key(reading), f"{named[0]}."
    elif len(arrays) > 1:
        names = ", ".join([*arrays][:_MOST_ARRAYS])
        # With one word on each line, the file is also a plain list of all its words.
        is_plain_list = not re.search(r"""(?m)^[^#/\n]*?["'], *["']""", text)
        can_be_joined = all(isinstance(value, list) for value in arrays.values())
        if not is_plain_list or (reading.source.top and not can_be_joined):
            raise SourceError(f"{label} has the arrays {names}; set `column` to the name of one")
        if reading.source.top:  # It is the top of the whole file, and not of each array.
            arrays = {names: list(chain.from_iterable(arrays.values()))}
        reading.notes.append(
            f"{label}: the arrays {names} are all read; to read one, set `column` to its name"
        )
    for value in arrays.values():
        yield from entries_in(label, value, reading, prefix)


class _Program:
    def __init__(self, text: str) -> None:
        self.text, self.code = text, _NOT_CODE.sub(_blanked, text)
        self._found: dict[str, Any] = {}
        self._spread: set[str] = set()  # the names of the lists that were copied into others
        self._room = 10 * len(text)  # for those copies, as a list may double on every line

    def arrays(self, wanted: str) -> dict[str, Any]:
        """Map names to the literals that hold words. Given a `wanted` one, ignore other code."""
        found = self._found
        computed: dict[str, int] = {}  # by name, where the program computes a list
        at = 0
        while start := _START.search(self.code, at):
            name, at = start[1] or start[2] or "array", max(start.end(), at + 1)
            if start["stray"] or start[1] in found:
                computed.setdefault(name, start.start())
                continue
            try:
                value, end = self._literal(start.end(), 0)
                if _has_words(value):
                    if not _END.match(self.code, end):
                        raise _ComputedError(end)
                    found[f"{name}_{len(found) + 1}" if name in found else name], at = value, end
            except _ComputedError as error:
                if '"' in self.code[at : error.args[0]]:
                    computed.setdefault(name, error.args[0])
        chosen = [name for name in [*found, *computed] if heading(name) == wanted]
        needed = dict.fromkeys([*chosen, *sorted(self._spread)] if chosen else [*found, *computed])
        if places := [computed[name] for name in computed if name in needed]:
            raise _ComputedError(places[0])
        uses = _CHANGE if chosen else f"{_CHANGE}|{_DERIVATION}"
        names = "|".join(needed)
        aliases = re.findall(rf"(?m)\b(\w++) *= *(?:{names}) *(?:;|$)", self.code)
        names = f"(?:{'|'.join([names, *aliases])})"
        if found and (use := re.search(uses.replace("NAME", names), self.code)):
            raise _ComputedError(use.start())
        if chosen or wanted == "keys":
            return found
        return {k: v for name, value in found.items() for k, v in _unwrapped(name, value).items()}

    def _literal(self, at: int, depth: int) -> tuple[Any, int]:
        """Read the literal that starts at a position. Return its value and where it ends."""
        match = _VALUE.match(self.code, at)
        if not match or depth > _MAX_DEPTH or (match["record"] and not depth):
            raise _ComputedError(at + (self.code[at : at + 1] == "\n"))
        if not match["opening"]:
            return self._scalar(match), match.end()
        values: list[Any] = []
        keys, at, comma = [], match.end(), None
        while not (closing := _CLOSING.match(self.code, at)):
            if key := _KEY.match(self.code, at):
                keys.append(_unquoted(self.text[slice(*key.span(1))]))
                at = key.end()
            is_field = heading(keys[-1]) not in WORD_HEADINGS if key else values and match["record"]
            other = is_field and _UNKNOWN.match(self.code, at)
            if spread := _SPREAD.match(self.code, at):
                values += self._copy_of(spread)
                at = spread.end()
            else:
                value, at = (None, other.end()) if other else self._literal(at, depth + 1)
                values.append(value)
            if not (comma := _AFTER_ITEM.match(self.code, at)) or len(keys) not in (0, len(values)):
                raise _ComputedError(at)
            at = comma.end()
        is_one_item = len(values) == 1 and not keys and comma and not comma[1]
        if is_one_item and match["opening"].endswith("("):
            return values[0], closing.end()  # The brackets only wrap it, as in set(["cat"]).
        return dict(zip(keys, values, strict=True)) if keys else values, closing.end()

    def _copy_of(self, spread: re.Match[str]) -> list[Any]:
        """The items of an earlier list, as in [...pets, "hen"]."""
        items = self._found.get(spread[1])
        if not isinstance(items, list) or len(items) > self._room:
            raise _ComputedError(spread.start(1))
        self._room -= len(items)
        self._spread.add(spread[1])
        return items

    def _scalar(self, match: re.Match[str]) -> Any:
        if match["number"]:
            return Number.of(match["number"].replace("_", ""))
        if match["flag"]:
            return match["flag"].lower() == "true"
        text = _unquoted(self.text[slice(*match.span("text"))])
        if match["separator"] is None:
            return text
        separator = self.text[slice(*match.span("separator"))].strip()
        if match["separator"].strip():
            pattern = re.escape(_unquoted(separator))
        elif not separator or _PLAIN_PATTERN.fullmatch(separator):
            pattern = separator[1:-1] or (r"\n" if match["lines"] else r"\s")
        else:
            raise _ComputedError(match.end())
        return re.split(rf"{pattern}|\n", text)


def _blanked(found: re.Match[str]) -> str:
    """Blank out a string or comment. Its length is kept, so that positions do not shift."""
    blank = ("!" if found[2] else " ") * len(found[0])
    return f'"{blank[2:]}"' if found[1] else blank


def _unwrapped(name: str, value: Any) -> dict[str, Any]:
    """Split an object such as {answers: […], guesses: […]} into its named arrays."""
    is_small = isinstance(value, dict) and 1 < len(value) <= _MOST_ARRAYS
    if is_small and all(isinstance(item, list) and len(item) > 1 for item in value.values()):
        return dict(value)
    return {name: value}


def _has_words(value: Any) -> bool:
    """An object's keys count only beside numbers, since they may be the names of settings."""
    if isinstance(value, dict):
        return all(type(v) is Number for v in value.values()) or _has_words([*value.values()])
    return isinstance(value, list) and any(type(v) is str or _has_words(v) for v in value)


def _unquoted(literal: str) -> str:
    quote = 3 if literal.startswith(('"""', "'" * 3)) else int(literal[0] in "\"'`")
    if "\\" not in (text := literal[quote : len(literal) - quote]):
        return text
    # JavaScript writes a rare character as two escapes, which UTF-16 joins again.
    units = _ESCAPE.sub(_unescaped, text).encode("utf-16", "surrogatepass")
    return units.decode("utf-16", "replace")


def _unescaped(escape: re.Match[str]) -> str:
    if escape[4]:
        return {"n": "\n", "r": "\r", "t": "\t"}.get(escape[4], escape[4])
    return chr(int(escape[1] or escape[2] or escape[3], 16))
