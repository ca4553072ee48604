"""The shipped dictionaries beside published ones: Lexica's boards, and agreement with SOWPODS."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from benchmarks.measure import Result, checksum, default_project, shared, wordkiln
from wordkiln.boards.survey import Survey
from wordkiln.boards.trie import Trie
from wordkiln.config.languages import shipped
from wordkiln.formats import distribution
from wordkiln.language import Language

BOARDS = 5000
LEXICA_LANGUAGES = ("en_US", "de_DE", "es", "fr_FR", "ru")


def run(scratch: Path) -> Iterator[Result]:
    published, project = shared(), default_project(scratch)
    sowpods = (published / "upstream/sowpods.txt").read_text().lower().split()
    wordhunt = offered(project / "build/wordhunt")
    for what, lengths in (("all words", range(2, 16)), ("two-letter words", range(2, 3))):
        ours, theirs = ({w for w in words if len(w) in lengths} for words in (wordhunt, sowpods))
        yield Result(
            f"wordhunt against SOWPODS, {what}",
            f"F1 {agreement(ours, theirs):.1f}, with {len(ours):,} words",
            baseline=f"{len(theirs):,} words",
            checksum=checksum(sorted(ours)),
        )

    project = scratch / "languages"
    wordkiln(scratch, "init", project)
    names = ",".join(f"lexica-{name}" for name in LEXICA_LANGUAGES)
    wordkiln(project, "build", "--configfile=config/languages.yaml", "--config", f"build={names}")
    for name in LEXICA_LANGUAGES:
        our_boards = boards_of_build(project / f"build/lexica-{name}", shipped(name))
        their_boards = boards_of_lexica(published, shipped(name))
        ratio = our_boards.percentile(5) / their_boards.percentile(5)
        yield Result(
            f"lexica-{name}: our list and distribution, {BOARDS:,} boards",
            f"{our_boards.describe()}; 5th percentile {ratio:.2f} times the game's",
            baseline=f"the game's list and distribution: {their_boards.describe()}",
            checksum=checksum(our_boards.words.tolist()),
        )


def offered(folder: Path) -> set[str]:
    words, hidden = ((folder / name).read_text("utf-8") for name in ("words.txt", "hidden.txt"))
    return set(words.split()) - set(hidden.split())


def agreement(ours: set[str], theirs: set[str]) -> float:
    """F1, as a percentage: the shared words against the mean size of the two lists."""
    return 200 * len(ours & theirs) / (len(ours) + len(theirs))


def boards_of_build(folder: Path, language: Language) -> Survey:
    weights = folder / distribution.file_name(language, tuned=True)
    return _survey(offered(folder), weights, language)


def boards_of_lexica(published: Path, language: Language) -> Survey:
    text = (published / f"upstream/dictionary.{language.name}.txt").read_text("utf-8")
    words = language.play(text).split("\n")
    playable = (w for w in words if 3 <= len(w) <= 9 and not language.first_stray(w))
    return _survey(playable, published / f"expected/letters_{language.name.lower()}.txt", language)


def _survey(words: Iterable[str], weights_file: Path, language: Language) -> Survey:
    weights = distribution.parse(weights_file.read_bytes())
    trie = Trie.of(sorted(set(words)), "".join(sorted(weights)), qu_tile=language.qu_tile)
    return Survey.of(weights, trie, BOARDS, np.random.PCG64(2024))
