"""The packages in the hands of npm, TypeScript, publint, Vite, Chromium, pip and mypy."""

import json
import re
import sys
import venv

import pytest
from flask import Flask, request
from packaging.metadata import Metadata

from tests.installed import need
from tests.readers.support import run, tool
from tests.support import make_build
from tests.web.support import chromium, serving

pytestmark = pytest.mark.slow

# The definition is long, since Vite would put a small file inside the script.
MEANING = "a playful swimmer " * 300
TYPESCRIPT = """
import { type BoardWord, DataError, load, type Words } from "six-words";
const words: Words = await load();
const found: BoardWord[] = words.board(["ot", ["t", "e"]], { minLength: 4, common: true });
const row: number = found[0].path[0][0];
const meaning: string | null = await words.define("otter");
const error: Error = new DataError();
// @ts-expect-error
words.has(7);
// @ts-expect-error
const certain: string = await words.define("otter");
"""
PAGE = """<!doctype html><meta charset="utf-8"><input disabled><output></output>
<script type="module">
  import { load } from "%s";
  const [input, output] = document.querySelectorAll("input, output");
  const words = await load();
  input.oninput = async () => {
    const meaning = await words.define(input.value).catch((error) => error.name);
    output.textContent = `${words.anagrams(input.value)}: ${meaning}`;
  };
  input.disabled = false;
</script>
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return make_build(
        tmp_path_factory.mktemp("with a space") / "game",
        ["otter", "tote"],
        outputs=["npm", "wheel"],
        facts={"definition": {"otter": MEANING}},
        notice="Words by Zoë.\n",
        package_settings={"name": "six-words", "version": "1.2.0-rc.1"},
    )


@pytest.fixture(scope="module")
def app(built):
    """A project that has installed the package's tarball."""
    need("npm", program="npm")
    folder = built.parent / "app"
    folder.mkdir()
    (folder / "package.json").write_text('{"type": "module"}')
    offline = ["--offline", "--no-audit", "--no-update-notifier", "--cache", built.parent / "cache"]
    tarball = run("npm", "pack", built / "npm", *offline, cwd=folder).strip()
    run("npm", "install", f"./{tarball}", *offline, cwd=folder)
    return folder


def readme_code(text):
    return re.search(r"(?s)```\w+\n(.*?)```", text)[1]


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_npm_installs_every_file_and_the_readme_runs(built, app):
    assert contents(app / "node_modules/six-words") == contents(built / "npm")
    code = readme_code((built / "npm/README.md").read_text("utf-8"))
    code += "console.log(JSON.stringify([words.name, words.language, words.size, words.tiles[25]]))"
    printed = run("node", "--input-type=module", "-e", code, cwd=app)
    assert json.loads(printed) == ["game", "en", 2, "z"]


def test_the_types_are_strict(app):
    (app / "app.ts").write_text(TYPESCRIPT)
    options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"]
    assert run(tool("tsc"), *options, "app.ts", cwd=app) == ""


def test_publint_has_nothing_to_say(app):
    assert "All good" in run(tool("publint"), *app.glob("*.tgz"), "--strict", cwd=app)


@pytest.mark.parametrize("bundled", [False, True])
def test_in_a_browser(app, bundled):
    source = "six-words" if bundled else "./node_modules/six-words/index.js"
    (app / "index.html").write_text(PAGE % source)
    if bundled:
        assert "warn" not in run(tool("vite"), "build", "--base", "./", cwd=app).lower()
    site = Flask(__name__, static_folder=app / "dist" if bundled else app, static_url_path="/sub")
    asked = []

    @site.before_request
    def fail_once():
        if "definitions" in request.path:
            asked.append(request.path)
            return ("", 503) if len(asked) == 1 else None
        return None

    with chromium() as browser, serving(site) as address:
        page = browser.new_page()
        page.goto(f"{address}sub/index.html")
        for typed, shown, requests in [
            ("otte", "tote: null", 0),
            ("Otter", "otter,tote: DataError", 1),
            ("ottér", f"otter,tote: {MEANING}", 2),
            ("tote", "tote: null", 2),
        ]:
            page.locator("input").fill(typed)
            page.wait_for_function("text => document.body.textContent.includes(text)", arg=shown)
            assert len(asked) == requests


def test_pip_installs_the_wheel_in_an_empty_environment(built, tmp_path):
    venv.create(tmp_path / "empty")
    python, wheel = tmp_path / "empty/bin/python", *built.glob("wheel/*.whl")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-index", wheel)
    (about,) = tmp_path.glob("empty/lib/*/site-packages/six_words-1.2.0rc1.dist-info")
    metadata = Metadata.from_email((about / "METADATA").read_bytes(), validate=True)
    assert (metadata.name, metadata.requires_dist) == ("six-words", None)
    assert (about / "licenses/NOTICE").read_text("utf-8") == "Words by Zoë.\n"

    code = readme_code(metadata.description) + "count: int = len(words.tiles)\nprint(words)\n"
    (tmp_path / "app.py").write_text(code + "words.define(7) if not count else 0  # type: ignore\n")
    assert run(python, "-I", "app.py", cwd=tmp_path) == "<2 words of game>\n"
    checker = [sys.executable, "-m", "mypy", "--strict", "--python-executable", python]
    assert "Success" in run(*checker, "app.py", cwd=tmp_path)
