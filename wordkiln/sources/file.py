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
from wordkiln.sources.parsers.archive import grade_of, is_workbook, unpack

DOWNLOADS = Path("raw/downloads")

_BY_SUFFIX = {".csv": "csv", ".tsv": "csv", ".json": "json", ".jsonl": "json", ".ndjson": "json"}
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


def read(reading: Reading) -> Iterator[Batch]:
    if module := DATABASE_FORMATS.get(reading.source.format or ""):
        yield from import_module(module).read_file(location(reading), reading)
        return
    path = location(reading)
    members = unpack(path, reading.source)
    if len(members) > 1 and reading.source.top:
        raise SourceError(f"{reading.name}: `top` ranks one file; narrow `member` to one")
    labels = [member.label for member in members]
    for at, label in enumerate(labels):
        # Popped, so that the bytes are freed as soon as they are parsed.
        for batch in _parse(members.pop(0), reading):
            if label != str(path):
                batch = _with_origin(batch, labels, at)
            yield batch


def _parse(member: Member, reading: Reading) -> Iterator[Batch]:
    list_format = reading.source.format or _guess_format(member)
    if reading.source.sheet and list_format != "xlsx":
        raise SourceError(f"{member.label} is no xlsx workbook; remove `sheet`")
    batches: Iterator[Batch] = import_module(LIST_FORMATS[list_format]).parse(member, reading)
    return batches


def _with_origin(batch: Batch, members: list[str], at: int) -> Batch:
    """Add which member of an archive the entries come from, and the grade that its name gives."""
    import pyarrow as pa

    if not isinstance(batch, pa.Table):
        return batch
    if (grade := grade_of(members[at])) >= 0 and "grade" not in batch.column_names:
        batch = batch.append_column("grade", pa.repeat(pa.scalar(grade, pa.int32()), len(batch)))
    indices = pa.repeat(pa.scalar(at, pa.int32()), len(batch))
    return batch.append_column("_member", pa.DictionaryArray.from_arrays(indices, members))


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
