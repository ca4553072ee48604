"""Changing the verdict store, so that a kill at any moment leaves it whole.

A new word is appended and synced at once. Sorting and replacing rewrite the file by rename.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from wordkiln.errors import SourceError
from wordkiln.files import replacing
from wordkiln.merriam_webster import store_format
from wordkiln.merriam_webster.evidence import SECOND_HAND, Evidence, most_trusted


class Store:
    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        self.path, self._notify = path, notify
        self.evidence: dict[str, list[Evidence]] = {}
        self._as_written: tuple[int, int] | None = None
        self._replacements: dict[str, list[Evidence]] = {}
        self._has_appended = False
        self.rewrite()

    @classmethod
    @contextmanager
    def open(cls, path: Path, notify: Callable[[str], None]) -> Iterator["Store"]:
        """Hold the store for one run, starting an empty one if there is none."""
        if path.is_dir():
            raise SourceError(f"{path} is a folder; --store names a file")
        path = path.resolve() if path.is_symlink() else path
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(path.with_name(f".{path.name}.lock")).acquire(timeout=0)
        except Timeout:
            raise SourceError(
                f"another `wordkiln check` is writing {path}; wait for it to end"
            ) from None
        with lock:
            store = cls(path, notify)
            try:
                yield store
            finally:
                if store._has_appended or store._replacements:
                    store.rewrite()

    def append(self, rows: list[Evidence]) -> None:
        """Add evidence on a word that has no first-hand evidence yet."""
        if self._size_and_date() != self._as_written:  # An editor has saved it meanwhile.
            self.rewrite()
        self._has_appended = True
        with self.path.open("ab") as file:
            file.write(store_format.render_rows(rows).encode())
            file.flush()
            os.fsync(file.fileno())
        self._as_written = self._size_and_date()
        self.evidence.setdefault(rows[0].word, []).extend(rows)

    def replace(self, rows: list[Evidence]) -> None:
        """Replace a word's evidence with these rows, at the next `rewrite`."""
        self._replacements[rows[0].word] = rows

    def rewrite(self) -> None:
        """Apply the replacements and sort the file. It is left alone if nothing would change."""
        exists = self.path.exists() and self.path.stat().st_size > 0
        contents = store_format.read(self.path) if exists else store_format.Contents()
        if contents.torn_line:
            self._notify(f"{self.path} ended in half a row, now removed: {contents.torn_line!r}")
        for word in contents.evidence.keys() | self._replacements.keys():
            before = contents.evidence.get(word, [])
            rows = list(self._replacements.get(word) or most_trusted(before))
            if not any(row.remarks for row in rows):
                remarks = next((row.remarks for row in before if row.remarks), ())
                rows[0] = rows[0]._replace(remarks=remarks)
            contents.evidence[word] = rows
        data = store_format.render(contents).encode()
        if not exists or data != self.path.read_bytes():
            with replacing(self.path) as partial, partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        self._replacements.clear()
        self.evidence, self._as_written = contents.evidence, self._size_and_date()

    def has_first_hand(self, word: str) -> bool:
        return any(row.way != SECOND_HAND for row in self.evidence.get(word, ()))

    def _size_and_date(self) -> tuple[int, int] | None:
        status = self.path.stat() if self.path.exists() else None
        return (status.st_size, status.st_mtime_ns) if status else None
