from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordkiln.cli.common import JsonOption, print_json
from wordkiln.cli.definitions import print_notes
from wordkiln.errors import UsageError
from wordkiln.formats.manifest import BUILD_FOLDER, built_names, consistently, locate
from wordkiln.terminal import print_table

if TYPE_CHECKING:
    from wordkiln.triage.why import Explanation, Overview

_MORE = "Ask about one word with -d NAME for its sources, its facts and what would change it."


def command(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORD...", help="In any spelling or case.")
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--file", metavar="FILE", help="A list of words to ask about.")
    ] = None,
    dictionary: Annotated[
        str | None,
        typer.Option("--dictionary", "-d", metavar="NAME", help="One dictionary, in full."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Say why words were kept or dropped, and what would change that.

    \b
    Examples:
      wordkiln why colour
      wordkiln why colour -d blossom-level2
      wordkiln why yeet x-ray Paris
      wordkiln why --file complaints.txt -d wordhunt
    """
    from wordkiln.triage.why import explain_words, explain_words_in_all

    asked = list(dict.fromkeys([*(words or ()), *(_read(file) if file else ())]))
    if not asked:
        raise UsageError(f"{file} has no words" if file else "give a word, or a list with --file")
    is_one = not file and len(words or ()) == 1
    if dictionary is None:
        is_in_full = as_json or (is_one and len(built_names()) == 1)
        overviews = explain_words_in_all(BUILD_FOLDER, asked, is_brief=not is_in_full)
        if as_json:
            print_json(overviews[0] if is_one else {"words": overviews})
            return
        _print_overview(overviews[0]) if is_one else _print_overviews(overviews)
        answers, faults = overviews[0]["dictionaries"], overviews[0]["faults"]
    else:
        answers = consistently(locate(dictionary), lambda build: explain_words(build, asked))
        if as_json:
            print_json(answers[0] if is_one else {"words": answers})
            return
        _print_explanation(answers[0]) if is_one else _print_explanations(answers)
        faults = []
    for warning in dict.fromkeys([*(a["stale"] for a in answers), *(f["error"] for f in faults)]):
        if warning:
            print(f"warning: {warning}", file=sys.stderr)


def _read(file: Path) -> list[str]:
    from wordkiln.triage.diff import read_list

    if not file.is_file():
        raise UsageError(f"there is no file {file}; correct --file")
    return list(read_list(file, lambda note: print_notes([note]))["entry"].to_pylist())


def _print_explanation(answer: Explanation) -> None:
    place = f"{'in' if answer['kept'] else 'not in'} {answer['dictionary']}"
    print(f"{answer['word']} is {place}: {answer['reason']}.")
    if answer["note"]:
        print(f"Note: {answer['note']}")
    sources = [(entry["source"], entry["spelling"], entry["rule"]) for entry in answer["sources"]]
    facts = [(f["name"], f["source"] or "", _shown(f["value"])) for f in answer["facts"]]
    for header, rows in (("source spelling rule", sources), ("fact source value", facts)):
        if rows:
            print()
            print_table(header.split(), rows)
    if sources:
        print()
    if answer["near"]:
        print(f"Near spellings: {', '.join(answer['near'])}.")
    print(f"{answer['change'][0].upper()}{answer['change'][1:]}.")


def _print_explanations(answers: list[Explanation]) -> None:
    print_table(["word", "kept", "why"], [(a["word"], _verdict(a), _reason(a)) for a in answers])
    print()
    # These words were often reported as missing, so it would be wrong to suggest blocking one.
    offered = [answer["word"] for answer in answers if answer["kept"] and not answer["hidden"]]
    for answer in answers:
        if answer["word"] not in offered:
            print(f"{answer['word']}: {answer['change']}.")
    if offered:
        print(f"Already in {answers[0]['dictionary']}: {', '.join(offered)}.")


def _print_overview(overview: Overview) -> None:
    from wordkiln.triage.why import near_in_all

    answers = overview["dictionaries"]
    if len(answers) == 1 and answers[0]["change"]:
        _print_explanation(answers[0])
        return
    rows = [(a["dictionary"], _verdict(a), _reason(a)) for a in answers]
    print_table(["dictionary", "kept", "why"], rows)
    print()
    if near := near_in_all(BUILD_FOLDER, overview):
        print(f"Near spellings: {', '.join(near[:8])}.")
    print(_MORE)


def _print_overviews(overviews: list[Overview]) -> None:
    """Print a table in which the dictionaries that agree about a word share a row."""
    rows = []
    for overview in overviews:
        agreeing: dict[tuple[str, str], list[str]] = {}
        for answer in overview["dictionaries"]:
            key = _verdict(answer), _reason(answer)
            agreeing.setdefault(key, []).append(answer["dictionary"])
        for (verdict, reason), names in agreeing.items():
            where = "all" if len(agreeing) == 1 and len(names) > 1 else ", ".join(names)
            rows.append((overview["word"], verdict, where, reason))
    print_table(["word", "kept", "dictionaries", "why"], rows)
    print(f"\n{_MORE}")


def _verdict(answer: Explanation) -> str:
    return "yes" if answer["kept"] else "no"


def _reason(answer: Explanation) -> str:
    return f"{answer['reason']} ({answer['note']})" if answer["note"] else answer["reason"]


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return f"{value:g}" if isinstance(value, float) else str(value)
