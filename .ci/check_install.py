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


def run(folder: Path, *command: object) -> str:
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(
        [str(part) for part in command], cwd=folder, env=environment, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def files_in(folder: Path) -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def use(installation: Path, project: Path) -> bytes:
    before, wordkiln = files_in(installation), installation / "bin/wordkiln"
    assert any(path.parts[-2:] == ("wordkiln", "py.typed") for path in before)
    assert not any("downloads" in path.parts and "wordkiln" in path.parts for path in before)
    assert run(project.parent, wordkiln, "--version").startswith("wordkiln ")
    run(project.parent, wordkiln, "init", project, "--github")
    run(project, wordkiln, "build")
    run(project, wordkiln, "board")
    for word, arguments in PUZZLES.items():
        answer = json.loads(run(project, wordkiln, *arguments, "--json"))
        assert word in [found["word"] for found in answer["words"]], arguments
    after = files_in(installation)
    assert after == before, f"written into the installation: {after.items() - before.items()}"
    return b"".join(path.read_bytes() for path in sorted(project.glob("build/*/manifest.json")))


def main(scratch: Path) -> None:
    folder = scratch / "with a space"
    installation = folder / "python"
    venv.create(installation, with_pip=True)
    pip = [installation / "bin/python", "-m", "pip"]
    run(folder, *pip, "wheel", "--no-deps", CHECKOUT)
    run(
        folder,
        *pip,
        "install",
        "--constraint",
        CHECKOUT / "requirements.txt",
        *folder.glob("*.whl"),
    )
    from_wheel = use(installation, folder / "from a wheel")
    print("installed from a wheel: ok")
    run(folder, *pip, "uninstall", "--yes", "wordkiln")
    run(folder, *pip, "install", f"git+{CHECKOUT.as_uri()}")
    assert use(installation, folder / "from git") == from_wheel, "commit your changes first"
    print("installed from git: ok")


main(Path(sys.argv[1]))
