"""A YAML file that remembers its lines, so that every error can point at one."""

import difflib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from wordkiln.encoding import to_text
from wordkiln.errors import ConfigError

Key = str | int
_NULLS = ("", "~", "null", "Null", "NULL")
_MAX_VALUES = 1_000_000  # Aliases of aliases can multiply without end.
_MAX_DEPTH = 50
_TOO_DEEP = "an alias refers to itself, or the nesting is too deep; remove it"


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


Model = TypeVar("Model", bound=Strict)


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    by_folded = {choice.lower(): choice for choice in choices}
    if close := difflib.get_close_matches(wrong.lower(), by_folded, n=1):
        return f"did you mean {by_folded[close[0]]!r}?"
    return f"choose from {', '.join(by_folded.values())}" if by_folded else "define it first"


@dataclass(frozen=True)
class Document:
    """Part of a YAML file. Scalars stay text until they are validated, so `no` is never False."""

    origin: str
    value: Any
    lines: dict[tuple[Key, ...], int] = field(default_factory=dict)
    keys: tuple[Key, ...] = ()
    inherited: dict[Key, "Document"] = field(default_factory=dict)  # where each such key came from

    @classmethod
    def read(cls, path: Path) -> "Document":
        try:
            # Text pasted from a web page brings no-break spaces, which YAML takes for letters.
            text = to_text(path.read_bytes(), path, failure=ConfigError).replace("\u00a0", " ")
            root = yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            document = cls(str(path), None)
            return replace(document, value=document._plain(root, ()) if root else None)
        except OSError as error:
            raise ConfigError(f"{path}: {error.strerror}; check the path") from None
        except RecursionError:
            raise ConfigError(f"{path}: {_TOO_DEEP}") from None
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            line = mark.line + 1 if mark else text.count("\n", 0, getattr(error, "position", 0)) + 1
            problem = getattr(error, "problem", None) or getattr(error, "reason", error)
            raise ConfigError(
                f"{path}, line {line}: not YAML ({problem}); indent with spaces, not tabs, "
                "close brackets, and put text with : # * or \\ in 'single quotes'"
            ) from None

    def __getitem__(self, key: str) -> "Document":
        return replace(self, value=self.value[key], keys=(*self.keys, key))

    def over(self, earlier: "Document", without: Collection[str] = ()) -> "Document":
        """Merge this mapping over an earlier one, from which it inherits the keys that it lacks."""
        if not isinstance(earlier.value, dict):
            return self
        taken = {k: v for k, v in earlier.value.items() if k not in (*self.value, *without)}
        inherited = self.inherited | dict.fromkeys(taken, earlier)
        return replace(self, value=taken | self.value, inherited=inherited)

    def setter_of(self, key: Key) -> "Document":
        """The mapping in which a key is really written: this one, or one that it inherits from."""
        return self.inherited[key].setter_of(key) if key in self.inherited else self

    def place(self, *below: Key) -> str:
        """The file and line where a setting is written, such as "config.yaml, line 7"."""
        setter = self.setter_of(below[0]) if below else self
        keys = (*setter.keys, *below)
        prefixes = (keys[:length] for length in range(len(keys), 0, -1))
        line = next((setter.lines[prefix] for prefix in prefixes if prefix in setter.lines), None)
        return f"{setter.origin}, line {line}" if line else setter.origin

    def error(self, problem: str, *below: Key) -> ConfigError:
        setter = self.setter_of(below[0]) if below else self
        name = ".".join(key for key in (*setter.keys, *below) if isinstance(key, str))
        if setter.keys != self.keys:
            name += f", which {self.keys[-1]} inherits"
        return ConfigError(": ".join(filter(None, [self.place(*below), name, problem])))

    def unknown(self, what: str, name: str, choices: Iterable[str], *below: Key) -> ConfigError:
        return self.error(f"no {what} is called {name!r}; {suggestion(name, choices)}", *below)

    def validate(self, model: type[Model]) -> Model:
        """Convert the value to a model, and report every mistake in it at once."""
        value = self.value or {}
        if isinstance(value, dict):
            value = {k: v for k, v in value.items() if v is not None or k not in model.model_fields}
        try:
            return model.model_validate(value)
        except ValidationError as invalid:
            errors = [self.error(_explain(e, model), *e["loc"]) for e in invalid.errors()]
            raise ConfigError("\n".join(map(str, errors))) from None

    def _plain(self, node: yaml.Node, keys: tuple[Key, ...], *, in_list: bool = False) -> Any:
        self.lines.setdefault(keys, node.start_mark.line + 1)
        if len(self.lines) > _MAX_VALUES:
            raise self.error(f"more than {_MAX_VALUES:,} values; keep words in a list file")
        if len(keys) > _MAX_DEPTH:
            raise self.error(_TOO_DEEP, *keys[:2])
        if isinstance(node, yaml.ScalarNode):
            is_null = not node.style and node.value in _NULLS
            return None if is_null and not (in_list and node.value.isalpha()) else node.value
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(v, (*keys, i), in_list=True) for i, v in enumerate(node.value)]
        own: dict[str, Any] = {}
        for key_node, item in node.value:
            key, line = key_node.value, key_node.start_mark.line + 1
            if not isinstance(key, str):
                raise self.error("a key must be plain text", *keys)
            first_line = self.lines.get((*keys, key))
            self.lines[*keys, key] = line
            if key in own:
                raise self.error(f"already set on line {first_line}; keep one", *keys, key)
            own[key] = self._plain(item, (*keys, key))
        merged = own.pop("<<", [])
        aliases = dict(enumerate(merged)) if isinstance(merged, list) else {None: merged}
        for number, inherited in aliases.items():
            if not isinstance(inherited, dict):
                raise self.error("`<<` takes an alias of a mapping", *keys, "<<")
            alias = (*keys, "<<") if number is None else (*keys, "<<", number)
            for key in inherited.keys() - own.keys():
                self.lines[*keys, key] = self.lines[*alias, key]
            own = inherited | own
        return own


def _explain(error: Any, model: type[Strict]) -> str:
    match error["type"]:
        case "extra_forbidden":
            for key in error["loc"][:-1]:
                inner = model.model_fields[key].annotation if isinstance(key, str) else model
                model = (get_args(inner) or [inner])[0]  # type: ignore[assignment]
            return f"unknown key; {suggestion(error['loc'][-1], model.model_fields)}"
        case "missing":
            return "this key is required; add it"
        case "string_type" if error["input"] is None:
            return "this key has no value; give it one, or remove it"
        case "string_pattern_mismatch":
            return f"{error['input']!r} is no name; use letters, digits, - and _"
        case "value_error":
            return str(error["ctx"]["error"])
        case "model_type" | "dict_type":
            return f"expected `key: value` settings, not {error['input']!r}"
        case _:
            expected = error["msg"].replace("Input should be", "expected").split(", unable")[0]
            return f"{expected}, not {error['input']!r}"
