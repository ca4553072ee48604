from __future__ import annotations

import sys
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordkiln.errors import UsageError
from wordkiln.formats.manifest import Build, locate
from wordkiln.terminal import counted, print_table

if TYPE_CHECKING:
    from wordkiln.triage.audit import Audit

_EXAMPLES = 6
_TITLES = {
    "name": "names and abbreviations",
    "unknown": "in no source",
    "missing-form": "missing forms",
    "missing-word": "missing words",
}
_TIER_TITLES = ("slurs", "vulgar words", "other offensive words", "sensitive words")


def command(
    file: Annotated[Path, typer.Argument(metavar="LIST", help="A word list, in any shape.")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE.csv", help="Where to write the sheet.  [default: review.csv]"),
    ] = None,
    dictionary: Annotated[
        str | None,
        typer.Option(
            "--dictionary",
            "-d",
            metavar="NAME",
            help="A built dictionary to compare it with.  [default: English]",
        ),
    ] = None,
) -> None:
    """Find a list's offensive words, names, misspellings and gaps, and write a sheet to review.

    It needs no project. `wordkiln apply` carries the sheet out.

    \b
    Examples:
      wordkiln audit my-list.txt
      wordkiln audit woerter.csv -d wordle-guesses-de --out woerter-review.csv
    """
    from wordkiln.triage import sheet
    from wordkiln.triage.audit import audit
    from wordkiln.triage.diff import read_list
    from wordkiln.triage.reference import english_reference

    if not file.is_file():
        raise UsageError(f"there is no file {file}; name a word list")
    if out and (out.is_dir() or (out.exists() and out.samefile(file))):
        raise UsageError(f"--out cannot be {out}; name a new file for the sheet")
    entries = read_list(file, _tell)
    reference = english_reference(_tell) if dictionary is None else Build.open(locate(dictionary))
    result = audit(entries, reference, str(file))
    sheet.write(out := out or _free_name(), result.rows)

    _print_summary(result, file, reference)
    print(f"\nThe sheet is {out}. To make a project of the list, save this as config.yaml:\n")
    print(_recipe(file, reference, result))
    print(f"Then review the sheet's actions, and run `wordkiln apply {out}` and `wordkiln build`.")


def _tell(note: str) -> None:
    print(f"note: {note}", file=sys.stderr)


def _free_name() -> Path:
    """An earlier sheet may hold someone's decisions, so only --out can replace it."""
    names = (Path("review.csv" if n == 1 else f"review-{n}.csv") for n in count(1))
    return next(name for name in names if not name.exists())


def _print_summary(result: Audit, file: Path, reference: Build) -> None:
    from wordkiln.triage.audit import TIERS

    lines: list[tuple[str, int, str, str]] = []
    for title, (action, note) in zip(_TIER_TITLES, TIERS.values(), strict=True):
        lines.append(
            (title, sum(row.note == note for row in result.rows), action, "(see the sheet)")
        )
    for finding, title in _TITLES.items():
        rows = [row for row in result.rows if row.finding == finding]
        spread = rows[:: max(len(rows) // _EXAMPLES, 1)][:_EXAMPLES]
        examples = ", ".join(row.word for row in spread if row.word.isprintable())
        lines.append((title, len(rows), rows[0].action if rows else "", examples))
    print(f"{file} has {counted(result.words, 'word')}.\n")
    if result.rows:
        print_table(("finding", "words", "action", "such as"), [line for line in lines if line[1]])
    else:
        print("Nothing is amiss.")
    lengths = " to ".join(map(str, dict.fromkeys(result.lengths)))
    print(f"\nMissing words were sought among those of {lengths} letters.")
    if result.left_out:
        kinds = "; ".join(result.left_out)
        print(f"The list seems to leave these out on purpose, so none is proposed: {kinds}.")
    if result.unjudged:
        print(f"Outside the limits of {reference.name}, and so not judged: {result.unjudged:,}.")


def _recipe(file: Path, reference: Build, result: Audit) -> str:
    import yaml

    source = {"path": file.as_posix()}
    language = reference.manifest["recipe"]["language"]
    game = {"language": language, "include": ["my-list"], "proper_nouns": "keep"}
    recipe = {"sources": {"my-list": source}, "dictionaries": {"my-game": game}}
    text = yaml.safe_dump(recipe, sort_keys=False, default_flow_style=None, allow_unicode=True)
    if result.unplayable:
        text += "# To play x-ray as xray, give the source `phrases: join`.\n"
    return str(text)
