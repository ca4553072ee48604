"""A project's own rules, facts and formats."""

import json
import re
import textwrap

import pandas as pd
import pytest

from tests.curate.support import prepared, rows
from tests.projects import build, jobs_run, snakemake, words_of, write_project
from tests.support import CHECKOUT, make_lexicon, wordkiln
from wordkiln import plugin_loading
from wordkiln.curate.curation import curate
from wordkiln.errors import BuildError
from wordkiln.pipeline.compiling import write_with_plugin

MAKING = """
rule make_words:
    input: "raw/seed.txt"
    output: "made/words.txt"
    shell: "cp {input} {output}"
"""
MODULE = """
from wordkiln.template import SNAKEFILE
module words:
    snakefile: SNAKEFILE
use rule * from words as words_*
"""


def manual_block(kind):
    return re.search(rf"(?s)```{kind}\n(.*?)```", (CHECKOUT / "docs/extending.md").read_text())[1]


@pytest.mark.slow
@pytest.mark.parametrize("is_module", [False, True])
def test_a_source_may_be_made_by_another_rule(tmp_path, is_module):
    config = {
        "sources": {"made": {"path": "made/words.txt", "licence": "CC0"}},
        "dictionaries": {"g": {"language": "en", "include": ["made"], "outputs": []}},
    }
    if is_module:
        (tmp_path / "Snakefile").write_text(MODULE + MAKING)
    else:
        (tmp_path / "mine.smk").write_text(MAKING)
        config["custom_rules"] = ["mine.smk"]

    def make(target):
        return snakemake(tmp_path, "--cores", "1", target) if is_module else build(tmp_path, target)

    write_project(tmp_path, config, seed="cat")
    make("made/words.txt")
    make("build/g/words.txt")
    (tmp_path / "raw/seed.txt").write_text("dog\n")
    make("build/g/words.txt")
    assert words_of(tmp_path, "g") == ["dog"]
    assert "Nothing to be done" in make("build/g/words.txt")


@pytest.mark.slow
def test_a_rule_of_ones_own_reruns_when_a_table_in_its_params_changes(tmp_path):
    config = {
        "custom_rules": ["mine.smk"],
        "sources": {"made": {"path": "made/words.txt", "licence": "CC0"}},
        "dictionaries": {"g": {"language": "en", "include": ["made"], "outputs": []}},
    }
    (write_project(tmp_path, config) / "mine.smk").write_text(
        "import pandas\n"
        "rule make_words:\n"
        "    output: 'made/words.txt'\n"
        "    params: table=pandas.read_csv('raw/table.csv')\n"
        "    shell: 'tail -n 1 raw/table.csv > {output}'\n"
    )
    for word in ("cat", "dog"):
        (tmp_path / "raw/table.csv").write_text(f"word\n{word}\n")
        build(tmp_path)
        assert words_of(tmp_path, "g") == [word]


@pytest.mark.slow
def test_the_manuals_plugin(tmp_path):
    plain = "  plain: {language: en, include: [mine], outputs: []}\n"
    write_project(tmp_path, {}, mine="cat rhythm queue")
    (tmp_path / "config.yaml").write_text(manual_block("yaml") + plain)
    plugin = tmp_path / "plugins/mine.py"
    plugin.parent.mkdir()
    plugin.write_text(manual_block("python"))
    build(tmp_path)
    built = tmp_path / "build/my-game"
    assert (built / "shout.txt").read_text().split() == ["CAT", "QUEUE"]
    assert pd.read_parquet(built / "words.parquet")["vowels"].tolist() == [1, 4]
    assert "shout.txt" in json.loads((built / "manifest.json").read_bytes())["files"]
    assert wordkiln("verify", built).status == 0
    (built / "shout.txt").write_text("CAT")
    assert "shout.txt" in wordkiln("verify", built).err

    plugin.write_text(plugin.read_text().replace("upper", "title"))
    assert jobs_run(tmp_path, lambda: build(tmp_path)) == {
        "curate/my-game",
        "compile/my-game",
        "report",
    }
    assert (built / "shout.txt").read_text().split() == ["Cat", "Queue"]

    plugin.write_text(plugin.read_text().replace("title", "loud"))
    line = plugin.read_text().partition("loud")[0].count("\n") + 1
    last = build(tmp_path, status=1).splitlines()[-1]
    assert last.startswith(f"error: plugins/mine.py, line {line}: AttributeError")
    plugin.write_text("")
    assert re.search(r"config.yaml, line \d+: .*'shout' is unknown", build(tmp_path, status=1))


