"""Fetching a `url` source into raw/downloads/, once."""

import os
import re
import shutil
import time
from pathlib import Path
from urllib.parse import quote

from wordkiln import __version__
from wordkiln.errors import SourceError
from wordkiln.files import replacing, sha256_of
from wordkiln.progress import progress
from wordkiln.sources import Reading
from wordkiln.sources.file import expect_hash, file_name, location
from wordkiln.sources.parsers import archive
from wordkiln.sources.parsers.decoding import refuse_impostor

MIRROR = "WORDKILN_MIRROR"
TIMEOUTS = (10, 30)  # seconds to connect, and between bytes
PAUSES = (0.5, 1, 2)  # seconds before each retry
_LONGEST_PAUSE = 60


class _UnreachableError(Exception):
    """This place did not give the file. Another still might."""


def fetch(reading: Reading) -> Path:
    """The source's file, which is fetched unless it is there with the right hash."""
    path, url = location(reading), reading.settings.get("url")
    if url is None:
        return path
    if path.is_file() and reading.settings.get("sha256") in (None, sha256_of(path)):
        return path
    failures = []
    for place in _places(url):
        shown = re.sub(r"(?<=://)[^/@]*@", "", str(place))  # without any password
        try:
            with replacing(path) as partial:
                _copy(place, partial, reading.name)
                expect_hash(reading, sha256_of(partial), shown)
                with partial.open("rb") as file:
                    start = file.read(1000).decode("utf-8-sig", "replace")
                if reading.settings.get("format") != "jmdict":
                    refuse_impostor(shown, start)
            return path
        except _UnreachableError as failure:
            failures.append(f"\n  {shown}: {failure}")
    raise SourceError(
        f"cannot fetch the source {reading.name}{''.join(failures)}\n"
        f"Check the network and `url`, or set {MIRROR} to a folder or address that has "
        f"{file_name(url)}."
    )


def _places(url: str) -> list[str | Path]:
    if not (mirror := os.environ.get(MIRROR)):
        return [url]
    if re.match("https?://", mirror):
        return [f"{mirror.rstrip('/')}/{quote(file_name(url))}", url]
    return [Path(mirror.removeprefix("file://")).expanduser() / file_name(url), url]


def _copy(place: str | Path, destination: Path, name: str) -> None:
    if isinstance(place, str):
        _download(place, destination, name)
    elif place.is_file():
        _refuse_size(name, place.stat().st_size)
        shutil.copyfile(place, destination)
    else:
        raise _UnreachableError("no such file")


def _download(url: str, destination: Path, name: str) -> None:
    import requests

    headers = {"User-Agent": f"wordkiln/{__version__}", "Accept-Encoding": "identity"}
    for pause in (*PAUSES, None):
        asked_pause = 0
        try:
            with requests.get(url, headers=headers, stream=True, timeout=TIMEOUTS) as response:
                if response.status_code == 200:
                    size = _whole(response.headers.get("Content-Length"))
                    _refuse_size(name, size)
                    bar = progress(f"fetching {name}", "bytes", size or None)
                    with destination.open("wb") as file, bar as advance:
                        for chunk in response.iter_content(1 << 16):
                            advance(file.write(chunk))
                            _refuse_size(name, file.tell())
                    return
                problem = f"HTTP {response.status_code} {response.reason}"
                if response.status_code < 500 and response.status_code not in (408, 429):
                    break
                asked_pause = min(_whole(response.headers.get("Retry-After")), _LONGEST_PAUSE)
        except requests.Timeout:
            problem = "no answer in time"
        except requests.exceptions.SSLError:
            problem = "no secure connection"
        except requests.exceptions.ChunkedEncodingError:
            problem = "the answer was cut off"
        except requests.RequestException:
            problem = "no connection"
        if pause is not None:
            time.sleep(max(pause, asked_pause))
    raise _UnreachableError(problem)


def _whole(header: str | None) -> int:
    return int(header) if header and header.isdecimal() else 0


def _refuse_size(name: str, size: int) -> None:
    if size > archive.MAX_BYTES:
        raise SourceError(
            f"the download of the source {name} is over {archive.MAX_BYTES >> 20} MiB, "
            "the limit; check `url`"
        )
