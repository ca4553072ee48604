"""Lists that bring the inflected forms of their words."""

from tests.curate.support import word_list
from wordkiln.facts import families


def form(*lemmas, inflected=True, **more):
    return {"lemmas": list(lemmas), "inflected": inflected, **more}


KNOWN = word_list(
    "forms",
    {
        "sees": form("see"),
        "seed": form("see", inflected=False),
        "leaves": form("leaf", "leave"),
        "leafs": form("leaf", _doubtful=True),
        "cats": form("cat"),
    },
)


def test_only_plain_forms_are_taken_and_the_others_are_listed():
    listed = word_list("rude", {"see": {"note": "why", "labels": ["vulgar"]}, "leaf": {}})
    grown, doubts = families.with_forms(listed, [KNOWN], adds_words=False)
    assert grown.played.to_pylist() == ["see", "leaf", "sees", "leafs"]
    assert grown.entries.to_pylist()[2] == {
        "entry": "sees",
        "note": "why",
        "labels": ["vulgar"],
        families.FORM_OF: "see",
    }
    assert doubts == [
        {"word": "leaves", "form_of": "leaf", "reason": "it is also a form of leave"},
        {"word": "seed", "form_of": "see", "reason": "it is also a word of its own"},
    ]


def test_a_list_that_adds_words_takes_no_doubtful_spelling():
    grown, _ = families.with_forms(word_list("new", "leaf,leave"), [KNOWN], adds_words=True)
    assert grown.played.to_pylist() == ["leaf", "leave", "leaves"]


def test_a_new_english_word_is_inflected_by_its_part_of_speech():
    listed = word_list("new", {"yeet": {"parts_of_speech": ["verb"]}, "qux": {}})
    grown, _ = families.with_forms(listed, [], adds_words=True)
    assert set(grown.played.to_pylist()) == {"qux", "yeet", "yeets", "yeeted", "yeeting"}


def test_a_known_word_is_not_given_regular_forms():
    known = word_list("known", {"go": form(inflected=False, parts_of_speech=["verb"])})
    listed = word_list("new", {"go": {"parts_of_speech": ["verb"]}})
    assert families.with_forms(listed, [known], adds_words=True)[0].played.to_pylist() == ["go"]
