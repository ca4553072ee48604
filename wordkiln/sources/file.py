"""A source that is a file: one at a `path`, or the download of a `url`."""

import hashlib
import os
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from wordkiln.config.source import DATABASE_FORMATS, LIST_FORMATS
from wordkiln.errors import SourceError
from wordkiln.files import sha256_of
from wordkiln.sources import Batch, Member, Reading
from wordkiln.sources.parsers.archive import is_workbook, unpack

DOWNLOADS = Path("raw/downloads")

_BY_SUFFIX = {".csv": "csv", ".tsv": "csv", ".json": "json", ".jsonl": "json", ".ndjson": "json"}
_INSTALL_EDICT = "run `sudo apt install edict`, which provides /usr/share/edict/edict"


def file_name(url: str) -> str:
    name = PurePosixPath(unquote(urlsplit(url).path)).name
    return re.sub(r'[\x00-\x1f\\:*?"<>|]', "_", name) if name.strip(".") else "download"


def location(reading: Reading) -> Path:
    if url := reading.settings.get("url"):
        # A folder for each address, since many lists are called words.txt.
        return DOWNLOADS / hashlib.sha256(url.encode()).hexdigest()[:8] / file_name(url)
    return Path(os.path.expanduser(reading.settings["path"]))  # noqa: PTH111 (it never raises)


def fingerprint(reading: Reading) -> dict[str, str]:
    path = location(reading)
    if path.is_dir():
        raise SourceError(f"{path} is a folder; name one file, or pack the folder as a zip")
    try:
        found = sha256_of(path)
    except FileNotFoundError:
        is_edict = reading.settings.get("format") == "edict"
        remedy = _INSTALL_EDICT if is_edict else "create it"
        raise SourceError(f"{path} does not exist; {remedy}, or correct `path`") from None
    except OSError as error:
        raise SourceError(f"{path} cannot be read ({error.strerror}); correct `path`") from None
    expect_hash(reading, found, str(path))
    return {"sha256": found}


def expect_hash(reading: Reading, found: str, origin: str) -> None:
    if (expected := reading.settings.get("sha256", found)) != found:
        raise SourceError(
            f"{origin} is not the file that the source {reading.name} pins\n"
            f"  expected SHA-256 {expected}\n"
            f"  found            {found}\n"
            "Nothing was replaced. If you trust the new file, put its hash in `sha256`."
        )


def read(reading: Reading) -> Iterator[Batch]:
    if module := DATABASE_FORMATS.get(reading.source.format or ""):
        yield from import_module(module).read_file(location(reading), reading)
        return
    members = unpack(location(reading), reading.settings)
    if len(members) > 1 and "top" in reading.settings:
        raise SourceError(f"{reading.name}: `top` ranks one file; narrow `member` to one")
    for member in members:
        list_format = reading.settings.get("format") or _guess_format(member)
        if "sheet" in reading.settings and list_format != "xlsx":
            raise SourceError(f"{member.label} is no xlsx workbook; remove `sheet`")
        yield from import_module(LIST_FORMATS[list_format]).parse(member, reading)


def _guess_format(member: Member) -> str:
    if member.data.startswith(b"PAR1"):
        return "parquet"
    if is_workbook(member.data):
        return "xlsx"
    name = re.sub(r"(\.(gz|xz|bz2))+$", "", member.label.lower())
    if by_suffix := _BY_SUFFIX.get(PurePosixPath(name).suffix):
        return by_suffix
    is_json = re.match(rb'(\xef\xbb\xbf)?\s*(\[\s*["{\[]|\{\s*")', member.data[:200])
    return "json" if is_json else "text"
