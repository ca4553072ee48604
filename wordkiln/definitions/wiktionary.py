"""Definitions from the English Wiktionary, which describes the words of every language."""

import hashlib
import json
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from bs4 import BeautifulSoup

from wordkiln.cache import cache_folder
from wordkiln.definitions import Sense, tidy
from wordkiln.errors import DefinitionError, SourceError
from wordkiln.files import write_text
from wordkiln.net import RefusedError, UnreachableError
from wordkiln.net.client import CONTACT, PoliteClient, Reply, base_address, contact

ADDRESS = "https://en.wiktionary.org"
CREDIT = (
    "Definitions from Wiktionary (https://en.wiktionary.org/wiki/WORD), by its contributors, under "
    "CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/)."
)
CACHE_VERSION = 1
# Wikimedia is reported to allow 200 requests a minute to a client that gives a contact, else 10.
SECONDS_BETWEEN_REQUESTS = 0.3
ANONYMOUS_REQUESTS_A_MINUTE = 10
MINUTE = 60
SECONDS_TO_TRUST_A_MISS = 30 * 24 * 3600

# Wiktionary has one section, Serbo-Croatian, for Bosnian, Croatian and Serbian.
_FILED_UNDER = {"bs": "sh", "hr": "sh", "sr": "sh"}
_GIVE_A_CONTACT = f"set {CONTACT} to your e-mail or web address to be allowed more requests"

Entries = dict[str, list[list[str]]]  # by language code, pairs of part of speech and definition


class Wiktionary:
    """Asks about `max_requests` words at most, and about none once a request has failed."""

    def __init__(self, max_requests: int) -> None:
        self._client = PoliteClient(
            base_address("WORDKILN_WIKTIONARY_URL", ADDRESS),
            delay=SECONDS_BETWEEN_REQUESTS,
            timeout=10,
            attempts=2,
            longest_pause=MINUTE,
            notify=self._note_retry,
        )
        self._is_anonymous = not contact()
        self._reply_times: list[float] = []
        self._max_requests, self._requests, self._failure = max_requests, 0, ""

    def senses(self, spelling: str, language_code: str) -> list[Sense]:
        path = self._cache_file(spelling)
        if (entries := _cached(path)) is None:
            entries = self._fetch(spelling)
            with suppress(OSError):  # A cache that cannot be written costs only time.
                write_text(path, json.dumps(entries))
        pairs = entries.get(_FILED_UNDER.get(language_code, language_code), [])
        return [Sense(spelling, part, text, "Wiktionary", CREDIT) for part, text in pairs]

    def _cache_file(self, spelling: str) -> Path:
        """Name the file by a hash, as many file systems would confuse Polish with polish."""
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
            return _entries_in(self._get(spelling))
        except RefusedError as refusal:
            advice = f", or {_GIVE_A_CONTACT}" if self._is_anonymous else ""
            problem = f"{refusal}; try again later{advice}"
        except UnreachableError as failure:
            problem = f"{failure}; try again later"
        except SourceError as error:
            problem = str(error)
        self._failure = f"Wiktionary gave no definitions: {problem}"
        raise DefinitionError(self._failure)

    def _get(self, spelling: str) -> Reply:
        if self._is_anonymous and len(self._reply_times) >= ANONYMOUS_REQUESTS_A_MINUTE:
            next_turn = self._reply_times[-ANONYMOUS_REQUESTS_A_MINUTE] + MINUTE
            pause = max(0.0, next_turn - time.monotonic())
            if pause >= 1:
                _note(f"waiting {pause:.0f} s for Wiktionary's rate limit; {_GIVE_A_CONTACT}")
            time.sleep(pause)
        reply = self._client.get(f"api/rest_v1/page/definition/{quote(spelling, safe='')}")
        self._reply_times.append(time.monotonic())
        return reply

    def _note_retry(self, message: str) -> None:
        is_rate_limited = self._is_anonymous and "HTTP 429" in message
        _note(f"{message}; {_GIVE_A_CONTACT}" if is_rate_limited else message)


def _note(message: str) -> None:
    """Explain a pause before it begins."""
    print(f"note: {message}", file=sys.stderr)


def _entries_in(reply: Reply) -> Entries:
    if reply.status not in (200, 404):
        raise UnreachableError(f"it answered with HTTP {reply.status}")
    try:
        answer = json.loads(reply.body)  # Wiktionary's own 404 is JSON, unlike that of a proxy.
        return parse(answer) if reply.status == 200 else {}
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise UnreachableError("its answer was not understood") from None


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
