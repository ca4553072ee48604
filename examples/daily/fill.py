"""Fill the site's data/ folder from a built project: python fill.py PROJECT

Run it again to extend the calendars. The days that are there do not change, and the games,
dictionaries and seed are remembered.
"""

import argparse
import json
import shutil
import sys
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from wordkiln import puzzles, solver
from wordkiln.errors import SourceError, UnsuitableError, WordkilnError
from wordkiln.files import write_json, write_text
from wordkiln.formats import npm, table
from wordkiln.formats.lexicon import NOTICE, Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.release.freshness import staleness

DATA = Path(__file__).parent / "data"
# Each game's name in `wordkiln puzzles`, and the options that name its dictionaries.
CALENDARS = {"bee": "bee", "five": "wordle"}
OPTIONS = {"bee": ["bee"], "five": ["answers", "guesses"]}
DEFAULTS = {"bee": "blossom-level2", "answers": "wordle-answers", "guesses": "wordle-guesses"}
MOST_CHANGES_SHOWN = 10

Entries = dict[str, dict[str, Any]]  # each word's `display` and `definition`


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    option = parser.add_argument
    option("project", type=Path, help="a folder in which `wordkiln build` has run")
    option("--games", nargs="+", choices=OPTIONS, help="the games that the site has")
    option("--bee", help="the Bee's dictionary")
    option("--answers", help="the five-letter answers")
    option("--guesses", help="the five-letter guesses; by default, named like the answers")
    yesterday = date.today() - timedelta(1)  # Somewhere it is still yesterday.
    option("--start", type=date.fromisoformat, default=yesterday, help="YYYY-MM-DD")
    option("--days", type=int, default=365, help="how many days from the start")
    option("--seed", type=int, help="choose your own, or your puzzles will be everyone's")
    option("--redo", action="store_true", help="mend the future days that changed")
    option("--repeat", action=argparse.BooleanOptionalAction, help="reuse puzzles if they run out")
    option("--min-familiarity", type=float, help="how familiar a pangram or answer must be")
    return parser.parse_args()


def stored(name: str) -> dict[str, Any]:
    """Read a file of data/. One that is not there is empty."""
    path = DATA / name
    try:
        content = json.loads(path.read_bytes()) if path.exists() else {}
        if content.get("format_version", 1) > 2:
            raise SourceError(f"{path} was written by a later fill.py; use that one")
    except (ValueError, AttributeError, TypeError) as error:
        raise SourceError(f"{path} is damaged ({error}); mend it or restore it") from None
    return dict(content)


def earlier_names() -> dict[str, str]:
    """The dictionaries of a site that was filled before there was a site.json."""
    names = {
        "bee": stored("bee.json").get("dictionary"),
        "answers": stored("wordle.json").get("dictionary"),
        "guesses": stored("wordle-words.json").get("name"),
    }
    return {option: name for option, name in names.items() if name}


def named_dictionaries(asked: argparse.Namespace, remembered: dict[str, str]) -> dict[str, str]:
    """The dictionaries that were named now or on an earlier run, by their options."""
    given = {option: name for option in DEFAULTS if (name := getattr(asked, option))}
    twins = {}  # A new list of answers brings the guesses that are named like it, and vice versa.
    for option, other in [("guesses", "answers"), ("answers", "guesses")]:
        if other in (name := given.get(other, "")) and name != remembered.get(other):
            twins[option] = name.replace(other, option)
    built = {option: name for option, name in twins.items() if is_built(asked.project, name)}
    return remembered | built | given


def is_built(project: Path, name: str) -> bool:
    return (project / "build" / name / "manifest.json").exists()


def open_build(project: Path, option: str, name: str) -> Build:
    try:
        return Build.open(project / "build" / name)
    except WordkilnError as error:
        raise WordkilnError(str(error).replace("with -d", f"with --{option}")) from None


