"""Install Wordkiln outside the checkout, from a wheel and from git, and use it as a user would."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
PUZZLES = {
    "fizz": ["anagram", "fiz?"],
    "greyhound": ["countdown", "gyhdnoeur"],
    "inroads": ["hunt", "catd/wofo/irdg/noas"],
    "majesty": ["blossom", "majesty", "--center", "s"],
    "mustered": ["bee", "mustred", "--center", "e"],
}


FACTS_RECIPE = """
sources: {usage: {wordfreq: es}, lemmas: {simplemma: es}, mine: {words: [casa, casas, zzyzx]}}
dictionaries:
  es:
    language: es
    include: [mine]
    facts: [usage, lemmas]
    rules: [{name: unfit, drop: inflected or frequency.isna()}]
    outputs: []
"""


def run(folder: Path, *command: object, status: int = 0) -> str:
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(
        [str(part) for part in command], cwd=folder, env=environment, capture_output=True, text=True
    )
    if done.returncode != status:
        sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stderr if status else done.stdout


def files_in(folder: Path) -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def use(installation: Path, project: Path) -> bytes:
    before, wordkiln = files_in(installation), installation / "bin/wordkiln"
    assert any(path.parts[-2:] == ("wordkiln", "py.typed") for path in before)
    assert not any("downloads" in path.parts and "wordkiln" in path.parts for path in before)
    assert run(project.parent, wordkiln, "--version").startswith("wordkiln ")
    run(project.parent, wordkiln, "init", project, "--github")
    shipped = run(CHECKOUT, "git", "ls-files", "raw", "config").splitlines()
    assert not [name for name in shipped if not (project / name).is_file()]
    run(project, wordkiln, "build")
    run(project, wordkiln, "puzzles", "wordle", "--days", 7)
    assert "bird" in run(project, wordkiln, "define", "geese", "-d", "wordhunt")
    run(project, wordkiln, "board")
    for word, arguments in PUZZLES.items():
        answer = json.loads(run(project, wordkiln, *arguments, "--json"))
        assert word in [found["word"] for found in answer["words"]], arguments
    after = files_in(installation)
    assert after == before, f"written into the installation: {after.items() - before.items()}"
    return b"".join(path.read_bytes() for path in sorted(project.glob("build/*/manifest.json")))


def use_the_extra(installation: Path, project: Path, install: list[object]) -> None:
    """A recipe that needs the extra says what to install, and builds once that is done."""
    (project / "es.yaml").write_text(FACTS_RECIPE)
    build = [installation / "bin/wordkiln", "build", "--configfile", "es.yaml"]
    assert "pip install" in run(project, *build, status=1)
    run(project, *install)
    run(project, *build)
    assert (project / "build/es/words.txt").read_text() == "casa\n"


def main(scratch: Path) -> None:
    folder = scratch / "with a space"
    installation = folder / "python"
    venv.create(installation, with_pip=True)
    pip = [installation / "bin/python", "-m", "pip"]
    install = [*pip, "install", "--constraint", CHECKOUT / "requirements.txt"]
    run(folder, *pip, "wheel", "--no-deps", CHECKOUT)
    # Older versions of pip take an address after a name only if it has a host.
    git = CHECKOUT.as_uri().replace("file://", "git+file://localhost", 1)
    addresses = {"a wheel": next(folder.glob("*.whl")).as_uri(), "git": git}
    manifests = set()
    for origin, address in addresses.items():
        run(folder, *install, f"wordkiln @ {address}")
        manifests.add(use(installation, folder / origin))
        use_the_extra(installation, folder / origin, [*install, f"wordkiln[facts] @ {address}"])
        print(f"installed from {origin}, with and without the extra: ok")
        run(folder, *pip, "uninstall", "--yes", "wordkiln", "wordfreq", "simplemma")
    assert len(manifests) == 1, "the two builds differ; commit your changes first"


main(Path(sys.argv[1]))
