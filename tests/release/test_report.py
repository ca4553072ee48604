"""The report and the build's summary."""

import json
import re
import shutil

import pytest
from bs4 import BeautifulSoup

from tests.projects import build, snapshot, write_project
from tests.release.conftest import MARKUP
from tests.support import reseal
from tests.web.support import chromium
from wordkiln.formats import manifest
from wordkiln.release import report

pytestmark = pytest.mark.slow


def page_of(folder):
    return BeautifulSoup((folder / "build/report.html").read_text("utf-8"), "html.parser")


def test_it_keeps_text_as_text_and_folds_blocked_words_away(new):
    page = page_of(new)
    assert MARKUP in page.text
    assert "<i>x</i>" in page.text
    assert not page.select("script, link, img, details[open]")
    assert "yak" in page.text
    for folded in page.select("details"):
        folded.decompose()
    assert "yak" not in page.text
    assert "heck" not in page.text.replace("check", "")


def test_it_opens_with_what_changed(old, new):
    line = "game: 8 → 9 words: 3 added, 2 removed, 1 hidden, 1 unhidden"
    assert line in (new / "output").read_text()
    opening = page_of(new).select_one("section")
    assert line in opening.text
    causes = {each.summary.text: each.p.text for each in opening.select("details")}
    assert causes["1 removed: now excluded by block (too hairy)"] == "yak"
    assert causes["1 added: new in main"] == "zebra"
    assert "no earlier build" in page_of(old).select_one("section").text


def test_only_the_last_builds_changes_are_shown_and_whether_it_failed(tmp_path):
    def opening_after(first, second, *flags, status=0):
        recipes = {
            "a": {"language": "en", "include": ["first"], "outputs": []},
            "b": {"language": "en", "include": ["second"], "outputs": []},
        }
        recipes["b"]["gates"] = {"must_have": "emu"}
        write_project(tmp_path, {"dictionaries": recipes}, first=first, second=second)
        build(tmp_path, *flags, status=status)
        return page_of(tmp_path).select_one("section").text

    assert "no earlier build to compare with for a, b" in opening_after("cat", "emu")
    opening_after("cat", "emu yak", "build/b")
    opening = opening_after("cat", "emu yak")  # This run only writes the report.
    assert "b: 1 → 2 words" in opening
    assert "changed no other dictionary" in opening
    assert "no earlier build" not in opening

    opening = opening_after("cat dog", "yak", "--keep-going", status=1)
    assert "The last build failed" in opening
    assert "must_have: it lacks emu" in opening
    assert "build/b is stale" in opening
    assert ("a: 1 → 2 words" in opening, "b: 1 → 2 words" in opening) == (True, False)

    opening = opening_after("cat dog", "emu yak")
    assert " ".join(opening.split()) == "What changed The last build changed no dictionary."


def test_a_dictionarys_bytes_depend_on_no_history(new, tmp_path):
    shutil.copytree(new / "raw", tmp_path / "raw")
    shutil.copy(new / "config.yaml", tmp_path)
    assert "added" not in build(tmp_path)
    assert snapshot(tmp_path / "build/game") == snapshot(new / "build/game")


def test_it_names_rules_renders_backticks_and_has_the_formats_figures(new):
    page = page_of(new)
    assert "dropped by the rule no-q" in page.text
    assert "`" not in page.text
    assert "licence" in [code.text for code in page.select(".warning code")]
    assert "A poor board" in page.text


def test_it_says_when_long_forms_were_pruned_or_a_dictionary_is_stale(new, tmp_path):
    folder = shutil.copytree(new / "build/game", tmp_path / "game")
    description = json.loads((folder / manifest.FILE).read_bytes())
    description["sources"]["main"]["pruned"] = True
    (folder / manifest.FILE).write_text(json.dumps(description))
    reseal(folder)
    page = report.render(tmp_path, {"game": "game is stale"})
    assert "The long forms of main were pruned" in page
    assert "game is stale" in page


def test_on_a_phone_nothing_scrolls_sideways_and_values_need_no_mouse(default_project):
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 700})
        page.set_content((default_project / "build/report.html").read_text("utf-8"))
        rights = (
            "[...document.querySelectorAll('main *')].map(e => e.getBoundingClientRect().right)"
        )
        assert max(page.evaluate(rights)) <= 360
        row = page.locator(".funnel tr", has_text="shorter than").first
        assert row.bounding_box()["height"] < 200
        assert row.locator(".words").is_visible()
        assert re.fullmatch(r"\d+\s+[\d,]+", page.locator(".chart li").first.inner_text().strip())
