"""Fetching a `url` source into raw/downloads/, once."""

import os
import re
import shutil
from pathlib import Path
from urllib.parse import quote

from wordkiln.errors import SourceError
from wordkiln.files import replacing, sha256_of
from wordkiln.net import RefusedError, UnreachableError
from wordkiln.sources import Reading
from wordkiln.sources.file import expect_hash, file_name, location
from wordkiln.sources.parsers import archive
from wordkiln.sources.parsers.decoding import refuse_impostor

MIRROR = "WORDKILN_MIRROR"


def fetch(reading: Reading) -> Path:
    """Download the source's file, unless it is already there with the right hash."""
    path, url = location(reading), reading.source.url
    if url is None or (path.is_file() and reading.source.sha256 in (None, sha256_of(path))):
        return path
    failures = []
    for place in _places(url):
        shown = re.sub(r"(?<=://)[^/@]*@", "", str(place))  # without any password
        try:
            with replacing(path) as partial:
                _copy(place, partial, reading)
                expect_hash(reading, sha256_of(partial), shown)
                if reading.source.format != "jmdict":
                    with partial.open("rb") as file:
                        refuse_impostor(shown, file.read(2000))
            return path
        except (RefusedError, UnreachableError) as failure:
            failures.append(f"\n  {shown}: {failure}")
    raise SourceError(
        f"cannot fetch the source {reading.name}{''.join(failures)}\n"
        f"Check the network and `url`, or set {MIRROR} to a folder or address that has "
        f"{file_name(url)}."
    )


def _places(url: str) -> list[str | Path]:
    """Where to look for a file: the mirror, if there is one, and then its own address."""
    if not (mirror := os.environ.get(MIRROR)):
        return [url]
    if re.match("https?://", mirror):
        return [f"{mirror.rstrip('/')}/{quote(file_name(url))}", url]
    return [Path(mirror.removeprefix("file://")).expanduser() / file_name(url), url]


def _copy(place: str | Path, destination: Path, reading: Reading) -> None:
    if isinstance(place, str):
        from wordkiln.net.transfer import download  # requests is slow to load, and seldom needed.

        download(place, destination, f"fetching {reading.name}", lambda n: _refuse_size(reading, n))
    elif place.is_file():
        _refuse_size(reading, place.stat().st_size)
        shutil.copyfile(place, destination)
    else:
        raise UnreachableError("no such file")


def _refuse_size(reading: Reading, size: int) -> None:
    is_streamed = reading.source.format == "wiktextract"
    if size > (limit := archive.MAX_STREAMED_BYTES if is_streamed else archive.MAX_BYTES):
        raise SourceError(
            f"the download of the source {reading.name} is over {limit >> 20:,} MiB, "
            "the limit; check `url`"
        )
