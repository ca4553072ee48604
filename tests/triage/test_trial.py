"""A trial of a few words gives what a whole build gives."""

import random

import pyarrow.parquet as pq

from tests.support import wordkiln
from tests.triage.support import why
from wordkiln.config.loading import load_project
from wordkiln.triage.lists import Lists
from wordkiln.triage.trial import Trial


def test_the_default_dictionaries(default_project):
    entries = pq.read_table(default_project / "build/countdown/ledger.parquet")
    words = random.Random(1).sample(entries["word"].to_pylist(), 400)
    lists = Lists(load_project(root=default_project), default_project)
    trial = Trial(lists, words)
    for name in lists.project.dictionaries:
        built = lists.last_ledger(name, words)
        fates = {word: trial[name].fate(word) for word in words}
        assert all(fate.is_sure for fate in fates.values())
        assert {word: fate.rows for word, fate in fates.items() if fate.rows} == built


def test_rules_are_worked_out(built):
    assert "emu stays hidden in game" in wordkiln("add", "emu", "-d", "game", "--alone").err
    assert wordkiln("add", "heck", "-d", "game", "--alone").err == ""
    assert why("gnu", "-d", "game")["change"].endswith("It will be valid, but hidden")
