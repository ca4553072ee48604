from itertools import pairwise

import pytest

from tests.solver.support import (
    DIGRAPHS,
    LANGUAGES,
    load,
    offers,
    published,
    random_dictionary,
    words_of,
)
from wordkiln import solver
from wordkiln.errors import UsageError
from wordkiln.readers import board as board_search

LETTERS = "abcdefghijklmnoprstuvwxyz"


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    words = "at bee fee beef ebb quit quite quiet tie tui qi qat cat cats inroads"
    return load(tmp_path_factory.mktemp("boards"), words, outputs=["kwg"])


def touch(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def can_trace(tiles, cells, last=None):
    return not tiles or any(
        can_trace(tiles[len(face) :], {p: f for p, f in cells.items() if p != place}, place)
        for place, face in cells.items()
        if tiles[: len(face)] == face and (last is None or touch(last, place))
    )


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.name)
def test_boards_match_brute_force(tmp_path, language):
    made, total = random_dictionary(tmp_path, language, ["kwg"], range(2, 7)), 0
    faces = [*made.pool * 3, made.pool[0] + made.pool[3], ".", ".", "."]
    for options, allowed in offers(made, 20):
        height, width = made.chance.randint(2, 5), made.chance.randint(1, 5)
        rows = [made.chance.choices(faces, k=width) for _ in range(height)]
        cells = {
            (y, x): language.split(face)
            for y, row in enumerate(rows)
            for x, face in enumerate(row)
            if face != "."
        }
        typed = ["".join(f"[{face}]" if face[1:] else face for face in row) for row in rows]
        answer = solver.hunt(made.d, typed, **options)
        expected = [w for w, tiles in allowed.items() if len(tiles) > 2 and can_trace(tiles, cells)]
        assert (sorted(words_of(answer)), answer["board"]) == (expected, rows)
        for word in answer["words"]:
            path = [tuple(place) for place in word["path"]]
            assert [tile for place in path for tile in cells[place]] == allowed[word["word"]]
            assert len(set(path)) == len(path)
            assert all(touch(*step) for step in pairwise(path))
        total += len(expected)
    assert total > 200