def choose_games(
    asked: argparse.Namespace, site: dict[str, Any], named: dict[str, str]
) -> list[str]:
    """A new site also gets a game that nobody named, if its default is built in that language."""
    if asked.games:
        return [game for game in OPTIONS if game in asked.games]
    if site:
        given = {option for option in DEFAULTS if getattr(asked, option)}
        return [game for game in OPTIONS if game in site["wanted"] or given & {*OPTIONS[game]}]
    languages = {open_build(asked.project, *each).language.iso_code for each in named.items()}

    def suits(option: str) -> bool:
        if not is_built(asked.project, DEFAULTS[option]):
            return False
        language = open_build(asked.project, option, DEFAULTS[option]).language.iso_code
        return language in languages or not languages

    games = [g for g, own in OPTIONS.items() if named.keys() & own or all(map(suits, own))]
    return games or list(OPTIONS)  # Filling them says what to build.


def entries_of(build: Build) -> Entries:
    exported = build.manifest["recipe"].get("export")
    columns = ["display", "definition"] if exported is None else ["display", *exported]
    rows = table.read(build, ["word", *{"display", "definition"}.intersection(columns)])
    return {row.pop("word"): row for row in rows.to_pylist()}


def answer_length(answers: Build, guesses: Build) -> int:
    """Check that every answer can be guessed, and return how many letters an answer has."""
    if answers.language.tiles != guesses.language.tiles:
        raise UnsuitableError(
            f"{answers.name} and {guesses.name} have different letters; "
            "name --answers and --guesses of one language"
        )
    rows = table.read(answers, ["word", "length"]).to_pylist()
    lengths = {row["length"] for row in rows}
    length: int = lengths.pop() if len(lengths) == 1 else 5
    words = {row["word"] for row in rows if row["length"] == length}
    if lacking := sorted(words - {*table.read(guesses, ["word"])["word"].to_pylist()}):
        raise UnsuitableError(
            f"the guesses, {guesses.name}, lack {len(lacking):,} of the answers in {answers.name}, "
            f"such as {', '.join(lacking[:5])}; name other --guesses, or add {guesses.name} to "
            f"the `require` of {answers.name} and run `{answers.build_command}`"
        )
    return length


def set_days(game: str, build: Build, asked: argparse.Namespace, **limits: Any) -> set[str]:
    """Set or extend a calendar, say what was done, and return all the words in it."""
    path = DATA / f"{game}.json"
    limits |= {"repeat": asked.repeat, "min_familiarity": asked.min_familiarity}
    try:
        outcome = puzzles.set_calendar(
            solver.load(build.folder),
            game,
            **{key: getattr(asked, key) for key in ("start", "days", "seed", "redo")},
            **{key: value for key, value in limits.items() if value is not None},
            out=path,
        )
    except puzzles.TooFewPuzzlesError as error:
        remedy = "give --repeat, or ask for fewer --days"
        if not error.can_repeat:
            remedy = "lower --min-familiarity, or choose a larger dictionary"
        raise UnsuitableError(f"{error.shortfall}; {remedy}") from None
    for kind, remarks in [("note", outcome.notes), ("warning", outcome.warnings)]:
        for remark in remarks:
            print(f"{kind}: {remark}", file=sys.stderr)
    changes = sorted(outcome.changes, key=lambda change: not (change.blocked and change.is_future))
    for change in changes[:MOST_CHANGES_SHOWN]:
        print(change.describe(was_redone=asked.redo))
    if unshown := changes[MOST_CHANGES_SHOWN:]:
        print(f"…and {len(unshown):,} more days that the dictionary would change")
    days = outcome.puzzles
    print(f"{path}: {days[0]['date']} to {days[-1]['date']}; new days: {outcome.added:,}")
    if game == "wordle":
        answers = {day["date"]: build.language.play(day["answer"].strip()) for day in days}
        for day, answer in answers.items():
            if day >= str(asked.start) and len(build.language.split(answer)) != limits["length"]:
                problem = f"is not {limits['length']} letters long, so no guess fits it"
                print(f"warning: {path}: the answer for {day} {problem}", file=sys.stderr)
        return set(answers.values())
    return {word for day in days for word in [*day["answers"], *day.get("bonus", [])]}


