"""The real command, behind waitress."""

import json
import shutil
import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.projects import WORDKILN, environment
from tests.support import make_build, wordkiln
from wordkiln.release import publish

VERSIONS = (["act", "cat"], ["tac", "tax"])
QUERIES = ("/api/hunt?board=ca/tx", "/api/anagram?rack=catx&define")


@pytest.fixture
def address(tmp_path):
    make_build(tmp_path / "build/wordhunt", VERSIONS[0])
    command = [*WORDKILN, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment(), stdout=subprocess.PIPE) as run:
        try:
            yield urlsplit(run.stdout.readline().decode().split()[-1])
        finally:
            run.terminate()


def connect(address):
    return closing(HTTPConnection(address.netloc, timeout=60))


def words(connection, query):
    connection.request("GET", query)
    answer = json.load(connection.getresponse())
    assert "error" not in answer
    return sorted(found["word"] for found in answer["words"])


@pytest.mark.slow
@pytest.mark.parametrize("in_one_step", [True, False])
def test_no_request_fails_during_rebuilds(tmp_path, address, monkeypatch, in_one_step):
    if not in_one_step:
        monkeypatch.setattr(publish, "_exchange", lambda one, other: False)
    made = [make_build(tmp_path / f"{i}/wordhunt", listed) for i, listed in enumerate(VERSIONS)]
    finished = threading.Event()

    def keep_asking(client):
        with connect(address) as connection:
            while not finished.is_set():
                assert words(connection, QUERIES[client % 2]) in VERSIONS

    with ThreadPoolExecutor(20) as pool, connect(address) as connection:
        clients = [pool.submit(keep_asking, client) for client in range(20)]
        try:
            for turn in range(1, 16):
                with publish.publishing(tmp_path / "build/wordhunt") as staged:
                    shutil.copytree(made[turn % 2], staged, dirs_exist_ok=True)
                if turn % 3 == 0:  # The other turns come too fast for the server to settle.
                    assert words(connection, QUERIES[0]) == VERSIONS[turn % 2]
        finally:
            finished.set()
    for client in clients:
        client.result()


def test_a_request_waits_out_the_gap_between_two_renames(tmp_path, address):
    folder = tmp_path / "build/wordhunt"
    with ThreadPoolExecutor(1) as pool, connect(address) as connection:
        aside = folder.rename(tmp_path / "aside")
        answer = pool.submit(words, connection, QUERIES[0])
        time.sleep(0.05)
        aside.rename(folder)
        assert answer.result() == VERSIONS[0]


def test_it_listens_on_loopback_and_refuses_a_large_body(address):
    assert address.hostname == "127.0.0.1"
    with connect(address) as connection:
        connection.request("GET", QUERIES[0], headers={"Content-Length": "2000"})
        assert connection.getresponse().status == 413


def test_a_port_in_use_is_a_clear_error(tmp_path):
    make_build(tmp_path / "wordhunt", ["cat"])
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = wordkiln("serve", "--build", tmp_path, "--port", taken.getsockname()[1])
    assert result.status == 1
    assert "choose another --port" in result.err


def test_nothing_to_serve_is_a_clear_error(tmp_path):
    result = wordkiln("serve", "--build", tmp_path, "--port", 0)
    assert result.status == 1
    assert "run `wordkiln build`" in result.err
