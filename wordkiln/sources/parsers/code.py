"""An array in a program's source: JavaScript, Python and their like. It is parsed, never run."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, starmap
from typing import Any

import pyarrow as pa

from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers.decoding import decode, line_at
from wordkiln.sources.parsers.headings import heading
from wordkiln.sources.parsers.nested import Number, entries_in, first_key, past_key

_TOKEN = re.compile(
    r"""(?P<comment> //.* | \#.* | /\*[\s\S]*?(?:\*/|\Z) )
      | (?:[ur@](?=["']))? (?P<text> "{3}[\s\S]*?(?:"{3}|\Z) | '{3}[\s\S]*?(?:'{3}|\Z)
          | "(?:[^"\\\n]|\\.)*+"? | '(?:[^'\\\n]|\\.)*+'? | `[^`]*+`? )
        (?: \.(?:to_string|to_owned|into)\(\)
          | (?P<split> \s*+ (?:\.(?:trim|strip)\(\)\s*+)? \.split\( [^()\n]{0,20} \) ) )?
      | (?P<number> -?\d[\d_]*+(?:\.\d++)?(?:[eE][-+]?\d++)? )
      | (?P<name> [\w$]++ )
      | (?P<mark> \.{3} | [=!<>]=++ | => | :: | \S )""",
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_COLLECTION = re.compile(r"(?i)of$|^(as)?(list|array|(frozen)?set|tuple|vec|freeze)$|^[=(\[{,:]$")
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None, "nil": None}
_MAX_DEPTH = 100
_MOST_ARRAYS = 8  # An object with more is keyed by word, by length or by letter.


@dataclass(frozen=True)
class _Code:
    """Anything that is not a literal value."""

    text: str
    position: int


@dataclass
class _Group:
    """What stands between two brackets, as far as it has been read."""

    opening: _Code
    before: str  # the token in front of it
    name: str  # of the variable that was last assigned to
    keys: list[Any] = field(default_factory=list)
    values: list[Any] = field(default_factory=list)
    item: list[Any] = field(default_factory=list)  # the tokens since the last comma
    arrays: list[tuple[str, Any]] = field(default_factory=list)  # found inside, by name


def parse(member: Member, reading: Reading) -> Iterator[pa.Table]:
    label, text = member.label, decode(member, reading, limit_lines=False)
    arrays = _Parser(label, text).arrays()
    if not arrays:
        raise SourceError(f"{label} has no array of words in quotes; save one word on each line")
    wanted, prefix = first_key(reading), ""
    if wanted != "keys" and wanted not in map(heading, arrays):
        arrays = dict(chain.from_iterable(starmap(_lists_in, arrays.items())))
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
        _refuse_code(label, text, value)
        yield from entries_in(label, value, reading, prefix)


def _lists_in(name: str, value: Any) -> Iterable[tuple[str, Any]]:
    """An object such as {answers: […], guesses: […]} only gives names to its arrays."""
    is_wrapper = isinstance(value, dict) and 1 < len(value) <= _MOST_ARRAYS
    if is_wrapper and all(isinstance(item, list) and len(item) > 1 for item in value.values()):
        return list(value.items())
    return [(name, value)]


def _refuse_code(label: str, text: str, value: Any) -> None:
    for item in value if isinstance(value, list) else ():
        if isinstance(item, _Code):
            raise SourceError(
                f"{label}, line {line_at(text, item.position)}: the array holds something other "
                "than words in quotes with commas between, and code is never run; write it out"
            )


class _Parser:
    def __init__(self, label: str, text: str) -> None:
        self.label, self.text = label, text
        self.stack = [_Group(_Code("", 0), "", "")]
        self.by_name: dict[str, Any] = {}
        self.name, self.position = "array", 0

    def arrays(self) -> dict[str, Any]:
        """The outermost literals that hold text, by the names that they are assigned to."""
        before = "="
        for token in _TOKEN.finditer(self.text):
            if not token["comment"]:
                self._take(token, before)
                before = token[0]
        for group in self.stack[1:]:
            if any(isinstance(value, str) for value in group.values):
                raise self._error(
                    group.opening, "a bracket is never closed; restore the file's end"
                )
        found: dict[str, Any] = {}
        for name, value in (array for group in self.stack for array in group.arrays):
            found[f"{name}_{len(found) + 1}" if name in found else name] = value
        return found

    def _take(self, token: re.Match[str], before: str) -> None:
        group, self.position = self.stack[-1], token.start()
        if token["split"]:
            words = re.split(r"[\s,;|]+", _unquoted(token["text"]).strip())
            group.arrays.append((self.name, words))
            group.item.append(words)
        elif token["text"]:
            is_closed = len(token["text"]) > 1 and token["text"][0] == token["text"][-1]
            group.item.append(_unquoted(token["text"]) if is_closed else _Code("", self.position))
        elif token["number"]:
            group.item.append(Number.of(token[0].replace("_", "")))
        elif token[0] == ",":
            self._end_item(group)
        elif token[0] in "[({":
            self.stack.append(_Group(_Code(token[0], self.position), before, self.name))
            if len(self.stack) > _MAX_DEPTH:
                raise self._error(self.stack[-1].opening, "nested too deeply; save a plain array")
        elif token[0] in "])}" and len(self.stack) > 1:
            self._close(self.stack.pop())
        else:
            if token[0] == "=":
                self.name = self._assigned_name() or self.name
            group.item.append(_Code(token[0], self.position))

    def _assigned_name(self) -> str:
        """WORDS, in `const WORDS: string[] =` and in `String[] WORDS =`."""
        line = self.text[max(self.position - 200, 0) : self.position].rpartition("\n")[2]
        statement = re.split("[;{},]", re.sub(r"\[[^\[\]]*\]|<[^<>]*>", "", line))[-1]
        names = re.findall(r"\w+", re.split("(?<!:):(?!:)", statement)[0])
        return str(names[-1]) if names else ""

    def _end_item(self, group: _Group) -> None:
        item, group.item = group.item, []
        match item:
            case []:
                return
            case [_Code("..." | "*"), _Code(name)] if isinstance(self.by_name.get(name), list):
                group.values += self.by_name[name][: max(len(self.text) - len(group.values), 0)]
                return
            case [key, _Code(":" | "=>" | "to"), *item]:
                group.keys.append(key.text if isinstance(key, _Code) else key)
        group.values.append(self._value(item))

    def _value(self, item: list[Any]) -> Any:
        match item:
            case [_Code(text) as code]:
                return _CONSTANTS.get(text.lower(), self.by_name.get(text, code))
            case [value] | [_Code(), list() | dict() as value]:  # The second is Word("cat", 3).
                return value
        return next((t for t in item if isinstance(t, _Code)), _Code("", self.position))

    def _close(self, group: _Group) -> None:
        self._end_item(group)
        parent, value = self.stack[-1], self._literal(group)
        parent.item.append(group.opening if value is None else value)
        is_index = group.opening.text == "[" and re.fullmatch(r"[\w\])]+", group.before)
        is_call = group.opening.text == "(" and not _COLLECTION.search(group.before)
        is_alone = len(group.values) < 2 and (is_index or group.opening.text == "(")
        if value is None or is_call or is_alone or not _has_text(value):
            parent.arrays += group.arrays
        else:
            parent.arrays.append((group.name, value))
            self.by_name[group.name] = value

    @staticmethod
    def _literal(group: _Group) -> Any:
        if not group.keys:
            return group.values if not all(isinstance(v, _Code) for v in group.values) else None
        if len(group.keys) == len(group.values) and all(isinstance(k, str) for k in group.keys):
            return dict(zip(group.keys, group.values, strict=True))
        return None

    def _error(self, place: _Code, problem: str) -> SourceError:
        return SourceError(f"{self.label}, line {line_at(self.text, place.position)}: {problem}")


def _has_text(value: Any) -> bool:
    """Keys count only beside numbers, since they may be the names of settings."""
    if isinstance(value, dict):
        return all(isinstance(item, Number) for item in value.values()) or any(
            type(item) in (str, list, dict) for item in value.values()
        )
    return any(type(item) in (str, list, dict) for item in value)


def _unquoted(literal: str) -> str:
    quote = 3 if literal.startswith(('"""', "'''")) else 1
    if "\\" not in (text := literal[quote:-quote]):
        return text
    # An escape may be half of a character, whose other half follows.
    return (
        _ESCAPE.sub(_unescaped, text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    )


def _unescaped(escape: re.Match[str]) -> str:
    if escape[4]:
        return " " if escape[4] in "nrt" else escape[4]
    return chr(int(escape[1] or escape[2] or escape[3], 16))
