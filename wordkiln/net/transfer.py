"""Downloading a file straight to disk, however large it is."""

import sys
from collections.abc import Callable
from pathlib import Path

import requests

from wordkiln import __version__
from wordkiln.net import UnreachableError
from wordkiln.net.retries import retry_if_busy, with_retries
from wordkiln.progress import progress

TIMEOUTS = (10.0, 30.0)  # seconds to connect, and between bytes
FIRST_PAUSE = 0.5  # seconds
LONGEST_PAUSE = 180

_HEADERS = {"User-Agent": f"wordkiln/{__version__}", "Accept-Encoding": "identity"}


def download(url: str, destination: Path, label: str, check_size: Callable[[int], None]) -> None:
    """`check_size` sees the announced size and then the size so far, and raises to stop."""

    def attempt() -> None:
        with requests.get(url, headers=_HEADERS, stream=True, timeout=TIMEOUTS) as response:
            retry_if_busy(response.status_code, response.headers)
            if response.status_code != 200:
                raise UnreachableError(f"the server answered with HTTP {response.status_code}")
            length = response.headers.get("Content-Length", "")
            size = int(length) if length.isdecimal() else None
            check_size(size or 0)
            with destination.open("wb") as file, progress(label, "bytes", size) as advance:
                for chunk in response.iter_content(1 << 16):
                    advance(file.write(chunk))
                    check_size(file.tell())

    with_retries(
        attempt,
        "the server",
        first_pause=FIRST_PAUSE,
        longest_pause=LONGEST_PAUSE,
        notify=lambda message: print(f"{label}: {message}", file=sys.stderr),
    )
