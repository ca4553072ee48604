from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from wordkiln.cli.common import JsonOption, print_json
from wordkiln.formats.manifest import BUILD_FOLDER, consistently, locate
from wordkiln.terminal import print_table

if TYPE_CHECKING:
    from wordkiln.triage.why import Explanation, Overview


def command(
    word: Annotated[str, typer.Argument(help="The word, in any spelling or case.")],
    dictionary: Annotated[
        str | None,
        typer.Option("--dictionary", "-d", metavar="NAME", help="One dictionary, in full."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Say why a word was kept or dropped, and what would change that.

    \b
    Examples:
      wordkiln why colour
      wordkiln why colour -d blossom-level2
    """
    from wordkiln.triage.why import explain, explain_all

    if dictionary is None:
        overview = explain_all(BUILD_FOLDER, word)
        (print_json if as_json else _print_overview)(overview)
    else:
        answer = consistently(locate(dictionary), lambda build: explain(build, word))
        (print_json if as_json else _print_explanation)(answer)


def _print_explanation(answer: Explanation) -> None:
    place = f"{'in' if answer['kept'] else 'not in'} {answer['dictionary']}"
    print(f"{answer['word']} is {place}: {answer['reason']}.")
    if answer["sources"]:
        print()
        rows = [(entry["source"], entry["spelling"], entry["rule"]) for entry in answer["sources"]]
        print_table(["source", "spelling", "rule"], rows)
        print()
    if answer["near"]:
        print(f"Near spellings: {', '.join(answer['near'])}.")
    print(f"T{answer['change'][1:]}.")


def _print_overview(overview: Overview) -> None:
    answers = overview["dictionaries"]
    if len(answers) == 1:
        _print_explanation(answers[0])
        return
    rows = [(a["dictionary"], "yes" if a["kept"] else "no", a["reason"]) for a in answers]
    print_table(["dictionary", "kept", "why"], rows)
    print()
    if not any(answer["sources"] for answer in answers):
        near = list(dict.fromkeys(word for answer in answers for word in answer["near"]))
        if near:
            print(f"Near spellings: {', '.join(near[:8])}.")
    print("Add -d NAME for its sources, and the line that would change it.")
