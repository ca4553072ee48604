"""Fill the site's data/ folder from a built project: python fill.py PROJECT

Run it again to extend the calendars. Days that are already there do not change.
"""

import argparse
import json
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

from wordkiln.errors import WordkilnError
from wordkiln.files import write_text
from wordkiln.formats.manifest import Build

DATA = Path(__file__).parent / "data"


def set_puzzles(game: str, build: Build, options: list[str]) -> set[str]:
    """Set or extend a game's calendar, and return the words in it."""
    path = DATA / f"{game}.json"
    command = ["wordkiln", "puzzles", game, "-d", str(build.folder), "--out", str(path), *options]
    if status := subprocess.call([sys.executable, "-m", *command]):
        sys.exit(status)
    puzzles = json.loads(path.read_bytes())["puzzles"]
    return {word for puzzle in puzzles for word in puzzle.get("answers") or [puzzle["answer"]]}


def copy_words(build: Build, name: str, *, answers: set[str], others: bool) -> None:
    """Copy the `json` output, less what the page does not use, so that a phone loads it quickly."""
    content = json.loads(build.read("words.json"))
    content["words"] = [
        {key: row.get(key) for key in ("word", "display", "definition")}
        if row["word"] in answers
        else {"word": row["word"]}
        for row in content["words"]
        if others or row["word"] in answers
    ]
    write_text(DATA / name, json.dumps(content, ensure_ascii=False, separators=(",", ":")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path, help="a folder in which `wordkiln build` has run")
    parser.add_argument("--bee", default="blossom-level2", help="the Bee's dictionary")
    parser.add_argument("--answers", default="wordle-answers", help="the five-letter answers")
    parser.add_argument("--guesses", default="wordle-guesses", help="the five-letter guesses")
    # Somewhere it is still yesterday.
    parser.add_argument("--start", default=str(date.today() - timedelta(1)), help="YYYY-MM-DD")
    parser.add_argument("--days", default="365", help="how many days from the start")
    parser.add_argument("--seed", help="choose your own, or your puzzles will be everyone's")
    parser.add_argument("--redo", action="store_true", help="mend the future days that changed")
    asked = parser.parse_args()

    bee, answers, guesses = (
        Build.open(asked.project / "build" / name)
        for name in (asked.bee, asked.answers, asked.guesses)
    )
    bee.require("json")
    guesses.require("json")
    options = ["--start", asked.start, "--days", asked.days]
    options += ["--seed", asked.seed] if asked.seed else []
    options += ["--redo"] if asked.redo else []
    copy_words(bee, "bee-words.json", answers=set_puzzles("bee", bee, options), others=False)
    five = set_puzzles("wordle", answers, options)
    copy_words(guesses, "wordle-words.json", answers=five, others=True)


try:
    main()
except WordkilnError as error:
    sys.exit(f"error: {error}")
