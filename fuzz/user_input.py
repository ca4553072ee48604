"""What people type or edit: boards, recipes and the verdict store."""

from dataclasses import replace

from fuzz import Target
from fuzz.scratch import saved
from wordkiln.config.languages import shipped
from wordkiln.config.loading import load_project
from wordkiln.errors import ConfigError, SourceError, UsageError
from wordkiln.merriam_webster import store_format
from wordkiln.merriam_webster.evidence import SECTIONS, WAYS, Evidence, judge
from wordkiln.readers.board import HOLE
from wordkiln.solver.arguments import BLANK, read_tiles
from wordkiln.solver.grid import MAX_CELLS, read_grid

_LANGUAGES = [shipped(name) for name in ("en", "br", "hr", "tr", "de", "ja", "ca", "fa")]
_LANGUAGES.append(replace(shipped("en"), tiles=("a", "b", "ẹ", "ẹ\u0301", "gb", "q", "u")))


def _board(data: bytes) -> bool:
    """The first byte chooses the language. What was read must read the same when written out."""
    choice, text = sum(data[:1]), data[1:].decode(errors="surrogateescape")
    language = _LANGUAGES[choice // 2 % len(_LANGUAGES)]
    try:
        rack = read_tiles(text, language, BLANK)
    except UsageError:
        pass
    else:
        assert read_tiles(language.separator.join(rack), language, BLANK) == rack
    try:
        grid = read_grid(text, language, q_is_qu=choice % 2 == 1)
    except UsageError:
        return False
    assert len(grid.faces) <= MAX_CELLS and len(grid.faces) % grid.width == 0
    rows = ("".join(face if face == HOLE else f"[{face}]" for face in row) for row in grid.rows())
    assert read_grid("/".join(rows), language, q_is_qu=False) == grid
    return True


def _board_seeds() -> list[bytes]:
    boards = ["catd/wofo/irdg/noas", "qui te", "c'h a\nb [ch]", "lj,a/dž,.", "İNCI", "ßä/ÖU"]
    choices = (0, 1, 2, 4, 6, 8, 10, 12, 14, 16, 0)
    boards += ["ねこいぬ", "ça/àb", "اب/پت", "ẹ\u0301a/gbb", "a" * 20]
    return [bytes([n]) + board.encode() for n, board in zip(choices, boards, strict=True)]


def _recipe(data: bytes) -> bool:
    try:
        loaded = load_project(root=saved("config.yaml", data).parent)
    except ConfigError:
        return False
    for name in loaded.dictionaries:
        loaded.language_of(name).play("Café")
    return True


_RECIPE = b"""version: 1
build: [a]
languages:
  x: {extends: en, tiles: a q u ch, points: {a: 1}, folds: {x: ch}, lower: {I: a}}
sources:
  s: &s {path: a.txt, top: "1,000", encoding: cp1252, format: csv}
  t: {<<: *s, member: [a]}
  w:
    words: [no, null]
dictionaries:
  a: {language: x, include: [s, b], min_length: 2, gates: {must_have: {lists: w}}}
  b: {language: en-us, include: t, outputs: kwg, publish: no}
"""


def _verdicts(data: bytes) -> bool:
    """Tidying the store must keep its verdicts."""
    try:
        contents = store_format.read(saved("verdicts.tsv", data))
    except SourceError:
        return False
    again = store_format.read(saved("verdicts.tsv", store_format.render(contents).encode()))
    before, after = ({w: judge(rows) for w, rows in c.evidence.items()} for c in (contents, again))
    assert before == after
    return True


def _verdict_seeds() -> list[bytes]:
    row = Evidence(
        "cat", SECTIONS[0], "cat", "Cat", "noun", "", False, True, WAYS[0], "", ("mine",)
    )
    text = store_format.render(store_format.Contents({"cat": [row]}, ["# note"], ["why"]))
    return [text.encode(), text.replace("\t", ";").encode("utf-16"), f"{text}do".encode()]


TARGETS = {
    "board": Target(_board, _board_seeds, "[ ] / qu ch c'h dž ß İ ŉ ﬁ · ゛ \u0301 \u3099 \u200b"),
    "recipe": Target(
        _recipe,
        lambda: [
            _RECIPE,
            b"sources: {s: {words: a}}\ndictionaries: {d: {language: en, include: s}}",
        ],
        "<<: &a *a *s ~ [] {} ? !!set --- \\0 \\ud800 ² url: gates: words: idna utf-16 undefined",
    ),
    "verdicts": Target(_verdicts, _verdict_seeds, "\" ' # TRUE yes sep= \r \ufeff \u0301 İ"),
}
