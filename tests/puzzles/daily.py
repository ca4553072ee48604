"""A copy of examples/daily, and tiny dictionaries to fill it from."""

import io
import json
import runpy
import shutil
import sys
from contextlib import redirect_stderr, redirect_stdout
from datetime import date
from types import SimpleNamespace
from unittest.mock import patch

from tests.support import CHECKOUT, make_build
from wordkiln import puzzles, solver

# One Bee: the letters of chthonian, with a, c or t in the centre.
HIVE = [
    *("catch", "attach", "attic", "tactic", "chat", "cacti", "tacit", "tact", "antic", "intact"),
    *("cant", "chant", "hatch", "thatch", "coat", "taco", "action", "cation", "contact"),
    *("contain", "chaotic", "cantata", "citation", "chthonian"),
]
RARE = "coati"
FIVES = ["llama", "allay", "lilac", "mamma", "small", "label", "alarm", "quick"]
MARKUP = "<img src=x onerror=alert(1)>"
FACTS = {
    "definition": {"catch": MARKUP, "llama": "a woolly beast", RARE: "a kind of raccoon"},
    "display": {"taco": "Taco"},
}
TODAY = "2031-05-10"


def new_site(folder):
    return shutil.copytree(
        CHECKOUT / "examples/daily", folder, ignore=shutil.ignore_patterns("data")
    )


def dictionary(project, name, words, language="en", facts=FACTS, outputs=("npm", "blossom")):
    shutil.rmtree(folder := project / "build" / name, ignore_errors=True)
    common, notice = set(words) - {RARE}, f"Words by {MARKUP}"
    make_build(folder, words, language, outputs=outputs, common=common, facts=facts, notice=notice)


def english(project, **more):
    dictionary(project, "blossom-level2", [*HIVE, RARE], **more)
    dictionary(project, "wordle-answers", FIVES[:1], **more)
    dictionary(project, "wordle-guesses", FIVES, **more)
    return project


def fill(site, project, *options, status=0):
    """Run fill.py in this process, for one day unless the options say otherwise."""
    arguments = ["fill.py", project, "--start", TODAY, "--days", 1, *options]
    out, err = io.StringIO(), io.StringIO()
    with patch.object(sys, "argv", list(map(str, arguments))), redirect_stdout(out):
        try:
            with redirect_stderr(err):
                runpy.run_path(str(site / "fill.py"), run_name="__main__")
        except SystemExit as stop:
            has_message = isinstance(stop.code, str)
            err.write(stop.code if has_message else "")
            assert (1 if has_message else stop.code) == status, err.getvalue()
    return SimpleNamespace(out=out.getvalue(), err=err.getvalue())


def data(site, name):
    return json.loads((site / "data" / name).read_bytes())


def fill_as_version_1(site, project):
    """Write data/ as the first fill.py did: no site.json or packages, and all words in lists."""
    for game, answers, listed in [
        ("bee", "blossom-level2", "blossom-level2"),
        ("wordle", "wordle-answers", "wordle-guesses"),
    ]:
        words, start = solver.load(project / "build" / answers), date.fromisoformat(TODAY)
        calendar = json.loads(puzzles.set_calendar(words, game, start=start, days=1).text)
        del calendar["checksums"]
        (site / "data").mkdir(exist_ok=True)
        (site / f"data/{game}.json").write_text(json.dumps(calendar))
        shutil.copy(project / "build" / listed / "words.json", site / f"data/{game}-words.json")
