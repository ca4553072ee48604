import json
import re
import shlex
import shutil

import pytest

from tests.support import make_build, wordkiln
from wordkiln.web.app import create_app

BOARD = "catd/wofo/irdg/noas"
FLOWER = "letters=mustred&center=e"


@pytest.fixture(scope="module")
def client(default_project):
    return create_app(default_project / "build").test_client()


@pytest.fixture
def root(tmp_path):
    make_build(tmp_path / "build/wordhunt", ["cat", "tac"])
    return tmp_path / "build"


def words(client, query="board=ca/tx"):
    response = client.get(f"/api/hunt?{query}")
    assert response.status_code == 200, response.json
    return [found["word"] for found in response.json["words"]]


@pytest.mark.parametrize(
    ("query", "command"),
    [
        (f"hunt?board={BOARD}", f"hunt {BOARD}"),
        (
            f"hunt?board={BOARD}&dictionary=lexica-en_US&scoring=lexica&min_length=5&common",
            f"hunt {BOARD} -d lexica-en_US --scoring lexica --min-length 5 --common",
        ),
        ("anagram?rack=FIZ%3F&hidden=1&top=9", "anagram FIZ? --hidden --top 9"),
        ("anagram?rack=retains&exact=true&define", "anagram retains --exact --define"),
        (
            "anagram?rack=acehrst&pattern=c*&min_length=4&max_length=5&common=false",
            "anagram acehrst --pattern c* --min-length 4 --max-length 5",
        ),
        ("countdown?letters=gyhdnoeur&top=5&define", "countdown gyhdnoeur --top 5 --define"),
        ("countdown?vowels=4&seed=7", "countdown --vowels 4 --seed 7"),
        ("countdown?conundrum&seed=7", "countdown --conundrum --seed 7"),
        ("countdown?conundrum&letters=gyhdnoeur", "countdown gyhdnoeur --conundrum"),
        (f"blossom?{FLOWER}", "blossom mustred -c e"),
        (f"blossom?{FLOWER}&level=1&hints", "blossom mustred -c e --level 1 --hints"),
        (f"blossom?{FLOWER}&top=2&define", "blossom mustred -c e --top 2 --define"),
        (
            f"blossom?{FLOWER}&played=deserted,esteemed&refused=stresses",
            "blossom mustred -c e --played deserted,esteemed --refused stresses",
        ),
        (f"bee?{FLOWER}&sort=familiarity", "bee mustred -c e --sort familiarity"),
        ("anagram?rack=retain_&pattern=c.m*&on_board", "anagram retain_ --pattern c.m* --on-board"),
        ("define?word=geese&dictionary=wordhunt", "define geese -d wordhunt"),
        ("define?word=geese", "define geese"),
        ("board?size=5&count=2&seed=1&counted", "board --size 5 --count 2 --seed 1 --counted"),
        ("why?word=Colour", "why Colour"),
        ("why?word=colour&dictionary=countdown", "why colour -d countdown"),
    ],
)
def test_the_api_mirrors_the_commands(client, default_project, monkeypatch, query, command):
    monkeypatch.chdir(default_project)
    assert client.get(f"/api/{query}").json == json.loads(
        wordkiln(*shlex.split(command), "--json").out
    )


