"""Downloads, against a server on loopback."""

import hashlib
import socket
from functools import partial
from pathlib import Path

import pytest

from tests.dictionary_services import Answer, service  # noqa: F401
from tests.projects import build, words_of, write_project
from tests.support import reading_of
from wordkiln.errors import SourceError
from wordkiln.net import client, transfer
from wordkiln.sources import download
from wordkiln.sources.parsers import archive

# ruff: noqa: F811
BODY = b"cat\ndog\n"
HASH = hashlib.sha256(BODY).hexdigest()

PATH = "/lists/words.txt"


@pytest.fixture(autouse=True)
def word_list(service):
    service.answers[PATH] = [BODY.decode()]


def fetch(service, **settings):
    return download.fetch(reading_of("big", {"url": service.address + PATH, **settings}))


def files():
    return [path.read_bytes() for path in Path("raw").rglob("*") if path.is_file()]


def test_a_file_is_fetched_once(service):
    assert fetch(service, sha256=HASH).read_bytes() == fetch(service).read_bytes() == BODY
    assert len(service.requests) == 1


def test_passing_faults_are_retried(service, monkeypatch):
    monkeypatch.setattr(transfer, "TIMEOUTS", (5, 0.1))
    monkeypatch.setattr(transfer, "with_retries", partial(transfer.with_retries, attempts=8))
    cut = Answer("a longer list than the last\n", manner="cut")
    service.answers[PATH][:0] = [Answer(status=503), cut, Answer(manner="hang"), Answer(status=429)]
    assert fetch(service).read_bytes() == BODY


def test_a_download_may_be_redirected_and_larger_than_any_dictionary_page(service):
    service.answers[PATH] = [Answer(status=302, headers={"Location": "/moved"})]
    service.answers["/moved"] = ["cat\n" * (client.MAX_BYTES // 3)]
    assert fetch(service).stat().st_size == 4 * (client.MAX_BYTES // 3)


@pytest.mark.parametrize(("status", "pauses"), [(404, []), (500, [0.5, 1, 2])])
def test_giving_up_names_the_source_and_the_mirror(service, status, pauses):
    service.answers[PATH] = [Answer(status=status)]
    with pytest.raises(SourceError, match=r"(?s)source big.*HTTP \d+.*WORDKILN_MIRROR"):
        fetch(service)
    assert (len(service.requests), service.clock.sleeps, files()) == (len(pauses) + 1, pauses, [])


def test_no_network():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://ann:secret@127.0.0.1:{not_listening.getsockname()[1]}/words.txt"
        with pytest.raises(SourceError, match=r"(?s)big.*no connection.*WORDKILN_MIRROR") as error:
            download.fetch(reading_of("big", {"url": url}))
    assert "secret" not in str(error.value)


def test_a_wrong_hash_shows_both_and_keeps_the_old_file(service):
    fetch(service)
    service.answers[PATH] = ["new\n"]
    found = hashlib.sha256(b"new\n").hexdigest()
    with pytest.raises(SourceError, match=f"(?s){'1' * 64}.*{found}"):
        fetch(service, sha256="1" * 64)
    assert files() == [BODY]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<html>buy</html>", "web page"),
        ("a\n" * 99, "limit"),
        (Answer("a\n" * 99, headers={"Content-Length": None}), "limit"),
    ],
)
def test_junk_is_not_stored(service, monkeypatch, body, message):
    monkeypatch.setattr(archive, "MAX_BYTES", 100)
    service.answers[PATH] = [body]
    with pytest.raises(SourceError, match=message):
        fetch(service)
    assert files() == []


def test_a_mirror_comes_first(service, monkeypatch, tmp_path):
    monkeypatch.setenv(download.MIRROR, f"{service.address}/mirror/")
    fetch(service).unlink()
    assert [path for path, *_ in service.requests] == ["/mirror/words.txt", "/lists/words.txt"]
    (tmp_path / "words.txt").write_bytes(b"emu\n")
    monkeypatch.setenv(download.MIRROR, str(tmp_path))
    assert (fetch(service).read_bytes(), len(service.requests)) == (b"emu\n", 2)


@pytest.mark.slow
def test_a_build_fetches_only_what_is_missing(service, tmp_path):
    config = {
        "sources": {"big": {"url": service.address + PATH}},
        "dictionaries": {"game": {"language": "en", "include": ["big"], "outputs": []}},
    }
    write_project(tmp_path, config)
    assert f"add `sha256: {HASH}`" in build(tmp_path)
    config["sources"]["big"]["sha256"] = HASH
    build(write_project(tmp_path, config))
    assert (words_of(tmp_path, "game"), len(service.requests)) == (["cat", "dog"], 1)
    next(Path("raw/downloads").rglob("words.txt")).write_text("spoilt")
    build(tmp_path)
    assert (files(), len(service.requests)) == ([BODY], 2)
