"""The page: a tab for each game that has a template, and what its scripts need to know."""

from pathlib import Path
from typing import Any

from flask import render_template

from wordkiln import solver
from wordkiln.language import Language
from wordkiln.solver.games import BLOSSOM_LEVELS, GAMES, countdown, hunt
from wordkiln.solver.grid import MAPS
from wordkiln.web.dictionaries import ServedDictionaries

_TEMPLATES = Path(__file__).parent / "templates/tabs"


def render_page(served: ServedDictionaries, *, has_report: bool) -> str:
    built = dict(served.ask_all(_describe))
    games = [game for game in GAMES.values() if (_TEMPLATES / f"{game.name}.html").is_file()]
    return render_template(
        "page.html",
        tabs={**{game.name: game.title for game in games}, "why": "Why?"},
        games=GAMES,
        setting={
            "dictionaries": built,
            "levels": {name: holds for name, holds in BLOSSOM_LEVELS.items() if name in built},
            "maps": [["####"] * 4, *MAPS, ["#####"] * 5],
        },
        damaged=[name for name in served.on_disk() if name not in built],
        has_report=has_report,
    )


def _describe(dictionary: solver.Dictionary) -> tuple[str, dict[str, Any]]:
    build = dictionary.build
    outputs = build.manifest["recipe"]["outputs"]
    return build.folder.name, {"outputs": outputs, "language": _describe_language(build.language)}


def _describe_language(language: Language) -> dict[str, Any]:
    """Give the page what it needs to draw and count letters as they are typed."""
    letters = set("".join(language.tiles))
    piles = dict(zip(["vowel", "consonant"], countdown.piles(language), strict=True))
    return {
        "code": language.iso_code,
        "tiles": language.tiles,
        "capitals": {letter: language.upper_case(letter) for letter in sorted(letters)},
        "lower": language.lower,
        "folds": language.folds,
        "stripsAccents": language.strip_accents,
        "quScorings": [scoring for scoring in hunt.SCORINGS if hunt.q_is_qu(scoring, language)],
        "piles": None if countdown.undealable_tiles(language) else piles,
    }
