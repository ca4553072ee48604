"""The official API: its answers as evidence, and a client that keeps within the daily quota."""

import json
import logging
import os
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from wordkiln.errors import SourceError
from wordkiln.merriam_webster.evidence import (
    MEDICAL,
    OK,
    Evidence,
    UndecidedError,
    bare_spelling,
    judge,
)
from wordkiln.merriam_webster.history import CheckHistory
from wordkiln.net import RefusedError
from wordkiln.net.client import PoliteClient

ADDRESS = "https://www.dictionaryapi.com"
DAILY_QUOTA = 1000  # for each reference
KEY_VARIABLES = {"collegiate": "WORDKILN_MW_COLLEGIATE_KEY", "medical": "WORDKILN_MW_MEDICAL_KEY"}
# The store's name for each section. The site shows foreign words (fw&p) as main entries too.
SECTIONS = {"alpha": "main", "fw&p": "main", "idioms": "idioms", "geog": "geog", "biog": "biog"}

_BAD_KEY = re.compile(rb"\W*(invalid api key|key is required)", re.IGNORECASE)
_OVER_QUOTA = re.compile(rb"quota|\blimit|exceeded|too many", re.IGNORECASE)


class QuotaSpentError(SourceError):
    """The API's daily quota of requests is used up."""


class Api:
    def __init__(self, client: PoliteClient, history: CheckHistory) -> None:
        self._client, self._history = client, history
        self._keys = {name: os.environ.get(v, "").strip() for name, v in KEY_VARIABLES.items()}
        if missing := [KEY_VARIABLES[name] for name, key in self._keys.items() if not key]:
            raise RefusedError(
                f"the API needs a key in {' and '.join(missing)}; register at {ADDRESS} for the "
                "Collegiate and the Medical reference"
            )
        self._not_in_collegiate = history.last_times("not in collegiate")
        for name in ("urllib3.connectionpool", "urllib3.connection"):
            logging.getLogger(name).addFilter(_hide_keys)

    def ask(self, word: str) -> list[Evidence]:
        """Ask Collegiate first, since Medical also has everyday words such as knee."""
        if word not in self._not_in_collegiate:
            if found := self._look_up(word, "collegiate"):
                return found
            self._history.add("not in collegiate", word)  # If the run stops, the next resumes here.
        return self._look_up(word, "medical") or [Evidence(word, "absent")]

    def _look_up(self, word: str, reference: str) -> list[Evidence]:
        def spend_one(url: str) -> None:
            if not self._history.add_if_under(f"{reference} request", DAILY_QUOTA):
                raise QuotaSpentError(
                    f"the {reference} reference has had its {DAILY_QUOTA:,} requests in the last "
                    "24 hours; run the command again tomorrow"
                )

        key = quote(self._keys[reference], safe="", errors="replace")
        path = f"api/v3/references/{reference}/json/{quote(word, safe='')}?key={key}"
        reply = self._client.get(path, spend_one)
        if _BAD_KEY.match(reply.body):
            raise RefusedError(f"the API rejects the key in {KEY_VARIABLES[reference]}")
        if not reply.body.lstrip().startswith(b"[") and _OVER_QUOTA.search(reply.body[:1000]):
            raise RefusedError(f"the API says that the {reference} key is over its quota")
        if reply.status != 200:
            raise UndecidedError(f"the API answered with HTTP {reply.status}")
        return parse(word, reply.body, reference)


def parse(word: str, answer: bytes, reference: str) -> list[Evidence]:
    """The entries of one reference that have the word among their stems."""
    try:
        entries = json.loads(answer)
    except (ValueError, RecursionError):
        entries = None
    if not isinstance(entries, list):
        raise UndecidedError("the API's answer is not a list of entries or suggestions")
    if all(isinstance(suggestion, str) for suggestion in entries):
        return []
    found: list[Evidence] = []
    has_strange_entry = False
    for entry in entries:
        try:
            found += list(_evidence(word, entry, reference))
        except (KeyError, TypeError, AttributeError, RecursionError):
            has_strange_entry = True
    # An entry that is not understood could change the verdict, unless another has settled it.
    if has_strange_entry and not (found and judge(found) in (OK, MEDICAL)):
        raise UndecidedError("the API's answer has an entry of an unknown section or shape")
    return list(dict.fromkeys(found))


def _evidence(word: str, entry: Any, reference: str) -> Iterator[Evidence]:
    meta = entry["meta"]
    if not isinstance(meta["stems"], list):
        raise TypeError
    for stem in meta["stems"]:
        if bare_spelling(stem) != bare_spelling(word):
            continue
        section = "medical" if reference == "medical" else SECTIONS[meta.get("section", "alpha")]
        headword = entry.get("hwi", {}).get("hw") or meta["id"].partition(":")[0]
        run_on_parts = {_unmarked(u["ure"]): u.get("fl", "") for u in entry.get("uros", [])}
        part = _unmarked(run_on_parts.get(stem, entry.get("fl", "")))
        yield Evidence(
            word,
            section,
            _unmarked(headword),
            stem,
            part,
            "; ".join(dict.fromkeys(_labels(entry))),
            abbreviation="abbreviation" in part,
        )


def _labels(entry: Any) -> Iterator[str]:
    if entry["meta"].get("section") == "fw&p":
        yield "foreign word or phrase"
    yield from entry.get("lbs", [])
    yield from entry.get("sls", [])
    for definition in entry.get("def", []):
        yield from definition.get("sls", [])
        yield from (f"{label} (some senses)" for label in _sense_labels(definition.get("sseq")))
    if entry["meta"].get("offensive"):
        yield "offensive (some senses)"


def _sense_labels(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        yield from (*node.get("lbs", []), *node.get("sls", []))
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _sense_labels(child)


def _unmarked(text: str) -> str:
    return text.replace("*", "")  # The API puts a star between syllables.


def _hide_keys(record: logging.LogRecord) -> bool:
    """urllib3 logs every address, if a program that uses this module has turned logging on."""
    record.msg, record.args = re.sub(r"key=[^\s&\"')]+", "key=…", record.getMessage()), None
    return True
