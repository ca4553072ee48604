"""The client for dictionary services, and the retries that it shares with downloads."""

import io
from pathlib import Path

import pytest
import urllib3

from tests.dictionary_services import Answer, service  # noqa: F401
from wordkiln.errors import SourceError
from wordkiln.net import RefusedError, UnreachableError, transfer
from wordkiln.net.client import PoliteClient

# ruff: noqa: F811
BODY = "kiln\n" * 200


def ask(address):
    return PoliteClient(address, delay=0).get("file").body.decode()


def download(address):
    transfer.download(f"{address}/file", Path("file"), "fetching", lambda size: None)
    return Path("file").read_text()


both_ways = pytest.mark.parametrize("get", [ask, download])


@both_ways
@pytest.mark.parametrize(
    "fault", [*(Answer(status=status) for status in (408, 429, 503)), Answer(BODY, manner="cut")]
)
def test_a_passing_fault_is_retried(service, get, fault):
    service.answers["/file"] = [fault, fault, fault, BODY]
    assert (get(service.address), len(service.requests)) == (BODY, 4)


@both_ways
@pytest.mark.parametrize(
    ("retry_after", "pause"),
    [("90", 90), ("Mon, 01 Jan 2001 00:00:00 GMT", 0), ("soon", 0), ("-5", 0)],
)
def test_retry_after_sets_the_pause(service, get, retry_after, pause):
    service.answers["/file"] = [Answer(status=503, headers={"Retry-After": retry_after}), BODY]
    assert get(service.address) == BODY
    assert sum(service.clock.sleeps) == pytest.approx(pause, abs=0.5)


@both_ways
def test_a_pause_too_long_to_sit_out_is_a_refusal(service, get):
    service.answers["/file"] = [Answer(status=503, headers={"Retry-After": "3600"}), BODY]
    with pytest.raises(RefusedError, match="pause of 3,600 s"):
        get(service.address)
    assert (len(service.requests), service.clock.waits) == (1, [])


@both_ways
def test_an_unusable_proxy_is_not_blamed_on_the_reply(service, get, monkeypatch):
    monkeypatch.setenv("http_proxy", "http://")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(UnreachableError, match="your proxy"):
        get(service.address)


@both_ways
def test_an_old_urllib3_is_named_before_any_request(service, get, monkeypatch):
    monkeypatch.setattr(urllib3, "HTTPResponse", io.IOBase)  # which has no read1
    with pytest.raises(SourceError, match="pip install --upgrade urllib3"):
        get(service.address)
    assert service.requests == []


@pytest.mark.parametrize("manner", ["hang", "trickle"])
def test_a_slow_reply_is_given_up_and_asked_for_again(service, manner):
    service.answers["/file"] = [Answer(BODY, manner=manner), BODY]
    notes = []
    client = PoliteClient(service.address, delay=0, timeout=0.1, attempts=20, notify=notes.append)
    assert client.get("file").body == BODY.encode()
    assert "took too long" in notes[0]


def test_any_contact_stays_within_its_header(service, monkeypatch):
    monkeypatch.setenv("WORDKILN_CONTACT", "ann@example.org\r\nX-More: 1 \x01✉")
    ask(service.address)
    ((*_, headers),) = service.requests
    assert "; ann@example.org; " in headers["User-Agent"] and "X-More" not in headers
