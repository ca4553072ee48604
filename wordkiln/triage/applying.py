"""Carrying out a review sheet: all of its rows, or none."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple, cast, get_args

from wordkiln.config.document import suggestion
from wordkiln.errors import SourceError, UsageError
from wordkiln.triage import sheet, typed_words
from wordkiln.triage.editing import Edit, Editor, EditRequest, Outcome, editing
from wordkiln.triage.sheet import Row

_ACTIONS = (*get_args(Edit), "define")
_SHOWN = 10


class _Batch(NamedTuple):
    """What rows must share to be one request. Those for every dictionary sort first."""

    dictionaries: tuple[str, ...]
    action: str
    alone: bool


def apply_sheet(path: Path, recipe_file: Path | None, *, is_dry_run: bool) -> Outcome:
    rows = {n: row._replace(action=row.action.lower()) for n, row in sheet.read(path)}
    rows = {number: row for number, row in rows.items() if row.action not in ("", "nothing")}
    named = [name for row in rows.values() for name in _dictionaries(row)]
    with editing(recipe_file, named, is_dry_run=is_dry_run) as editor:
        checked = _checked(path, rows, editor)
        batches: dict[_Batch, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for row in checked:
            if row.action != "define":
                # An audit gives each form a row of its own, so its rows bring no others.
                batch = _Batch(_dictionaries(row), row.action, alone=bool(row.finding))
                batches[batch][row.word] += filter(None, [row.note])
        editor.reserved = {word for words in batches.values() for word in words}
        for (dictionaries, action, alone), words in sorted(batches.items()):
            notes = {word: "; ".join(dict.fromkeys(own)) for word, own in words.items()}
            edit = cast(Edit, action)
            editor.make(EditRequest(edit, list(notes), "", dictionaries, alone, notes=notes))
        for row in checked:
            if row.definition and row.action != "block":
                editor.define(row.word, row.definition, _dictionaries(row))
    return editor.outcome


def _checked(path: Path, rows: dict[int, Row], editor: Editor) -> list[Row]:
    """The rows with their words spelt as the lists will have them."""
    checked, faults = [], []
    earlier: dict[tuple[str, str], list[tuple[int, Row]]] = defaultdict(list)
    for number, row in rows.items():
        try:
            if row.action not in _ACTIONS:
                raise UsageError(f"{row.action!r} is no action; {suggestion(row.action, _ACTIONS)}")
            if row.action == "define" and not row.definition:
                raise UsageError("define needs text in the column `definition`; write it there")
            typed_words.on_one_line(row.note, "note")
            typed_words.on_one_line(row.definition, "definition")
            names = editor.chosen(_dictionaries(row))
            checked.append(row._replace(word=editor.spelling(row.word, names, row.action)))
            if row.definition:
                editor.language_of(names)
            played = editor.lists.language(names[0]).play(row.word)
            for scope in _dictionaries(row) or [""]:
                for other_number, other in earlier[played, scope]:
                    if _contradict(row, other):
                        raise UsageError(f"it contradicts line {other_number}; keep one of them")
                earlier[played, scope].append((number, row))
        except UsageError as error:
            faults.append(f"{path}, line {number}: {error}")
    if faults:
        rest = [f"and {len(faults) - _SHOWN:,} more"] if len(faults) > _SHOWN else []
        raise SourceError("\n".join([*faults[:_SHOWN], *rest, "Nothing was changed."]))
    return checked


def _contradict(one: Row, other: Row) -> bool:
    actions = {one.action, other.action} - {"define"}
    definitions = {one.definition, other.definition} - {""}
    return ("block" in actions and len(actions) > 1) or len(definitions) > 1


def _dictionaries(row: Row) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\s,;]+", row.dictionary))
