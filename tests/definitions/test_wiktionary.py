"""Wiktionary's rate limit and its language codes, against a stand-in."""

import io
import math
from itertools import pairwise
from pathlib import Path

import pytest
import urllib3

from tests.dictionary_services import Answer, article, service  # noqa: F401
from tests.support import make_build, wordkiln
from wordkiln.definitions.wiktionary import Wiktionary
from wordkiln.errors import DefinitionError

# ruff: noqa: F811
WORDS = list("abcdefghijklmnopqrst")


def limit_the_rate(service):
    """Answer as Wikimedia is reported to: 10 requests a minute, or 200 with a contact."""
    served = []

    def answer():
        _, now, headers = service.requests[-1]
        recent = [then for then in served if then > now - 60]
        if len(recent) >= (200 if "@" in headers["User-Agent"] else 10):
            return Answer(status=429, headers={"Retry-After": math.ceil(recent[0] + 60 - now)})
        served.append(now)
        return article("A letter.")

    for word in WORDS:
        service.wiktionary(word, answer)


def defined(words):
    source = Wiktionary(max_requests=len(words))
    return [word for word in words if source.senses(word, "en")]


def test_without_a_contact_it_keeps_to_ten_words_a_minute_and_says_why(service, capsys):
    limit_the_rate(service)
    assert defined(WORDS) == service.asked("/definition/") == WORDS
    assert 60 <= service.requests[-1][1] - service.requests[0][1] < 120
    assert "set WORDKILN_CONTACT" in capsys.readouterr().err


def test_with_a_contact_it_keeps_to_200_a_minute(service, monkeypatch, capsys):
    monkeypatch.setenv("WORDKILN_CONTACT", "ann@example.org")
    limit_the_rate(service)
    assert defined(WORDS) == service.asked("/definition/") == WORDS
    assert min(b[1] - a[1] for a, b in pairwise(service.requests)) >= 60 / 200
    assert (service.clock.waits, capsys.readouterr().err) == ([], "")


def test_a_limit_that_an_earlier_command_used_up_is_waited_out(service, capsys):
    limit_the_rate(service)
    assert defined(WORDS[:10]) + defined(WORDS[10:]) == WORDS
    assert service.asked("/definition/") == [*WORDS[:11], *WORDS[10:]]
    assert "set WORDKILN_CONTACT" in capsys.readouterr().err


@pytest.mark.parametrize("contact", ["", "ann@example.org"])
@pytest.mark.parametrize(
    "refusal",
    [Answer(status=429), Answer(status=429, headers={"Retry-After": 3600}), Answer(status=403)],
)
def test_a_refusal_names_the_variable_unless_it_is_set(service, monkeypatch, refusal, contact):
    monkeypatch.setenv("WORDKILN_CONTACT", contact)
    service.wiktionary("a", refusal)
    source = Wiktionary(max_requests=2)
    for word in "ab":
        with pytest.raises(DefinitionError) as error:
            source.senses(word, "en")
        assert ("WORDKILN_CONTACT" in str(error.value)) == (not contact)
    assert set(service.asked("/definition/")) == {"a"}


@pytest.mark.parametrize("language", ["hr", "hr_HR"])
def test_croatian_is_found_under_serbo_croatian(service, language):
    make_build(Path("build/mine"), ["voda"], language, outputs=())
    czech = article("Czech water", code="cs", language="Czech")
    service.wiktionary("voda", czech | article("water", code="sh", language="Serbo-Croatian"))
    result = wordkiln("define", "voda", "-d", "mine", "--online")
    assert "1. water" in result.out and "Czech" not in result.out


def test_an_old_urllib3_is_not_blamed_on_the_answer(monkeypatch):
    monkeypatch.setattr(urllib3, "HTTPResponse", io.IOBase)  # which has no read1
    with pytest.raises(DefinitionError, match=r"pip install --upgrade urllib3`$"):
        defined(["a"])
