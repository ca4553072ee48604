"""An installed GNU Aspell dictionary, dumped and expanded by Aspell itself."""

import hashlib
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO

from wordkiln.errors import SourceError
from wordkiln.files import sha256_of
from wordkiln.sources import Batches, Reading
from wordkiln.sources.forms import (
    bases_of,
    count_letters,
    short_enough,
    stop_at_form_limit,
    with_lemmas,
)

_BLOCK_BYTES = 4 << 20
# In UTF-8, the first bytes that are certain to begin a Latin or Cyrillic character.
_BEGINS_LETTER = bytes(0x20 < b < 0x7F or 0xC3 <= b <= 0xCB or b in b"\xd0\xd1" for b in range(256))
_ODD_PACKAGES = {"pt_BR": "pt-br", "pt_PT": "pt-pt", "nb": "no", "nn": "no", "gl": "gl-minimos"}


def fingerprint(reading: Reading) -> dict[str, str]:
    banner = _output(reading, "--version").strip()
    version = re.search(r"Aspell ([^\s)]+)", banner)
    hashes = "".join(sha256_of(path) for path in _find(reading).files)
    return {
        "aspell": version[1] if version else banner,
        "sha256": hashlib.sha256(hashes.encode()).hexdigest(),
    }


def read(reading: Reading) -> Batches:
    return stop_at_form_limit(_expand(reading), reading)


@dataclass(frozen=True)
class _Dictionary:
    master: Path
    parts: list[Path]  # the master, and the lists that it adds
    language: Path  # the language's settings, `xx.dat`

    @property
    def files(self) -> list[Path]:
        return [*self.parts, self.language, *filter(None, [self.affix_file])]

    @property
    def affix_file(self) -> Path | None:
        path = self.language.parent / f"{self.setting('affix')}_affix.dat"
        return path if path.is_file() else None

    def setting(self, key: str) -> str:
        line = re.search(rf"(?m)^{key}[ \t]+(\S+)", self.language.read_text("latin-1"))
        return line[1] if line else ""


def _expand(reading: Reading) -> Batches:
    dictionary, limit = _find(reading), reading.max_letters
    if (name := reading.source.aspell) not in (dictionary.master.stem, dictionary.master.name):
        reading.notes.append(f"Aspell has no {name}, so its {dictionary.master.stem} was read")
    lines = _output(reading, f"--master={dictionary.master}", "dump", "master").split("\n")
    plain = short_enough([line for line in lines if line and "/" not in line], limit)
    yield with_lemmas(plain, plain) if reading.with_stems else plain
    stems = [line for line in lines if "/" in line]
    if limit is not None and (growth := _least_growth(dictionary)):
        stems = list(_pruned(stems, growth, limit))
    if reading.with_stems:
        yield from _families(reading, dictionary, stems)
        return
    for block in _expansions(reading, dictionary, stems):
        short = block if limit is None else _without_plainly_long(block, limit)
        yield short_enough(short.decode(errors="replace").split(), limit)


def _expansions(reading: Reading, dictionary: _Dictionary, stems: list[str]) -> Iterator[bytes]:
    """Run `aspell expand`, and yield its output in blocks. A line is a stem and its forms."""
    with tempfile.TemporaryFile() as stem_file:
        stem_file.write("".join(f"{stem}\n" for stem in stems).encode())
        stem_file.seek(0)
        language = f"--lang={dictionary.language.stem}"
        with _running(reading, language, "expand", stdin=stem_file) as output:
            while block := output.read(_BLOCK_BYTES) + output.readline():
                yield block


def _families(reading: Reading, dictionary: _Dictionary, stems: list[str]) -> Batches:
    prefixed = _prefixed_words(reading, dictionary, stems)
    for block in _expansions(reading, dictionary, stems):
        forms: list[str] = []
        bases: list[str] = []
        for family in _words_by_line(block):
            forms += family
            bases += bases_of(family, family[0], prefixed.get(family[0], ()))
        yield with_lemmas(forms, bases, reading.max_letters)


def _prefixed_words(
    reading: Reading, dictionary: _Dictionary, stems: list[str]
) -> dict[str, list[str]]:
    """Map each stem to the words that it makes with a prefix alone."""
    prefixes = {flag for side, flag in _least_growth(dictionary) if side == "PFX"}
    with_prefixes_only = [
        f"{word}/{own}"
        for word, _, flags in (stem.partition("/") for stem in stems)
        if (own := "".join(filter(prefixes.__contains__, flags)))
    ]
    found: dict[str, list[str]] = {}
    for block in _expansions(reading, dictionary, with_prefixes_only):
        for stem, *words in _words_by_line(block):
            found.setdefault(stem, []).extend(words)
    return found


def _words_by_line(block: bytes) -> Iterator[list[str]]:
    return filter(None, map(str.split, block.decode(errors="replace").split("\n")))


def _without_plainly_long(block: bytes, limit: int) -> bytes:
    """Drop most long forms before they become strings, by counting the bytes that begin letters."""
    import numpy as np

    raw = np.frombuffer(block + b"\n", np.uint8)
    starts = np.flatnonzero(np.concatenate([[True], raw[:-1] <= ord(" ")]))
    begins_letter = np.frombuffer((block + b"\n").translate(_BEGINS_LETTER), np.uint8)
    # A count that overflows only lets a form through to the exact test.
    is_short = np.add.reduceat(begins_letter, starts, dtype=np.uint8) <= min(limit, 255)
    return raw[np.repeat(is_short, np.diff(starts, append=len(raw)))].tobytes()


