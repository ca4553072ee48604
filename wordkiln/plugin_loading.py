"""Running a project's plugins, so that any failure names the plugin's file and line."""

import re
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, TypeVar

from wordkiln.errors import BuildError

Role = Literal["fact", "output"]
Function = TypeVar("Function", bound=Callable[..., object])

_registered: list[tuple[Role, str, Callable[..., object]]] = []  # what the current file offers


@dataclass(frozen=True)
class Plugin:
    name: str
    file: str
    function: Callable[..., object]

    def __call__(self, *arguments: object) -> Any:
        with _blamed_on(self.file, self._line):
            return self.function(*arguments)

    def error(self, problem: str) -> BuildError:
        return BuildError(f"{self.file}, line {self._line}: the plugin {self.name} {problem}")

    @property
    def _line(self) -> int:
        code = getattr(self.function, "__code__", None)
        return code.co_firstlineno if code and code.co_filename == self.file else 1


Plugins = dict[Role, dict[str, Plugin]]


def register(role: Role, name: str) -> Callable[[Function], Function]:
    if not isinstance(name, str) or not re.fullmatch("[a-z][a-z0-9_-]*", name):
        raise ValueError(f'give it a name in lower case, as in @plugins.{role}("mine")')

    def record(function: Function) -> Function:
        _registered.append((role, name, function))
        return function

    return record


def load(files: Iterable[str]) -> Plugins:
    plugins: Plugins = {"fact": {}, "output": {}}
    for number, file in enumerate(files):
        _registered.clear()
        module = ModuleType(f"wordkiln_plugin_{number}")
        module.__file__, sys.modules[module.__name__] = file, module
        source = Path(file).read_bytes()
        with _blamed_on(file, 1):
            # Importing would trust a cached copy by its date, and write one in a dry run.
            exec(compile(source, file, "exec"), vars(module))
        for role, name, function in _registered:
            plugin = Plugin(name, file, function)
            if (first := plugins[role].setdefault(name, plugin)) is not plugin:
                raise plugin.error(f"is already defined in {first.file}; rename one")
    return plugins


@contextmanager
def _blamed_on(file: str, line: int) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == file]
        if isinstance(error, SyntaxError) and error.filename == file:
            lines = [error.lineno]
        problem = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise BuildError(
            f"{file}, line {lines[-1] if lines else line}: {problem}; mend the plugin"
        ) from None
