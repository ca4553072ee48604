import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordkiln import __version__
from wordkiln.errors import BuildError
from wordkiln.files import sha256_of, write_text
from wordkiln.formats import distribution, manifest, wordlist
from wordkiln.formats.manifest import BUILD_FOLDER, Build
from wordkiln.language import Language
from wordkiln.pipeline import layout, receipts
from wordkiln.release import notice
from wordkiln.release.publish import publishing
from wordkiln.release.verify import verify
from wordkiln.sources import verdicts


def run(
    output: Path,
    name: str,
    language: dict[str, Any],
    recipe: dict[str, Any],
    parents: dict[str, Any],
    sources: dict[str, Any],
    parts: list[str],
) -> None:
    curated = layout.at(layout.CURATED, name)
    about = json.loads((curated / layout.ABOUT).read_bytes())
    if not about["counts"]["words"]:
        raise BuildError(_emptiness(name, curated, about["warnings"]))
    with publishing(BUILD_FOLDER / name) as staged:
        for part in parts:
            shutil.copytree(part, staged, ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True)
        write_text(staged / notice.FILE, notice.compose(name, sources))
        warnings = [*about["warnings"], *notice.warnings(sources)]
        warnings += _lexica_warnings(name, staged, Language.from_dict(language))
        description = {
            "name": name,
            "wordkiln": __version__,
            "counts": about["counts"] | _count_checked(staged, sources),
            "language": language,
            "recipe": recipe,
            "dictionaries": parents,
            "sources": {
                key: {"settings": s, **about["sources"][key]} for key, s in sources.items()
            },
            "warnings": list(dict.fromkeys(warnings)),
        }
        manifest.write(staged, description)
        build = Build.open(staged)
        try:
            verify(build)
        except BuildError as error:
            faults = str(error).replace(f"; {manifest.REBUILD}", "")
            raise BuildError(
                f"{name} is not published: {faults}; delete {curated.parent}"
            ) from None
        hashes = {file: facts["sha256"] for file, facts in build.manifest["files"].items()}
        hashes[manifest.FILE] = sha256_of(staged / manifest.FILE)
    receipts.issue(output, {BUILD_FOLDER / name / file: digest for file, digest in hashes.items()})


def _emptiness(name: str, curated: Path, warnings: list[str]) -> str:
    funnel = json.loads((curated / manifest.STATISTICS).read_bytes())["funnel"]
    losses = [f"{step['entries']:,} {step['description']}" for step in funnel]
    problem = f"{name} has no words, so it is not published; loosen its recipe. Its entries:"
    return "\n  ".join([problem, *(losses or ["none"]), *warnings])


def _count_checked(folder: Path, sources: dict[str, Any]) -> dict[str, int]:
    if not (stores := {source["verdicts"] for source in sources.values() if "verdicts" in source}):
        return {}
    checked = set().union(*(verdicts.checked_words(Path(store)) for store in stores))
    words = (folder / wordlist.WORDS).read_bytes().decode().split("\n") if checked else []
    return {"checked": len(checked.intersection(words)), "verdicts": len(checked)}


def _lexica_warnings(name: str, folder: Path, language: Language) -> Iterator[str]:
    if (counted := folder / distribution.file_name(language)).exists():
        weights = sum(map(len, distribution.parse(counted.read_bytes()).values()))
        if weights < distribution.LARGEST_BOARD:
            yield f"{name} has too few letters for Lexica to fill a 6x6 board; add more words"
