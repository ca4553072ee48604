"""Definitions from the English Wiktionary, which describes the words of every language."""

import hashlib
import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from bs4 import BeautifulSoup

from wordkiln.cache import cache_folder
from wordkiln.definitions import DefinitionError, Sense, tidy
from wordkiln.errors import SourceError
from wordkiln.files import write_text
from wordkiln.net.client import PoliteClient, address_of

ADDRESS = "https://en.wiktionary.org"
CREDIT = (
    "Definitions from Wiktionary (https://en.wiktionary.org/wiki/WORD), by its contributors, under "
    "CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/)."
)
CACHE_VERSION = 1
SECONDS_BETWEEN_REQUESTS = 0.25
SECONDS_TO_TRUST_A_MISS = 30 * 24 * 3600

Entries = dict[str, list[list[str]]]  # by language code, pairs of part of speech and definition


class Wiktionary:
    """Asks about `max_requests` words at most, and about none once a request has failed."""

    def __init__(self, max_requests: int) -> None:
        self._client = PoliteClient(
            address_of("WORDKILN_WIKTIONARY_URL", ADDRESS),
            delay=SECONDS_BETWEEN_REQUESTS,
            timeout=10,
            attempts=2,
            longest_wait=10,
        )
        self._max_requests, self._requests, self._failure = max_requests, 0, ""

    def senses(self, spelling: str, language_code: str) -> list[Sense]:
        path = self._cache_file(spelling)
        if (entries := _cached(path)) is None:
            entries = self._fetch(spelling)
            with suppress(OSError):  # A cache that cannot be written costs only time.
                write_text(path, json.dumps(entries))
        pairs = entries.get(language_code, [])
        return [Sense(spelling, part, text, "Wiktionary", CREDIT) for part, text in pairs]

    def _cache_file(self, spelling: str) -> Path:
        """Named by a hash, as Polish and polish are one name on many file systems."""
        name = hashlib.sha256(f"{self._client.base} {spelling}".encode()).hexdigest()[:32]
        return cache_folder() / f"wiktionary-{CACHE_VERSION}" / f"{name}.json"

    def _fetch(self, spelling: str) -> Entries:
        if self._failure:
            raise DefinitionError(self._failure)
        if self._requests >= self._max_requests:
            raise DefinitionError(
                f"Wiktionary is asked about {self._max_requests} new words at a time; "
                "run the command again for more"
            )
        self._requests += 1
        try:
            reply = self._client.get(f"api/rest_v1/page/definition/{quote(spelling, safe='')}")
            if reply.status not in (200, 404):
                raise SourceError(f"it answered with status {reply.status}")
            answer = json.loads(reply.body)  # A 404 that is no JSON came from something else.
            return parse(answer) if reply.status == 200 else {}
        except SourceError as error:
            problem = str(error)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            problem = "its answer was not understood"
        self._failure = f"Wiktionary gave no definitions: {problem}; try again later"
        raise DefinitionError(self._failure)


def parse(answer: Any) -> Entries:
    return {
        code: [
            [tidy(entry["partOfSpeech"]).lower(), text]
            for entry in entries
            if entry["language"] != "Translingual"
            for sense in entry["definitions"]
            if (text := _text_of(sense["definition"]))
        ]
        for code, entries in answer.items()
    }


def _text_of(html: str) -> str:
    soup = BeautifulSoup(f"<div>{html}</div>", "html.parser")
    for aside in soup.select("style, script, ol, ul, dl"):  # The lists are sub-senses and quotes.
        aside.extract()
    return tidy(soup.get_text())


def _cached(path: Path) -> Entries | None:
    try:
        stored = json.loads(path.read_bytes())
        entries = {code: [[part, text] for part, text in pairs] for code, pairs in stored.items()}
        is_stale = not entries and time.time() - path.stat().st_mtime > SECONDS_TO_TRUST_A_MISS
    except (OSError, ValueError, TypeError, AttributeError):
        return None
    return None if is_stale else entries
