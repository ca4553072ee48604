"""Downloads, against a server on loopback."""

import hashlib
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.projects import build, words_of, write_project
from tests.support import reading_of
from wordkiln.errors import SourceError
from wordkiln.sources import download
from wordkiln.sources.parsers import archive

BODY = b"cat\ndog\n"
HASH = hashlib.sha256(BODY).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        answer = self.server.script.pop(0) if self.server.script else BODY
        if answer == "slow":
            time.sleep(0.5)
            return
        self.send_response(answer if isinstance(answer, int) else 200)
        if answer == "cut":
            self.send_header("Content-Length", "100")
        self.end_headers()
        self.wfile.write(answer if isinstance(answer, bytes) else b"ca")

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv(download.MIRROR, raising=False)
    monkeypatch.setattr(download, "PAUSES", (0.01, 0.01, 0.01))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.script = [], []
        server.base = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def fetch(server, **settings):
    return download.fetch(reading_of("big", {"url": f"{server.base}/lists/words.txt", **settings}))


def files():
    return [path.read_bytes() for path in Path("raw").rglob("*") if path.is_file()]


def test_a_file_is_fetched_once(server):
    assert fetch(server, sha256=HASH).read_bytes() == fetch(server).read_bytes() == BODY
    assert len(server.asked) == 1


def test_passing_faults_are_retried(server, monkeypatch):
    monkeypatch.setattr(download, "TIMEOUTS", (5, 0.3))
    monkeypatch.setattr(download, "PAUSES", (0.01,) * 9)
    server.script = [503, "cut", "slow", 429]
    assert fetch(server).read_bytes() == BODY


@pytest.mark.parametrize(("script", "tries"), [([404], 1), ([500] * 9, 4)])
def test_giving_up_names_the_source_and_the_mirror(server, script, tries):
    server.script = script
    with pytest.raises(SourceError, match=r"(?s)source big.*HTTP \d+.*WORDKILN_MIRROR"):
        fetch(server)
    assert (len(server.asked), files()) == (tries, [])


def test_no_network(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(SourceError, match=r"(?s)source big.*no connection.*WORDKILN_MIRROR"):
        fetch(server)


def test_a_wrong_hash_shows_both_and_keeps_the_old_file(server):
    fetch(server)
    server.script = [b"new\n"]
    found = hashlib.sha256(b"new\n").hexdigest()
    with pytest.raises(SourceError, match=f"(?s){'1' * 64}.*{found}"):
        fetch(server, sha256="1" * 64)
    assert files() == [BODY]


@pytest.mark.parametrize(
    ("body", "message"), [(b"<html>buy</html>", "web page"), (b"a\n" * 99, "limit")]
)
def test_junk_is_not_stored(server, monkeypatch, body, message):
    monkeypatch.setattr(archive, "MAX_BYTES", 100)
    server.script = [body]
    with pytest.raises(SourceError, match=message):
        fetch(server)
    assert files() == []


def test_a_mirror_comes_first(server, monkeypatch, tmp_path):
    monkeypatch.setenv(download.MIRROR, f"{server.base}/mirror/")
    server.script = [404]
    fetch(server).unlink()
    assert server.asked == ["/mirror/words.txt", "/lists/words.txt"]
    (tmp_path / "words.txt").write_bytes(b"emu\n")
    monkeypatch.setenv(download.MIRROR, str(tmp_path))
    assert (fetch(server).read_bytes(), len(server.asked)) == (b"emu\n", 2)


def test_a_build_fetches_only_what_is_missing(server, tmp_path):
    config = {
        "sources": {"big": {"url": f"{server.base}/words.txt"}},
        "dictionaries": {"game": {"language": "en", "include": ["big"], "outputs": []}},
    }
    write_project(tmp_path, config)
    assert f"add `sha256: {HASH}`" in build(tmp_path)
    config["sources"]["big"]["sha256"] = HASH
    build(write_project(tmp_path, config))
    assert (words_of(tmp_path, "game"), len(server.asked)) == (["cat", "dog"], 1)
    next(Path("raw/downloads").rglob("words.txt")).write_text("spoilt")
    build(tmp_path)
    assert (files(), len(server.asked)) == ([BODY], 2)
