from __future__ import annotations

import html
import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordkiln.cli.common import JsonOption, print_json
from wordkiln.formats.manifest import locate
from wordkiln.terminal import print_table

if TYPE_CHECKING:
    from wordkiln.triage.diff import Difference

_WORD_COLUMNS = ("change", "count", "reason", "words")
_DEFINITION_COLUMNS = ("redefined", "old", "new")
_SETTING_COLUMNS = ("what", "old", "new")


class Style(StrEnum):
    TABLE = "table"
    MARKDOWN = "markdown"
    JSON = "json"


def command(
    old: Annotated[str, typer.Argument(help="A dictionary, a build/ folder or a list.")],
    new: Annotated[str, typer.Argument(help="Another, to compare it with.")],
    style: Annotated[Style, typer.Option("--format", help="How to print it.")] = Style.TABLE,
    limit: Annotated[int, typer.Option(min=0, help="Words shown for each reason.")] = 20,
    as_json: JsonOption = False,
) -> None:
    """Show the words added, removed, hidden and redefined between two builds, by reason.

    Against a list of your own, it gives the agreement, the rule behind each missing word, and the
    words that the dictionary hides. JSON is always complete.

    \b
    Examples:
      wordkiln diff last-release/build build
      wordkiln diff my-old-list.txt wordhunt
      wordkiln diff blossom-level1 blossom-level2 --format markdown
    """
    from wordkiln.triage.diff import compare

    differences = compare(
        _place(old), _place(new), lambda note: print(f"note: {note}", file=sys.stderr)
    )
    if as_json or style is Style.JSON:
        print_json({"dictionaries": differences})
        return
    is_markdown = style is Style.MARKDOWN
    for difference in differences:
        title = _title(difference)
        print(f"### {_escaped(title)}\n" if is_markdown else title)
        tables = {
            _WORD_COLUMNS: list(_word_rows(difference, limit)),
            _DEFINITION_COLUMNS: list(_definition_rows(difference, limit)),
            _SETTING_COLUMNS: list(_setting_rows(difference)),
        }
        for header, rows in tables.items():
            if rows:
                (_print_markdown if is_markdown else print_table)(header, rows)
                print()


def _place(name: str) -> Path:
    folder = locate(name)
    return Path(name) if Path(name).is_file() and not folder.is_dir() else folder


def _title(difference: Difference) -> str:
    old, new, status = difference["old_words"], difference["new_words"], difference["status"]
    sizes = f"{old:,} → {new:,}" if status == "changed" else f"{max(old, new):,}"
    shared, f1 = difference["agreement"]["shared"], difference["agreement"]["f1"]
    agreement = f"; {shared:,} shared, agreement (F1) {f1:g}%" if status == "changed" else ""
    return f"{difference['dictionary']}: {status}, {sizes} words{agreement}"


def _word_rows(difference: Difference, limit: int) -> Iterator[list[str | int]]:
    for change in ("added", "removed", "hidden", "unhidden"):
        for group in difference[change]:
            words = group["words"]
            shown = ", ".join([*words[:limit], *(["…"] if len(words) > limit else [])])
            note = f" ({group['note']})" if group["note"] else ""
            yield [change, len(words), group["reason"] + note, shown]


def _definition_rows(difference: Difference, limit: int) -> Iterator[list[str | int]]:
    for change in difference["redefined"][:limit]:
        texts = (" ".join((text or "-").split()) for text in (change["old"], change["new"]))
        yield [change["word"], *texts]
    if (rest := len(difference["redefined"]) - limit) > 0:
        yield [f"and {rest:,} more", "", ""]


def _setting_rows(difference: Difference) -> Iterator[list[str | int]]:
    for label, changes in (
        ("source", difference["sources"]),
        ("recipe", difference["recipe"]),
        ("bytes of", difference["files"]),
    ):
        for change in changes:
            yield [f"{label} {change['name']}", _brief(change["old"]), _brief(change["new"])]


def _brief(value: object) -> str:
    if value is None:
        return "-"
    if type(value) is int:
        return f"{value:,}"
    if isinstance(value, str) and re.fullmatch("[0-9a-f]{64}", value):
        return value[:12]
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 100 else text[:99] + "…"


def _print_markdown(header: Sequence[str], rows: Iterable[Sequence[str | int]]) -> None:
    print(f"| {' | '.join(header)} |\n{'| --- ' * len(header)}|")
    for row in rows:
        print(f"| {' | '.join(_escaped(str(cell)) for cell in row)} |")


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]|~#$@!])", r"\\\1", html.escape(text, quote=False))