def _least_growth(dictionary: _Dictionary) -> dict[tuple[str, str], int]:
    """Map each affix class, such as ("SFX", "S"), to the fewest letters that it adds.

    The map is empty if the affix file cannot be understood.
    """
    if dictionary.affix_file is None:
        return {}
    encoding = dictionary.setting("data-encoding") or dictionary.setting("charset")
    try:
        text = dictionary.affix_file.read_text(encoding)
    except (LookupError, UnicodeError):
        return {}
    growth: dict[tuple[str, str], int] = {}
    rules_left = 0
    for side, flag, *fields in re.findall(r"(?m)^\s*([PS]FX)\s+(\S+)\s+(\S+)\s+(\S+)", text):
        if not rules_left:
            if not fields[1].isdecimal():
                return {}
            rules_left = int(fields[1])
            continue
        rules_left -= 1
        stripped, added = (0 if field == "0" else count_letters(field) for field in fields)
        growth[side, flag] = min(added - stripped, growth.get((side, flag), added))
    return growth


def _pruned(stems: list[str], growth: dict[tuple[str, str], int], limit: int) -> Iterator[str]:
    """Remove the affix flags that give only forms over the limit, to spare Aspell most work."""

    @cache
    def useful(flags: str, room: int) -> str:
        # A prefix and a suffix may combine, so one that shortens makes room for the other.
        shortest = {
            side: min([0, *(growth.get((side, flag), 0) for flag in flags)])
            for side in ("PFX", "SFX")
        }
        return "".join(
            flag
            for flag in flags
            if any(
                (side, flag) in growth and growth[side, flag] + shortest[other] <= room
                for side, other in (("PFX", "SFX"), ("SFX", "PFX"))
            )
        )

    for stem in stems:
        word, _, flags = stem.partition("/")
        room = limit - count_letters(word)
        if flags := useful(flags, room):
            yield f"{word}/{flags}"
        elif room >= 0:
            yield word


def _find(reading: Reading) -> _Dictionary:
    name = reading.source.aspell or ""
    folders = [Path(_output(reading, "config", key).strip()) for key in ("dict-dir", "data-dir")]
    # As Aspell does, fall back from pl_PL to pl.
    names = [name, re.sub("_[A-Z]{2}$", "", name)] if re.fullmatch(r"[\w.-]{1,99}", name) else []
    masters = (folders[0] / f"{n}{end}" for n in names for end in (".multi", ".alias", ".rws"))
    if master := next(filter(Path.is_file, masters), None):
        parts = _parts(master)
        if all(map(Path.is_file, parts)) and (language := _language_file(parts, folders)):
            return _Dictionary(master, parts, language)
    installed = sorted({path.stem.partition("-")[0] for path in folders[0].glob("*.multi")})
    raise SourceError(
        f"source {reading.name}: Aspell has no dictionary {name!r} "
        f"(it has {', '.join(installed) or 'none'}); {_how_to_install(name)}"
    )


def _parts(master: Path) -> list[Path]:
    parts = [master]
    for path in parts:
        if path.suffix != ".rws" and path.is_file():
            for name in re.findall(r"(?m)^\s*add\s+(\S+)", path.read_text("utf-8", "replace")):
                spellings = [path.parent / f"{name}{end}" for end in ("", ".multi", ".rws")]
                added = next(filter(Path.is_file, spellings), spellings[0])
                if added not in parts:
                    parts.append(added)
    return parts


def _language_file(parts: list[Path], folders: list[Path]) -> Path | None:
    """Find the language's settings by the start of a list's name: de.dat for de_DE-only.rws."""
    candidates = (
        folder / f"{part.stem[:end]}.dat"
        for part in parts
        if part.suffix == ".rws"
        for end in reversed([match.start() for match in re.finditer("[-_]|$", part.stem)])
        for folder in folders
    )
    return next(filter(Path.is_file, candidates), None)


def _how_to_install(name: str) -> str:
    code = re.match(r"([a-z]{2,3})(_[A-Z]{2})?(?![a-z])", name)
    if not code:
        return "name a dictionary by its code, such as de_DE, and run `sudo apt install aspell-de`"
    package = _ODD_PACKAGES.get(code[0]) or _ODD_PACKAGES.get(code[1], code[1])
    return f"run `sudo apt install aspell aspell-{package}`, or on macOS `brew install aspell`"


def _output(reading: Reading, *arguments: str) -> str:
    with _running(reading, *arguments) as output:
        return output.read().decode(errors="replace")


@contextmanager
def _running(
    reading: Reading, *arguments: str, stdin: IO[bytes] | int = subprocess.DEVNULL
) -> Iterator[IO[bytes]]:
    """Yield Aspell's output, and raise afterwards if it failed."""
    options = [] if arguments == ("--version",) else ["--encoding=utf-8"]
    with tempfile.TemporaryFile() as complaints:
        try:
            process = subprocess.Popen(
                ["aspell", *options, *arguments],
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=complaints,
                env=os.environ | {"LC_ALL": "C"},
            )
        except OSError as error:
            raise SourceError(
                f"source {reading.name}: the program aspell cannot be run ({error.strerror}); "
                + _how_to_install(reading.source.aspell or "")
            ) from None
        with process:
            assert process.stdout
            yield process.stdout
        if process.returncode:
            complaints.seek(0)
            last_words = complaints.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise SourceError(
                f"source {reading.name}: `aspell {' '.join(arguments)}` failed "
                f"({last_words or f'status {process.returncode}'}); reinstall the dictionary"
            )
