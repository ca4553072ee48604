"""What a dictionary is called as a package, in the forms that npm and Python accept."""

import keyword
import re
import sys
from dataclasses import dataclass

from wordkiln.formats.manifest_types import PackageRecord
from wordkiln.language import without_accents

DEFAULT_VERSION = "1.0.0"

_PART = r"[a-z0-9]+(?:[._-][a-z0-9]+)*"
_NAME = re.compile(rf"(?:@{_PART}/)?{_PART}")
_LONGEST_NAME = 100  # A wheel's file name must also fit.
_NUMBER = r"(?:0|[1-9][0-9]{0,14})"
_VERSION = re.compile(rf"{_NUMBER}\.{_NUMBER}\.{_NUMBER}(?:-(?:alpha|beta|rc)\.{_NUMBER})?")
# Node's own modules, which an import finds first, and the two names that npm forbids.
_TAKEN_IN_NODE = (
    "assert async_hooks buffer child_process cluster console constants crypto dgram "
    "diagnostics_channel dns domain events fs http http2 https inspector module net os path "
    "perf_hooks process punycode querystring readline repl stream string_decoder sys timers tls "
    "trace_events tty url util v8 vm wasi worker_threads zlib node_modules favicon.ico"
)


def checked_name(name: str) -> str:
    if not _NAME.fullmatch(name) or len(name) > _LONGEST_NAME:
        raise ValueError(
            f"{name!r} cannot name a package; use up to {_LONGEST_NAME} of a to z and digits, "
            "with single hyphens between, as in six-words or @my-team/six-words"
        )
    return name


def checked_version(version: str) -> str:
    if not _VERSION.fullmatch(version):
        raise ValueError(
            f"{version!r} is no version for both npm and pip; write one like 1.0.0 or 1.0.0-beta.1"
        )
    return version


@dataclass(frozen=True)
class Package:
    name: str
    version: str

    @classmethod
    def of(cls, dictionary: str, settings: PackageRecord | None) -> "Package":
        """By default the name is the dictionary's, in lower case and without accents."""
        name, version = (settings["name"], settings["version"]) if settings else (None, None)
        default = re.sub(r"[-_.+]{2,}|\+", "-", without_accents(dictionary).lower()).strip("-_.")
        return cls(name or default or dictionary, version or DEFAULT_VERSION)

    @property
    def python_name(self) -> str:
        """The name for pip, which has no scopes."""
        return self.name.removeprefix("@").replace("/", "-")

    @property
    def python_version(self) -> str:
        return self.version.replace("-alpha.", "a").replace("-beta.", "b").replace("-rc.", "rc")

    @property
    def module(self) -> str:
        """The name that Python imports."""
        return re.sub("[-.]", "_", self.python_name)

    def check(self, output: str) -> None:
        """Raise a `ValueError` unless an app could install and import this output."""
        checked_name(self.name)
        if output == "npm" and self.name in _TAKEN_IN_NODE.split():
            raise ValueError(f"{self.name!r} is a name of Node's own")
        is_taken = keyword.iskeyword(self.module) or self.module in sys.stdlib_module_names
        if output == "wheel" and (is_taken or not self.module.isidentifier()):
            raise ValueError(f"Python could not import a package called {self.module!r}")