@pytest.mark.parametrize(
    ("scoring", "points"),
    [
        ("wordhunt", [100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
        ("boggle", [1, 1, 2, 3, 5, 11, 11, 11]),
        ("lexica", [1, 1, 2, 3, 5, 8, 13, 21]),
        ("lexica-letters", [7, 9, 10, 14, 16, 20, 21, 29]),
    ],
)
def test_points_by_length(tmp_path, scoring, points):
    d = load(tmp_path, [LETTERS[:length] for length in range(2, 11)], outputs=["kwg"])
    answer = solver.hunt(d, "abcde/jihgf", scoring=scoring)
    assert [word["score"] for word in answer["words"]] == points[::-1]
    assert answer["score"] == sum(points)
    assert len(solver.hunt(d, "abcde/jihgf", scoring=scoring, min_length=9)["words"]) == 2


@pytest.mark.parametrize(
    ("board", "scoring", "expected"),
    [
        ("ebe efe", "wordhunt", "bee beef fee"),
        ("cat x.x xsx", "wordhunt", "cat"),
        ("[qu]i te", "wordhunt", "quiet quit quite tie"),
        ("qi te", "wordhunt", "tie"),
        ("qi te", "boggle", "quiet quit quite tie"),
        ("qi te", "lexica", "quiet quit quite tie"),
        ("Qui te", "boggle", "quiet quit quite tie"),
        ("Qu I\nT E", "boggle", "quiet quit quite tie"),
        ("quite", "boggle", "quiet quit quite tie"),
        ("qa tx", "wordhunt", "qat"),
        ("qa tx", "boggle", ""),
        ("[q]a tx", "boggle", "qat"),
    ],
)
def test_awkward_boards(english, board, scoring, expected):
    assert sorted(words_of(solver.hunt(english, board, scoring=scoring))) == expected.split()


def test_a_typed_qu_does_not_change_the_map(english):
    board = solver.hunt(english, "qu" + LETTERS[:19], scoring="boggle")["board"]
    assert board[0] == [".", "qu", "a", "b", "."]
    assert solver.hunt(english, "qu" + LETTERS[:19])["board"][0] == ["q", "u", ".", "a", "b"]


def test_lexica_has_a_qu_tile_only_in_some_languages(tmp_path):
    american = load(tmp_path / "en", "quit", "en_US")
    assert solver.hunt(american, "qi/te", scoring="lexica-letters")["score"] == 5 + 1 + 1
    assert solver.hunt(american, "qi/te")["score"] == 0
    german = load(tmp_path / "de", "quiz", "de_DE")
    assert words_of(solver.hunt(german, "qi/ze", scoring="lexica")) == []
    assert solver.hunt(german, "qu/iz", scoring="lexica-letters")["score"] == 10 + 1 + 1 + 3


def test_c_and_h_do_not_make_ch(tmp_path):
    d = load(tmp_path, "ocho", DIGRAPHS)
    assert words_of(solver.hunt(d, "oc/ho")) == []
    assert solver.hunt(d, "o[CH]/oa")["words"] == [
        {"word": "ocho", "display": "ocho", "score": 100, "path": [[0, 0], [0, 1], [1, 0]]}
    ]


def test_case_is_the_languages(tmp_path):
    d = load(tmp_path, "inci ılık", "tr")
    assert words_of(solver.hunt(d, "İN/İC")) == ["inci"]
    assert words_of(solver.hunt(d, "IL/KI")) == ["ılık"]


@pytest.mark.parametrize(
    ("typed", "rows"),
    [
        ("catdwofoirdgnoas", "catd wofo irdg noas"),
        (" CATD wofo/Irdg\r\nnoas\n", "catd wofo irdg noas"),
        ("c a t d w o f o i r d g n o a s", "catd wofo irdg noas"),
        ("c, a, t\nd, o, g", "cat dog"),
        ("c/a/t", "c a t"),
        ("cæ/fe\u0301", ["c", "ae", "f", "e"]),
        (LETTERS[:20], ".abc. defgh ij.kl mnopr .stu."),
        ("abc defgh ijkl mnopr stu", ".abc. defgh ij.kl mnopr .stu."),
        (LETTERS[:21], "ab.cd efghi .jkl. mnopr st.uv"),
        (LETTERS, "abcde fghij klmno prstu vwxyz"),
    ],
)
def test_boards_as_people_type_them(english, typed, rows):
    expected = (
        [list(row) for row in rows.split()] if isinstance(rows, str) else [rows[:2], rows[2:]]
    )
    assert solver.hunt(english, typed)["board"] == expected


def test_a_path_is_drawn_with_arrows(english):
    answer = solver.hunt(english, "catd wofo irdg noas")
    drawing = solver.draw_path(answer["board"], answer["words"][0]["path"])
    assert drawing == "* * * *\n* * * *\n⇓ ↓ ↘ *\n↗ → ↑ ⊗"
    assert solver.draw_path(["a.c", "def"], [[1, 2], [1, 1], [0, 0]]) == "⊗   *\n* ↖ ⇐"


@pytest.mark.parametrize(
    ("board", "options", "message"),
    [
        (" / ", {}, "empty"),
        (",", {}, "0 letters"),
        ("a" * 15, {}, "15 letters make no board"),
        ("qu" + "a" * 15, {}, "17 letters make no board"),
        ("abc/de", {}, "rows have 3, 2 cells"),
        ("ab/c1", {}, "'1'"),
        ("ab/c?", {}, "'\\?'"),
        ("[qui/abcd", {}, "stray bracket"),
        ("a" * 256, {}, "at most 225 cells"),
        ("a" * 10**6, {}, "at most 225 cells"),
        ("abcd", {"scoring": "scrabble"}, "choose from wordhunt"),
        ("abcd", {"min_length": 2}, "3 or more"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_boards(english, board, options, message):
    with pytest.raises(UsageError, match=message):
        solver.hunt(english, board, **options)


def test_a_search_without_end_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(board_search, "MAX_STEPS", 10_000)
    with pytest.raises(UsageError, match="more varied"):
        solver.hunt(load(tmp_path, ["a" * 30 + "b"]), "a" * 36)


def test_published_boggle_scores(shared, tmp_path):
    d = load(tmp_path, published(shared, "enable2k.txt"), outputs=["kwg"])
    scores = {"streaedlp": 545, "perslatgsineters": 3625, "ligdrmanesietildsracsepes": 10406}
    assert {board: solver.hunt(d, board, scoring="boggle")["score"] for board in scores} == scores
