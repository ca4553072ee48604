"""What earlier runs of `check` did, kept in the user's cache: API requests, undecided words."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from wordkiln.errors import SourceError

FILE = "checks-1.sqlite"
DAY = 24 * 3600
KEPT_SECONDS = 30 * DAY

_SCHEMA = """
    CREATE TABLE IF NOT EXISTS events (kind TEXT, subject TEXT, time REAL);
    CREATE INDEX IF NOT EXISTS by_kind ON events (kind, time);
"""


class CheckHistory:
    """Timed events at one service. Runs in different projects share them, as they share a quota."""

    def __init__(self, folder: Path, service: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._path, self._service = folder / FILE, service
        self._run("DELETE FROM events WHERE time < ?", time.time() - KEPT_SECONDS)

    def add(self, kind: str, subject: str = "") -> None:
        self._run("INSERT INTO events VALUES (?, ?, ?)", self._key(kind), subject, time.time())

    def add_if_under(self, kind: str, daily_limit: int) -> bool:
        """Add an event, unless the last 24 hours already have `daily_limit` of its kind."""
        key, now = self._key(kind), time.time()
        count = "SELECT count(*) FROM events WHERE kind = ? AND time > ?"
        statement = f"INSERT INTO events SELECT ?, '', ? WHERE ({count}) < ?"
        return self._run(statement, key, now, key, now - DAY, daily_limit)[0] == 1

    def last_times(self, kind: str, seconds: float = KEPT_SECONDS) -> dict[str, float]:
        """Map each subject to the time of its latest event within the last `seconds`."""
        query = "SELECT subject, max(time) FROM events WHERE kind = ? AND time > ? GROUP BY subject"
        return dict(self._run(query, self._key(kind), time.time() - seconds)[1])

    def _key(self, kind: str) -> str:
        return f"{self._service} {kind}"

    def _run(self, statement: str, *values: object) -> tuple[int, list[tuple[str, float]]]:
        """Run a statement. Return how many rows it changed, and the rows that it selected."""
        try:
            with closing(sqlite3.connect(self._path, 30, isolation_level=None)) as database:
                database.executescript(_SCHEMA)
                cursor = database.execute(statement, values)
                return cursor.rowcount, cursor.fetchall()
        except sqlite3.Error as error:
            raise SourceError(
                f"{self._path} cannot be used ({error}); delete it, which forgets today's count "
                "of API requests, or name another folder in WORDKILN_CACHE"
            ) from None