@pytest.mark.parametrize(
    ("query", "status", "message"),
    [
        ("hunt", 400, "'board' is missing"),
        ("hunt?bord=abcd", 400, "no parameter 'bord'; choose from board,"),
        ("hunt?board=abcd&board=efgh", 400, "give it once"),
        ("hunt?board=", 400, "the board is empty"),
        ("hunt?board=abc", 400, "3 letters make no board"),
        ("hunt?board=ab%FF%00", 400, "not a letter"),
        ("hunt?board=abcd&top=0", 400, "top is 0; give 1 or more"),
        ("hunt?board=abcd&min_length=many", 400, "min_length: input should be a valid integer"),
        ("hunt?board=abcd&common=perhaps", 400, "common: input should be a valid boolean"),
        ("hunt?board=abcd&dictionary=nothing", 404, "choose one of blossom-level1,"),
        ("hunt?board=abcd&dictionary=countdown", 409, "built without kwg"),
        (f"blossom?{FLOWER}&level=1&dictionary=wordhunt", 400, "give only one"),
        (f"blossom?{FLOWER}&hints&top=1", 400, "give only one"),
        ("countdown?letters=gyhdnoeur&seed=1", 400, "for dealing"),
        ("countdown?conundrum&vowels=3", 400, "leave out vowels"),
        ("anagram?rack=abcdefghij3", 400, "^'3'"),
        (f"anagram?rack=e&on_board&pattern={'e' * 100}", 400, "up to 100 tiles"),
        ("define?word=", 400, "the word is empty"),
        ("why?word=", 400, "one word"),
        ("scrabble", 404, "choose from anagram,"),
        # The limits on size and work.
        (f"hunt?board={'e' * 256}", 400, "at most 225 cells"),
        (f"hunt?board={'e' * 5000}", 414, "over 4,096 bytes"),
        (f"hunt?board={BOARD}&define", 400, "add top=100"),
        (f"anagram?rack={'e' * 101}", 400, "up to 100 tiles"),
        (f"anagram?rack=aeirst{'%3F' * 6}", 400, "at most 60,000"),
        ("board?count=101", 400, "up to 100 boards"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_is_a_4xx_with_a_message(client, query, status, message):
    response = client.get(f"/api/{query}")
    assert response.status_code == status
    assert re.search(message, response.json["error"])


def test_only_reading_is_allowed(client):
    response = client.post("/api/hunt", data={"board": BOARD})
    assert (response.status_code, list(response.json)) == (405, ["error"])
    assert "GET" in response.headers["Allow"]


def test_a_name_cannot_reach_outside_the_build_folder(root):
    outside = make_build(root.parent / "private", ["act"])
    make_build(root / ".wordhunt.staged", ["act"])
    (root / "link").symlink_to(outside)
    client = create_app(root).test_client()
    for name in ["../private", outside, "wordhunt/../../private", "link", ".wordhunt.staged", ""]:
        response = client.get("/api/hunt", query_string={"board": "ca/tx", "dictionary": name})
        assert response.status_code == 404
    listed = client.get("/api/dictionaries").json["dictionaries"]
    assert [(each["name"], each["words"]) for each in listed] == [("wordhunt", 2)]


def test_dictionaries_come_and_go_while_it_runs(root):
    client = create_app(root).test_client()
    assert words(client) == ["cat", "tac"]
    make_build(root / "new", ["act"])
    assert words(client, "board=ca/tx&dictionary=new") == ["act"]
    shutil.rmtree(root / "wordhunt")
    assert client.get("/api/hunt?board=ca/tx&dictionary=wordhunt").status_code == 404
    assert words(client) == ["act"]  # It is now the only one.
    make_build(root / "other", ["act"])
    response = client.get("/api/hunt?board=ca/tx")
    assert response.status_code == 404
    assert response.json["error"].endswith("choose a dictionary from new, other")


def test_a_damaged_build_is_the_servers_fault_and_spares_the_others(root):
    (make_build(root / "cut", ["act"]) / "words.kwg").write_bytes(b"")
    (make_build(root / "unopenable", ["act"]) / "manifest.json").write_text("{")
    client = create_app(root).test_client()
    response = client.get("/api/hunt?board=ca/tx&dictionary=cut")
    assert response.status_code == 500
    assert response.json["error"].startswith("build/cut/words.kwg is cut short")
    assert client.get("/").status_code == 200
    assert words(client) == ["cat", "tac"]


def test_the_report_is_served_and_linked_only_if_there_is_one(client, default_project, root):
    before, after = (default_project / "build/report.html").read_text().split("<!-- navigation -->")
    assert (
        client.get("/report").text
        == f'{before}<p><a href="./">← Back to the solvers</a></p>{after}'
    )
    assert 'href="report"' in client.get("/").text
    without = create_app(root).test_client()
    assert without.get("/report").status_code == 404
    assert 'href="report"' not in without.get("/").text


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:8000", 200), ("127.0.0.1:8000", 200), ("[::1]:80", 200), ("words.test", 400)],
)
def test_a_local_server_answers_only_to_local_names(root, host, status):
    for local_only, expected in [(True, status), (False, 200)]:
        client = create_app(root, local_only=local_only).test_client()
        assert client.get("/", headers={"Host": host}).status_code == expected
