"""A checkout of Lexica's repository: where its files go, and its three lists of languages."""

import re
from dataclasses import dataclass
from pathlib import Path

from wordkiln.errors import UsageError

DICTIONARIES = "assets/dictionaries"
RESOURCES = "app/src/main/res/raw"
TEST_RESOURCES = "app/src/test/resources"
CLASSES = "libraries/trie/src/main/java/com/serwylo/lexica/lang"
BOARD_TEST = "app/src/test/java/com/serwylo/lexica/FullUsGbTrieTest.java"


@dataclass(frozen=True)
class Registry:
    """A part of one of the game's files that has a line for each language."""

    file: str
    part: str  # a pattern that finds that part
    line: str  # a pattern for one language's line, with the groups `name` and `end`

    def read(self, checkout: Path) -> str:
        try:
            text = (checkout / self.file).read_bytes().decode()
        except (FileNotFoundError, NotADirectoryError, UnicodeError):
            raise unrecognised(checkout, f"has no {self.file} in UTF-8") from None
        if not self.entries(text):
            raise unrecognised(checkout, f"has no list of languages in {self.file}")
        return text

    def entries(self, text: str) -> dict[str, re.Match[str]]:
        if not (part := re.search(self.part, text, re.DOTALL)):
            return {}
        line = re.compile(rf"^(?P<indent>[ \t]*){self.line}[^\r\n]*(?P<newline>\r?\n)", re.M)
        return {entry["name"]: entry for entry in line.finditer(text, *part.span())}

    def with_line(self, text: str, name: str, line: str) -> str:
        """Add a language's line to `text`, keeping the list's alphabetical order."""
        entries = self.entries(text)
        if name in entries:
            return text
        first, last = (pick(entries.values(), key=re.Match.start) for pick in (min, max))
        later = [entry.start() for other, entry in entries.items() if other > name]
        # Nothing can follow a last line that has no comma.
        at = min(later, default=last.end() if last["end"] else last.start())
        return f"{text[:at]}{first['indent']}{line}{first['newline']}{text[at:]}"


KOTLIN = Registry(
    f"{CLASSES}/Language.kt",
    r"\ballLanguages = mapOf\(.*?\n\s*\)",
    r'"(?P<name>\w+)" to (?P<class>\w+)\(\)(?P<end>,?)',
)
GRADLE = Registry(
    "build.gradle", r"\bdef languages = \[.*?\]", r"""["'](?P<name>\w+)["'](?P<end>,?)"""
)
LABELS = Registry(
    "app/src/main/res/values/strings.xml",
    "<resources.*</resources>",
    r'<string name="pref_dict_(?P<name>\w+)"[^>]*>(?P<label>[^<\n]*)(?P<end></string>)',
)


def recognise(checkout: Path) -> None:
    for registry in (KOTLIN, GRADLE, LABELS):
        registry.read(checkout)
    for folder in (DICTIONARIES, RESOURCES):
        if not (checkout / folder).is_dir():
            raise unrecognised(checkout, f"has no folder {folder}")


def unrecognised(checkout: Path, problem: str) -> UsageError:
    return UsageError(
        f"{checkout} {problem}, so nothing was changed; give the top folder of a checkout of "
        "lexica/lexica, or follow the steps in its assets/dictionaries/README.md"
    )
