"""Reading a package's data: `words.bin`, and the definitions, which are in many small files."""

import json
import zlib
from bisect import bisect_right
from collections.abc import Callable

from wordkiln.readers.alphabet import Alphabet
from wordkiln.readers.graph import Graph

FORMAT_VERSION = 1
WORDS_FILE = "data/words.bin"
DEFINITIONS_FILE = "data/definitions-{}.json"


class DataError(Exception):
    """A file of the package is missing or damaged."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(name, problem)
        self.name, self.problem = name, problem

    def __str__(self) -> str:
        return f"{self.name} of {__package__} {self.problem}; install the package again"


class Data:
    """`read` gives the bytes of one of the package's files."""

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = read
        content = self._checked(WORDS_FILE, None)
        heading, _, planes = content[4:].partition(b"\n")
        about = json.loads(heading)
        if (version := about["format_version"]) != FORMAT_VERSION:
            raise DataError(WORDS_FILE, f"has format version {version}, not {FORMAT_VERSION}")
        self.name: str = about["name"]
        self.size: int = about["size"]
        self.alphabet = Alphabet(**about["language"])
        count = len(planes) // 5
        nodes = bytearray(4 * count)
        for byte in range(4):
            nodes[byte::4] = planes[byte * count : (byte + 1) * count]
        self.graph = Graph(bytes(nodes), planes[4 * count :])
        # The first word of each file of definitions, as tile numbers, and the file's checksum.
        self.starts: list[list[int]] = [piece["start"] for piece in about["definitions"]]
        self._checksums: list[int] = [piece["checksum"] for piece in about["definitions"]]
        self._pieces: dict[int, dict[str, str]] = {}

    def definition(self, word: str, codes: list[int]) -> str | None:
        number = bisect_right(self.starts, codes) - 1
        return self.definitions(number).get(word) if number >= 0 else None

    def definitions(self, number: int) -> dict[str, str]:
        """The contents of one file of definitions, which is read only once."""
        if number not in self._pieces:
            content = self._checked(DEFINITIONS_FILE.format(number), self._checksums[number])
            self._pieces[number] = json.loads(content)
        return self._pieces[number]

    def _checked(self, name: str, checksum: int | None) -> bytes:
        """A file whose Adler-32 is `checksum`, or else is in its first four bytes."""
        try:
            content = checked = self._read(name)
        except OSError as error:
            raise DataError(name, f"cannot be read ({error.strerror or 'missing'})") from error
        if checksum is None:
            checksum, checked = int.from_bytes(content[:4], "little"), content[4:]
        if not checked or zlib.adler32(checked) != checksum:
            raise DataError(name, "is damaged or cut short")
        return content