def copy_package(build: Build, game: str) -> Path:
    """Each build's package has a folder of its own, so that no browser's cache can mix two."""
    folder = DATA / f"{game}-{build.manifest['digest'][:8]}"
    if "npm" not in build.manifest["recipe"]["outputs"]:  # A recipe with `json` will do as well.
        lexicon = replace(Lexicon.read(build), package_settings={"name": "words", "version": None})
        npm.write(lexicon, folder)
    for name in build.manifest["files"]:
        if name.startswith("npm/"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(build.read(name))
    return folder / "npm"


def earlier_entries(game: str) -> Entries:
    """What the site has been showing, which a word keeps after it has left the dictionary."""
    entries: Entries = {}
    for path in DATA.glob(f"{game}-*/npm/data/definitions-*.json"):
        definitions = stored(path.relative_to(DATA).as_posix())
        entries |= {word: {"definition": text} for word, text in definitions.items()}
    return entries | {row["word"]: row for row in stored(f"{game}-words.json").get("words", [])}


def write_words(game: str, words: set[str], builds: list[Build], earlier: Entries) -> None:
    """Copy the last dictionary's package, and list what it does not say of the calendar's words."""
    known, rows = [entries_of(build) for build in builds], []
    for word in sorted(words):
        is_gone = word not in known[0]
        found = [each[word] for each in [*known, earlier if is_gone else {}] if word in each]
        row = {
            key: next(filter(None, (each.get(key) for each in found)), None)
            for key in ("display", "definition")
        }
        if game == "wordle" or is_gone or row["display"] not in (None, word):
            rows.append({"word": word, **row})
    package = copy_package(builds[-1], game)
    content = {
        "format_version": 2,
        "package": package.relative_to(DATA).as_posix(),
        "notice": builds[-1].read(NOTICE).decode(),
        "words": rows,
    }
    write_text(DATA / f"{game}-words.json", json.dumps(content, ensure_ascii=False))
    for old in {*DATA.glob(f"{game}-{'[0-9a-f]' * 8}/")} - {package.parent}:
        shutil.rmtree(old)


def fill(game: str, builds: list[Build], asked: argparse.Namespace) -> dict[str, Any]:
    """Fill one game, and return what the page needs to know of it before it is opened."""
    if "json" not in builds[-1].manifest["recipe"]["outputs"]:
        builds[-1].require("npm")
    for stale in filter(None, map(staleness, builds[1:])):
        print(f"warning: {stale}", file=sys.stderr)
    limits = {"length": answer_length(*builds)} if game == "five" else {"bonus": True}
    earlier = earlier_entries(CALENDARS[game])
    words = set_days(CALENDARS[game], builds[0], asked, **limits)
    write_words(CALENDARS[game], words, builds, earlier)
    return {"language": builds[0].language.iso_code, "length": limits.get("length")}


def main() -> int:
    asked, site = parse_arguments(), stored("site.json")
    remembered = site.get("dictionaries") or earlier_names()
    named = named_dictionaries(asked, remembered)
    wanted = choose_games(asked, site, named)
    if asked.seed is None and not all((DATA / f"{CALENDARS[g]}.json").exists() for g in wanted):
        asked.seed = site.get("seed")  # An existing calendar has its own.
    games, status = {}, 0
    for game in wanted:
        names = {option: named.get(option, DEFAULTS[option]) for option in OPTIONS[game]}
        is_on_site = (DATA / f"{CALENDARS[game]}-words.json").exists()
        if is_on_site:  # If the game cannot be filled now, the days that it has still play.
            games[game] = site.get("games", {}).get(game, {})
        try:
            builds = [open_build(asked.project, *each) for each in names.items()]
            if not is_on_site:  # The next run then needs only the option that an error advises.
                remembered |= names
            games[game] = fill(game, builds, asked)
            remembered |= names
        except WordkilnError as error:
            print(f"error: {game} was not filled: {error}", file=sys.stderr)
            status = 1
    if len({game.get("language") for game in games.values()} - {None}) > 1:
        games = {"five": games["five"], "bee": games["bee"]}  # The page opens on the first.
        print("note: the two games are in different languages; see --games", file=sys.stderr)
    if remembered:
        seed = site.get("seed") if asked.seed is None else asked.seed
        content = {"games": games, "wanted": wanted, "dictionaries": remembered, "seed": seed}
        write_json(DATA / "site.json", {"format_version": 1, **content})
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (WordkilnError, OSError) as error:
        sys.exit(f"error: {error}")