def loaded(tmp_path, role, body):
    arguments = "words" if role == "fact" else "words, folder"
    source = f'from wordkiln import plugins\n@plugins.{role}("mine")\ndef mine({arguments}):\n'
    (tmp_path / "mine.py").write_text(source + textwrap.indent(body, "    "))
    return plugin_loading.load([str(tmp_path / "mine.py")])[role]


def with_fact(tmp_path, body):
    plugins = loaded(tmp_path, "fact", body)
    curation = curate("game", *prepared({"a": "cat,zebra"}, facts=["mine"]), plugins)
    return [row["mine"] for row in rows(curation).values()]


@pytest.mark.slow
def test_a_plugin_may_replace_the_npm_output(tmp_path):
    (tmp_path / "mine.py").write_text(manual_block("python").replace('"shout"', '"npm"'))
    recipe = {"language": "en", "include": ["mine"], "outputs": ["npm"]}
    # The built-in output would refuse this name, which is that of a module of Node.
    write_project(tmp_path, {"plugins": ["mine.py"], "dictionaries": {"http": recipe}}, mine="cat")
    build(tmp_path)
    assert (tmp_path / "build/http/shout.txt").read_text() == "CAT"
    assert not (tmp_path / "build/http/npm").exists()
    assert wordkiln("verify", tmp_path / "build").status == 0


def test_a_fact_stays_with_its_word_however_the_plugin_orders_them(tmp_path):
    assert with_fact(tmp_path, 'return words["length"].sort_values(ascending=False)') == [3, 5]
    assert with_fact(tmp_path, 'return words.query("length > 3")["word"]') == [None, "zebra"]
    assert with_fact(tmp_path, 'return [["a"], []]') == [["a"], []]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 3", "line 2: the plugin mine must return a column"),
        ("return [1]", "each of 2 words"),
        ("return [1, 'a']", "of one kind"),
        ("return words.set_index('word')['length']", "another index"),
        ("return words.merge(words[['word']].tail(1))['length']", "another index"),
        (
            "words.sort_values('word', ascending=False, inplace=True, ignore_index=True)\n"
            "return words['length']",
            "another index",
        ),
        ("x = 1\nreturn words['nope']", "line 5: KeyError"),
        ("return (", "line 4: SyntaxError"),
        ("raise SystemExit", "line 4: SystemExit"),
    ],
)
def test_a_faulty_fact(tmp_path, body, message):
    with pytest.raises(BuildError, match=f"mine.py, .*{message}"):
        with_fact(tmp_path, body)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("pass", "wrote no file"),
        ("(folder / 'words.txt').write_text('x')", "as another output does"),
        ("(folder / 'manifest.json').write_text('x')", "as another output does"),
        ("(folder / 'link').symlink_to('words.txt')", "a link"),
    ],
)
def test_a_faulty_output(tmp_path, body, message):
    (tmp_path / "words.txt").write_text("cat\n")
    plugin = loaded(tmp_path, "output", body)["mine"]
    with pytest.raises(BuildError, match=f"mine.py, line 2: .*{message}"):
        write_with_plugin(plugin, make_lexicon(["cat"]), tmp_path)
    assert (tmp_path / "words.txt").read_text() == "cat\n"
