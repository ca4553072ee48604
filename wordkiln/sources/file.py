"""A source that is a file: one at a `path`, or the download of a `url`."""

import hashlib
import os
import re
from importlib import import_module
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from wordkiln.config.source import DATABASE_FORMATS
from wordkiln.errors import SourceError
from wordkiln.files import sha256_of
from wordkiln.sources import Batches, Reading

DOWNLOADS = Path("raw/downloads")

_INSTALL_EDICT = "run `sudo apt install edict`, which provides /usr/share/edict/edict"


def file_name(url: str) -> str:
    name = PurePosixPath(unquote(urlsplit(url).path)).name
    return re.sub(r'[\x00-\x1f\\:*?"<>|]', "_", name) if name.strip(".") else "download"


def location(reading: Reading) -> Path:
    if url := reading.source.url:
        # A folder for each address, since many lists are called words.txt.
        return DOWNLOADS / hashlib.sha256(url.encode()).hexdigest()[:8] / file_name(url)
    return Path(os.path.expanduser(reading.source.path or ""))  # noqa: PTH111 (never raises)


def fingerprint(reading: Reading) -> dict[str, str]:
    path = location(reading)
    if path.is_dir():
        raise SourceError(f"{path} is a folder; name one file, or pack the folder as a zip")
    try:
        found = sha256_of(path)
    except FileNotFoundError:
        is_edict = reading.source.format == "edict"
        remedy = _INSTALL_EDICT if is_edict else "create it"
        raise SourceError(f"{path} does not exist; {remedy}, or correct `path`") from None
    except OSError as error:
        raise SourceError(f"{path} cannot be read ({error.strerror}); correct `path`") from None
    if (log := Path(f"{path}-wal")).is_file() and log.stat().st_size:
        raise SourceError(
            f"{path} is a database whose latest changes are still in {log.name}; close the program "
            f"that has it open, or run `PRAGMA wal_checkpoint(TRUNCATE)` in it"
        )
    expect_hash(reading, found, str(path))
    return {"sha256": found}


def expect_hash(reading: Reading, found: str, origin: str) -> None:
    if (expected := reading.source.sha256 or found) != found:
        raise SourceError(
            f"{origin} is not the file that the source {reading.name} pins\n"
            f"  expected SHA-256 {expected}\n"
            f"  found            {found}\n"
            "Nothing was replaced. If you trust the new file, put its hash in `sha256`."
        )


def read(reading: Reading) -> Batches:
    if module := DATABASE_FORMATS.get(reading.source.format or ""):
        yield from import_module(module).read_file(location(reading), reading)
        return
    # Imported here, because planning needs only the fingerprint and must be quick.
    from wordkiln.sources.parsers.list_file import read_file

    yield from read_file(location(reading), reading)
