"""Reading the sources of facts, and how often English families are right."""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path

import pyarrow as pa

from benchmarks.measure import CHECKOUT, LAUNCHER, Result, UnavailableError, checksum, shared
from wordkiln.columns import among, contiguous
from wordkiln.config.source import Source
from wordkiln.english.suffixes import guess_families
from wordkiln.sources import Reading
from wordkiln.sources.entries import read_entries, read_table

WORDNET = {"path": str(CHECKOUT / "raw/wordnet/wordnet.tar.xz"), "format": "wordnet"}
SCOWL = {"path": str(CHECKOUT / "raw/scowl/scowl.tar.xz"), "member": "*-words.*", "max_size": 80}
READER = """
import json, sys
from wordkiln.config.source import Source
from wordkiln.sources import Reading
from wordkiln.sources.entries import read_table
print(len(read_table(Reading("facts", Source(**json.loads(sys.argv[1])), with_stems=True))))
"""
GIGABYTE = 1_000_000_000


def run(scratch: Path) -> Iterator[Result]:
    yield _reading("WordNet's table", WORDNET)
    yield _reading("Polish with Aspell's stems", {"aspell": "pl"})
    dump = {"path": str(_dump(scratch)), "format": "wiktextract", "lang_code": "de"}
    yield _reading("1 GB of Wiktextract, all in one language", dump)
    yield from families()


def _reading(work: str, settings: object) -> Result:
    reader = [sys.executable, "-c", READER, json.dumps(settings)]
    done = subprocess.run(
        [sys.executable, "-S", "-c", LAUNCHER, *reader],
        cwd=CHECKOUT,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise UnavailableError(done.stderr.splitlines()[-1])
    entries, seconds, peak = map(float, done.stdout.split())
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Result(
        f"{work}: {entries:,.0f} entries",
        f"{seconds:.1f} s, {megabytes:,.0f} MB",
        checksum=checksum(entries),
    )


def _dump(scratch: Path) -> Path:
    """The real records over and over, each time with new words and forms."""
    lines = [
        json.dumps(json.loads(line) | {"lang_code": "de"}, ensure_ascii=False)
        for path in sorted((shared() / "wiktextract").glob("*.jsonl"))
        for line in path.read_bytes().splitlines()
    ]
    records = [re.sub(r'("(?:word|form)": ")', r"\1§", line).encode() + b"\n" for line in lines]
    letters = bytes.maketrans(b"0123456789", b"abcdefghij")
    with (path := scratch / "dump.jsonl").open("wb") as file:
        for number, record in zip(count(), cycle(records)):
            if file.tell() >= GIGABYTE:
                break
            file.write(record.replace("§".encode(), (b"%d" % number).translate(letters)))
    return path


def families() -> Iterator[Result]:
    """WordNet's table and the guess together, on SCOWL's words, against AGID."""
    if not (agid := os.environ.get("WORDKILN_AGID")):
        raise UnavailableError("WORDKILN_AGID does not name AGID's infl.txt")
    lemmas_of, bases = _agid(Path(agid))
    known = read_table(Reading("wordnet", Source.model_validate(WORDNET)))
    listed = read_entries(Reading("scowl", Source.model_validate(SCOWL))).to_pylist()
    plain = [word for word in listed if re.fullmatch("[a-z]+", word)]
    words = pa.array(plain)
    guessed = guess_families(words.filter(~among(words, contiguous(known["entry"]))), words)
    ours = {
        word: set(lemmas)
        for table in (known, guessed)
        for word, lemmas in zip(
            *table.select(["entry", "lemmas"]).to_pydict().values(), strict=True
        )
    }
    traced = [bool(lemmas_of[word] & ours.get(word, set())) for word in plain if word in lemmas_of]
    left = [not ours.get(word) for word in plain if word in bases]
    for work, marks in (("forms traced to their word", traced), ("base words left alone", left)):
        share = sum(marks) / len(marks)
        yield Result(f"{len(marks):,} {work}", f"{share:.2%}")


def _agid(path: Path) -> tuple[dict[str, set[str]], set[str]]:
    """The lemmas of each form that AGID is sure of, and its headwords that are never a form."""
    lemmas_of, headwords, all_forms = defaultdict(set), set(), set()
    for word, part, rest in re.findall(r"(?m)^([a-z]+) (\S+): (.*)", path.read_text("latin-1")):
        headwords.add(word)
        for form, doubt in re.findall(r"([A-Za-z']+)([~<!?]*)", re.sub(r"\{.*?\}", "", rest)):
            if form != word:
                all_forms.add(form)
                if not doubt and "?" not in part:
                    lemmas_of[form].add(word)
    return lemmas_of, headwords - all_forms
