"""`wheel/*.whl`: a typed Python package that needs only the standard library."""

import hashlib
import io
import zipfile
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

from wordkiln.formats import package
from wordkiln.formats.lexicon import NOTICE, Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.formats.package_names import Package
from wordkiln.readers import words as _reader  # noqa: F401  # An edit to the readers rebuilds this.

FOLDER = "wheel"
TAG = "py3-none-any"

_SOURCES = {
    "__init__.py": "words.py",
    **{name: name for name in ("alphabet.py", "board.py", "graph.py", "storage.py")},
}
_WHEEL = f"Wheel-Version: 1.0\nGenerator: wordkiln\nRoot-Is-Purelib: true\nTag: {TAG}\n"
_USAGE = """\
```python
from $module import load

words = load()
$word in words  # also is_prefix and is_common
words.anagrams($word, min_length=3, common=True)  # ? is a blank
words.using($word)  # with repeats
words.match($pattern)  # . is any tile, and * any run of tiles
words.board([$word, $word])  # [{"word": …, "path": …}]; . is a hole, and [qu] one cell
words.define($word)  # text, or None
```
"""


def file_name(names: Package) -> str:
    return f"{FOLDER}/{names.module}-{names.python_version}-{TAG}.whl"


def write(lexicon: Lexicon, folder: Path) -> None:
    module, about = lexicon.package.module, _about_folder(lexicon.package)
    code = {
        name: package.reader_source(source).replace("from wordkiln.readers.", "from .").encode()
        for name, source in _SOURCES.items()
    }
    inside = code | {"py.typed": b""} | package.data_files(lexicon)
    members = {
        **{f"{module}/{name}": content for name, content in inside.items()},
        **{f"{about}/licenses/{name}": text for name, text in package.terms(lexicon).items()},
        f"{about}/METADATA": _metadata(lexicon).encode(),
        f"{about}/WHEEL": _WHEEL.encode(),
    }
    members[f"{about}/RECORD"] = _record(members, about)
    (folder / FOLDER).mkdir(exist_ok=True)
    with zipfile.ZipFile(folder / file_name(lexicon.package), "w") as archive:
        for name, content in members.items():
            member = zipfile.ZipInfo(name)  # It is dated 1980, so that the bytes never change.
            member.create_system, member.external_attr = 3, 0o100644 << 16  # a plain file on Unix
            archive.writestr(member, content, zipfile.ZIP_DEFLATED, compresslevel=1)


def check(build: Build, lexicon: Lexicon) -> None:
    """The reader's code is not compared with ours, as another release may have written it."""
    names = lexicon.package
    file, about = file_name(names), _about_folder(names)
    members = build.parse(file, _unzip)
    if members.pop(f"{about}/RECORD", None) != _record(members, about):
        raise build.damaged(file, "does not have the files in its RECORD")
    package.check_data(
        build, lexicon, file, lambda name: members.get(f"{names.module}/{name}", b"")
    )
    if members.get(f"{about}/licenses/{NOTICE}") != lexicon.notice.encode():
        raise build.damaged(file, f"has a wrong {NOTICE}")
    if _identity(names).encode() not in members.get(f"{about}/METADATA", b""):
        raise build.damaged(file, "has a wrong name or version")


def _about_folder(names: Package) -> str:
    return f"{names.module}-{names.python_version}.dist-info"


def _identity(names: Package) -> str:
    return f"\nName: {names.python_name}\nVersion: {names.python_version}\n"


def _metadata(lexicon: Lexicon) -> str:
    names = lexicon.package
    readme = package.readme(lexicon, names.python_name, _USAGE.replace("$module", names.module))
    return (
        f"Metadata-Version: 2.4{_identity(names)}"
        f"Summary: {package.summary(lexicon)}\n"
        f"License-Expression: MIT AND LicenseRef-{NOTICE}\n"
        f"License-File: {package.LICENCE}\n"
        f"License-File: {NOTICE}\n"
        "Classifier: Typing :: Typed\n"
        "Requires-Python: >=3.10\n"
        "Description-Content-Type: text/markdown\n"
        f"\n{readme}"
    )


def _record(members: dict[str, bytes], about: str) -> bytes:
    """The list of a wheel's files, each with its hash and size."""
    lines = []
    for name, content in members.items():
        digest = urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
        lines.append(f"{name},sha256={digest},{len(content)}\n")
    return "".join([*lines, f"{about}/RECORD,,\n"]).encode()


def _unzip(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ValueError(error) from None
