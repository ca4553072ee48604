"""The page and the API on a project that has been edited and damaged since it was built."""

import shutil

import pytest

from tests.projects import build, write_project
from tests.web.support import serving, shown
from wordkiln.web.app import create_app

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    recipes = {
        "de": {"language": "de", "include": ["german"], "outputs": ["kwg"]},
        "en": {"language": "en", "include": ["english"], "outputs": ["kwg"], "facts": ["uses"]},
        "cut": {"language": "en", "include": ["english"]},
    }
    sources = {"uses": {"path": "raw/uses.csv", "columns": {"definition": "means"}, "licence": "-"}}
    config = {"dictionaries": recipes, "sources": sources}
    write_project(folder, config, german="mädchen", english="cat")
    (folder / "raw/uses.csv").write_text("word,means\ncat,a small feline\n")
    build(folder)
    (folder / "raw/english.txt").write_text("cat\ndog\n")
    (folder / "build/cut/ledger.parquet").write_bytes(b"")
    (folder / "build/link").symlink_to(shutil.copytree(folder / "build/de", folder / "private/de"))
    return create_app(folder / "build")


@pytest.fixture(scope="module")
def address(app):
    with serving(app) as address:
        yield address


def test_why_lists_only_what_can_be_asked_by_name_and_spares_the_sound_ones(app):
    answer = app.test_client().get("/api/why?word=Mädchen").json
    assert [(each["dictionary"], each["kept"]) for each in answer["dictionaries"]] == [
        ("de", True),
        ("en", False),
    ]
    [fault] = answer["faults"]
    assert fault["error"].startswith("build/cut/ledger.parquet is cut short")
    assert app.test_client().get("/api/why?word=cat&dictionary=link").status_code == 404


def test_every_dictionary_shows_its_remedy_and_a_row_keeps_the_word_as_typed(page, address):
    page.goto(f"{address}?game=why&word=Mädchen")
    expect(shown(page, ".status")).to_have_text("The word “Mädchen” is in 1 of 2 dictionaries")
    expect(shown(page, ".remedy")).to_contain_text(["To drop it", "To keep it"])
    expect(shown(page, "li").nth(1)).to_contain_text("Not in en, as madchen")
    expect(shown(page, "li").nth(1).locator(".note")).to_contain_text("raw/english.txt")
    expect(shown(page, "li").last).to_contain_text("cut could not answer")
    shown(page, "li a").nth(1).click()
    expect(shown(page, ".status")).to_have_text("The word “Mädchen” is not in en")
    expect(shown(page, "[name=word]")).to_have_value("Mädchen")
    shown(page, "[name=word]").fill("cat")
    expect(shown(page, ".facts li").filter(has_text="a small feline")).to_contain_text(
        "definition, from uses"
    )


def test_a_stale_dictionary_is_named_with_its_remedy(app, page, address):
    listed = app.test_client().get("/api/dictionaries").json["dictionaries"]
    assert [each["name"] for each in listed if not each["stale"]] == ["de"]
    page.goto(f"{address}?game=hunt&dictionary=en")
    expect(shown(page, ".stale")).to_contain_text("older than raw/english.txt; run wordkiln build")
    expect(shown(page, ".stale")).to_be_in_viewport(ratio=1)
    shown(page, "[name=dictionary]").select_option("de")
    expect(shown(page, ".stale")).to_be_hidden()


def test_the_api_defines_from_the_build(app):
    [cat] = app.test_client().get("/api/hunt?board=ca/tx&dictionary=en&define").json["words"]
    assert cat["definition"] == "a small feline"


def test_the_warning_goes_once_the_dictionary_is_rebuilt(page, address):
    page.goto(f"{address}?game=hunt&dictionary=en")
    expect(shown(page, ".stale")).to_contain_text("older than")
    fresh = {"dictionaries": [{"name": "en", "stale": None}]}
    page.route("**/api/dictionaries*", lambda route: route.fulfill(json=fresh))
    expect(shown(page, ".stale")).to_be_hidden(timeout=10_000)
