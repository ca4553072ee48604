"""What stops a dictionary from being published."""

import pytest

from tests.curate.support import prepared
from tests.projects import build, write_project
from wordkiln.curate.curation import curate
from wordkiln.errors import BuildError
from wordkiln.release.gates import enforce


@pytest.mark.parametrize(
    ("gates", "failure"),
    [
        (
            {
                "must_have": ["cat", "darn"],
                "must_not_offer": ["darn"],
                "min_words": 2,
                "max_words": 2,
            },
            None,
        ),
        ({"must_have": ["cat", "dog"]}, r"must_have: it lacks dog \(in no source\)\n"),
        ({"must_not_have": ["darn", "dog"]}, r"must_not_have: it has darn \(from a\)\n"),
        ({"must_not_offer": ["cat", "darn"]}, r"must_not_offer: it offers cat \(from a\)\n"),
        ({"min_words": 3}, "2 words, fewer than 3"),
        ({"max_words": 1}, "2 words, more than 1"),
    ],
)
def test_gates(gates, failure):
    recipe, language, lists = prepared(
        {"a": "cat,darn", "rude": "darn"}, hide=["rude"], gates=gates
    )
    curation = curate("game", recipe, language, lists)
    arguments = ("game", recipe.gates, curation, language, lists, "config.yaml")
    if failure is None:
        assert enforce(*arguments) == []
    else:
        with pytest.raises(BuildError, match=failure):
            enforce(*arguments)


@pytest.mark.slow
def test_a_dictionary_with_no_words_is_not_published(tmp_path):
    recipe = {"language": "en", "include": ["pets"], "min_length": 4}
    output = build(
        write_project(tmp_path, {"dictionaries": {"game": recipe}}, pets="cat dog"), status=1
    )
    assert "2 shorter than 4 letters" in output
    assert not (tmp_path / "build/game").exists()


@pytest.mark.parametrize(
    ("gates", "failure"),
    [
        ({"must_define": "common", "clean_definitions": ["drat", "pe"]}, None),
        ({"must_define": "offered"}, "must_define: it has no definition of emu;"),
        ({"clean_definitions": {"lists": ["rude"]}}, "in the definition of dog;"),
        ({"clean_definitions": ["pet"]}, "in the definition of cat, dog;"),
    ],
)
def test_gates_on_definitions(gates, failure):
    defined = {"cat": "a pet that darns", "dog": "a (Darn) pet", "darn": "darn it", "emu": None}
    entries = {word: {"definition": text} for word, text in defined.items()} | {"drat": {}}
    lists = {"a": entries, "rude": "darn,drat", "easy": "cat,drat"}
    recipe, language, lists = prepared(lists, hide=["rude"], common=["easy"], gates=gates)
    arguments = ("game", recipe.gates, curate("game", recipe, language, lists), language, lists, "")
    if failure is None:
        assert enforce(*arguments) == []
    else:
        with pytest.raises(BuildError, match=failure):
            enforce(*arguments)


def test_a_word_that_the_user_added_needs_no_definition_but_is_named():
    lists = {"a": {"cat": {"definition": "a pet"}}, "mine": "zorf"}
    recipe, language, lists = prepared(lists, allow=["mine"], gates={"must_define": "offered"})
    arguments = ("game", recipe.gates, curate("game", recipe, language, lists), language, lists, "")
    [warning] = enforce(*arguments, edits=[lists["mine"]])
    assert "no definition of zorf; give each a definition" in warning
