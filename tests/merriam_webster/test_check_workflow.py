"""Verdicts in the DAG: only the `check` target asks, and the next build applies them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.dictionary_services import entry, page, service  # noqa: F401
from tests.support import CHECKOUT, wordkiln

RECIPE = """
sources:
  mine: {words: [kiln, oslo, potter]}
  mw-proper-nouns: {verdicts: raw/verdicts.tsv, verdict: proper-noun}
dictionaries:
  my-game: {language: en, include: [mine], exclude: [mw-proper-nouns], outputs: [kwg]}
"""


def snakemake(*arguments):
    command = [sys.executable, "-m", "snakemake", "-s", CHECKOUT / "Snakefile", "--cores", "1"]
    environment = {**os.environ, "XDG_CACHE_HOME": os.environ["WORDKILN_CACHE"]}
    run = subprocess.run([*command, *arguments], env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


@pytest.mark.slow
def test_only_the_check_target_asks_and_the_next_build_applies_its_verdicts(service):  # noqa: F811
    Path("config.yaml").write_text(RECIPE)
    assert wordkiln("check", "--limit", 0).status == 0
    service.page("kiln", page(entry("kiln")))
    service.page("oslo", page(entry("Oslo", "geographical name")))
    build = Path("build/my-game")

    snakemake("check", "--config", "check_dictionary=my-game", "check_limit=2", "check_delay=0")
    assert sorted(service.asked()) == ["kiln", "oslo"]
    assert (build / "words.txt").read_text().split() == ["kiln", "oslo", "potter"]

    service.requests.clear()
    snakemake()
    assert service.requests == []
    assert (build / "words.txt").read_text().split() == ["kiln", "potter"]
    assert json.loads((build / "manifest.json").read_bytes())["counts"]["checked"] == 1
