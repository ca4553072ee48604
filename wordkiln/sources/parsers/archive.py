"""Unpacking gz, xz, bz2, zip and tar, known by their first bytes and not by their names."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import IO, Any

from wordkiln.config.source import Source
from wordkiln.errors import SourceError
from wordkiln.sources import Member

MAX_BYTES = 512 << 20
MAX_STREAMED_BYTES = 64 << 30  # for Wiktextract, whose dump of all languages is about 20 GB
_MAX_DEPTH = 4
_COMPRESSIONS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ\x00": lzma.open,
    **{b"BZh%d1AY&SY" % level: bz2.open for level in range(1, 10)},
}
_PAPERWORK = re.compile(r"(read.?me|licen[cs]e|copying|copyright|notice|changelog)\b", re.I)
DAMAGE = (OSError, EOFError, ValueError, RuntimeError, zlib.error, lzma.LZMAError)


def unpack(path: Path, source: Source) -> list[Member]:
    """Unpack the members that the source asks for. A file that is no archive is its one member."""
    unpacker = _Unpacker(source)
    with path.open("rb") as file:
        members = unpacker.open(Member(str(path), unpacker.take(file, str(path))), _MAX_DEPTH)
    if unpacker.patterns or unpacker.max_size:
        raise SourceError(f"{path} is no zip or tar archive; remove `member` and `max_size`")
    return members


def decompressed(file: IO[bytes]) -> IO[bytes] | None:
    """Open a gz, xz or bz2 stream. Return None if the file is none of those."""
    start, _ = file.read(16), file.seek(0)
    return next((f(file) for magic, f in _COMPRESSIONS.items() if start.startswith(magic)), None)


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK") and b"xl/workbook.xml" in data and b"[Content_Types].xml" in data


def grade_of(name: str) -> int:
    """Read SCOWL's size from a name such as english-words.35. It is -1 if there is none."""
    return int(ending[1]) if (ending := re.search(r"[^/]\.(\d{1,9})$", name)) else -1


def refuse_size(label: str, size: int) -> None:
    if size > MAX_BYTES:
        raise SourceError(
            f"{label} is over {MAX_BYTES >> 20} MiB unpacked, the limit for a source; "
            "split it into several sources"
        )


class _Unpacker:
    def __init__(self, source: Source) -> None:
        self.patterns, self.max_size = source.member, source.max_size
        self.held = 0  # bytes in memory, which count towards the limit

    def take(self, stream: IO[bytes], label: str) -> bytes:
        data = io.BytesIO()
        while chunk := stream.read(1 << 22):
            self.held += data.write(chunk)
            refuse_size(label, self.held)
        return data.getvalue()

    def open(self, member: Member, depth: int) -> list[Member]:
        try:
            inside = self._contents(member)
        except (*DAMAGE, zipfile.BadZipFile, tarfile.TarError) as error:
            raise SourceError(
                f"{member.label} cannot be unpacked ({error}); fetch or pack it again, "
                "with no password"
            ) from None
        if inside is None:
            return [member]
        if not depth:
            raise SourceError(f"{member.label} is packed too many times over; unpack it")
        return [file for packed in inside for file in self.open(packed, depth - 1)]

    def _contents(self, member: Member) -> list[Member] | None:
        label, data = member.label, member.data
        if stream := decompressed(io.BytesIO(data)):
            self.held -= len(data)
            return [Member(label, self.take(stream, label))]
        if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            archive = zipfile.ZipFile(io.BytesIO(data))
            if "xl/workbook.xml" in archive.namelist():
                return None
            if {"word/document.xml", "content.xml"} & set(archive.namelist()):
                raise SourceError(
                    f"{label} is a Word or OpenDocument file; save the list as text, CSV or xlsx"
                )
            sizes = {item.filename: item.file_size for item in archive.infolist()}
            return self._extract(member, sizes, archive.open)
        if data[257:262] == b"ustar" and b"\0" in data[:257]:
            with tarfile.TarFile(fileobj=io.BytesIO(data), errors="backslashreplace") as tar:
                # Given a name, tarfile would search the whole archive for each member.
                items = {item.name: item for item in tar if item.isfile()}
                sizes = {name: item.size for name, item in items.items()}
                return self._extract(member, sizes, lambda name: tar.extractfile(items[name]))
        return None

    def _extract(
        self, archive: Member, sizes: dict[str, int], open_member: Callable[[str], Any]
    ) -> list[Member]:
        names = self._choose(archive.label, sorted(filter(_is_content, sizes)))
        refuse_size(archive.label, sum(sizes[name] for name in names))
        self.held -= len(archive.data)
        labels = {f"{archive.label}:{name}": name for name in names}
        return [Member(label, self.take(open_member(n), label)) for label, n in labels.items()]

    def _choose(self, label: str, names: list[str]) -> list[str]:
        patterns, max_size = self.patterns, self.max_size
        self.patterns, self.max_size = [], None
        listing = ", ".join(names[:8]) + (", …" if len(names) > 8 else "") or "nothing"
        if not patterns and not max_size:
            lists = [name for name in names if not _PAPERWORK.match(PurePosixPath(name).name)]
            if len(lists) != 1:
                raise SourceError(f"{label} holds {listing}; choose the list with `member`")
            return lists
        chosen: set[str] = set()
        for pattern in patterns or ["*"]:
            matches = [pattern] if pattern in names else [n for n in names if _matches(n, pattern)]
            if not matches:
                raise SourceError(
                    f"{label} has no member {pattern!r}; it holds {listing}; correct `member`"
                )
            chosen.update(matches)
        if max_size:
            chosen = {name for name in chosen if 0 <= grade_of(name) <= max_size}
            if not chosen:
                raise SourceError(
                    f"{label} has no member whose name ends in a size of .{max_size} or less; "
                    "raise or remove `max_size`"
                )
        return sorted(chosen)


def _is_content(name: str) -> bool:
    path = PurePosixPath(name)
    return not (name.endswith("/") or path.name.startswith(".") or "__MACOSX" in path.parts)


def _matches(name: str, pattern: str) -> bool:
    return fnmatchcase(name, pattern) or fnmatchcase(name, f"*/{pattern}")
