"""The official API: its answers as evidence, and a client that keeps within the daily quota."""

import json
import logging
import os
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from wordkiln.errors import SourceError
from wordkiln.merriam_webster.evidence import Evidence, UndecidedError, plain
from wordkiln.merriam_webster.memory import Memory
from wordkiln.net.client import PoliteClient, RefusedError

ADDRESS = "https://www.dictionaryapi.com"
DAILY_QUOTA = 1000  # for each reference
KEY_VARIABLES = {"collegiate": "WORDKILN_MW_COLLEGIATE_KEY", "medical": "WORDKILN_MW_MEDICAL_KEY"}
SECTIONS = {"alpha": "main", "idioms": "idioms", "geog": "geog", "biog": "biog"}

_BAD_KEY = re.compile(rb"\W*(invalid api key|key is required)", re.IGNORECASE)
_OVER_QUOTA = re.compile(rb"quota|\blimit|exceeded|too many", re.IGNORECASE)


class QuotaSpentError(SourceError):
    """No more may be asked today."""


class Api:
    def __init__(self, client: PoliteClient, memory: Memory) -> None:
        self._client, self._memory = client, memory
        self._keys = {name: os.environ.get(v, "").strip() for name, v in KEY_VARIABLES.items()}
        if missing := [KEY_VARIABLES[name] for name, key in self._keys.items() if not key]:
            raise RefusedError(
                f"the API needs a key in {' and '.join(missing)}; register at {ADDRESS} for the "
                "Collegiate and the Medical reference"
            )
        self._not_in_collegiate = memory.recall("not in collegiate")
        for name in ("urllib3.connectionpool", "urllib3.connection"):
            logging.getLogger(name).addFilter(_hide_keys)

    def ask(self, word: str) -> list[Evidence]:
        """The Medical reference also holds knee, so it is asked only about what is left."""
        if word not in self._not_in_collegiate:
            if found := self._look_up(word, "collegiate"):
                return found
            self._memory.add("not in collegiate", word)  # A stop must not waste that request.
        return self._look_up(word, "medical") or [Evidence(word, "absent")]

    def _look_up(self, word: str, reference: str) -> list[Evidence]:
        def spend_one(url: str) -> None:
            if not self._memory.add_within(f"{reference} request", DAILY_QUOTA):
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
            raise UndecidedError(f"the API answered with status {reply.status}")
        return parse(word, reply.body, reference)


def parse(word: str, answer: bytes, reference: str) -> list[Evidence]:
    """The entries of one reference that have the word among their stems."""
    try:
        entries = json.loads(answer)
        if not isinstance(entries, list):
            raise TypeError
        if all(isinstance(suggestion, str) for suggestion in entries):
            return []
        found = [item for entry in entries for item in _evidence(word, entry, reference)]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise UndecidedError("the API's answer is not a list of entries or suggestions") from None
    return list(dict.fromkeys(found))


def _evidence(word: str, entry: Any, reference: str) -> Iterator[Evidence]:
    meta = entry["meta"]
    if not isinstance(meta["stems"], list):
        raise TypeError
    for stem in meta["stems"]:
        if plain(stem) != plain(word):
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
    return text.replace("*", "")  # It stands between syllables.


def _hide_keys(record: logging.LogRecord) -> bool:
    """urllib3 logs every address, if a program that uses this module has turned logging on."""
    record.msg, record.args = re.sub(r"key=[^\s&\"')]+", "key=…", record.getMessage()), None
    return True
