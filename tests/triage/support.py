"""Following a remedy as a person would, from its words alone."""

import codecs
import json
import re
import shlex
from pathlib import Path

import yaml

from tests.support import wordkiln


def why(*arguments):
    answer = wordkiln("why", *arguments, "--json")
    assert answer.status == 0, answer.err
    return json.loads(answer.out)


def lines_of(path):
    text = Path(path).read_text("utf-8") if Path(path).exists() else ""
    return [line for line in text.splitlines() if not line.startswith("#")]


def follow(answer):
    """Do what an answer's `change` says, in the working folder, short of building."""
    change, word = answer["change"], answer["word"]
    for command in re.findall("`wordkiln ((?:add|block) [^`]*)`", change):
        assert wordkiln(*shlex.split(command)).status == 0
    for command in re.findall("`wordkiln (define [^`]*)`", change):
        assert wordkiln(*shlex.split(command)).status == 0
    for line, path in re.findall(r"add the line `(\w+)` to ([^\s,;]+)", change):
        with Path(path).open("a", encoding="utf-8") as file:
            print(line, file=file)
    for written, path in re.findall(r"remove the lines? (`.*?`)[^`]*? from ([^\s,;]+)", change):
        lines = Path(path).read_text("utf-8").splitlines(keepends=True)
        for line in re.findall("`(.*?)`", written):
            others = [each for each in lines if each.split()[:1] != [line]]
            assert others != lines, line
            lines = others
        Path(path).write_text("".join(lines), "utf-8")

    # Through JSON, so that no two recipes share a part.
    config = json.loads(json.dumps(yaml.safe_load(Path("config.yaml").read_text("utf-8"))))
    recipes = config["dictionaries"]
    for gate, name in re.findall(r"out of the gate `(\w+)` of (\S+) in config.yaml", change):
        named = recipes[name]["gates"][gate]
        (named["words"] if isinstance(named, dict) else named).remove(word)
    for name, text in re.findall(r"rule (\S+) in config.yaml, line \d+ to `hide: (.*?)`", change):
        for rule in recipes[answer["dictionary"]]["rules"]:
            rule |= {"hide": text} if rule["name"] == name else {}
    Path("config.yaml").write_text(yaml.safe_dump(config, sort_keys=False), "utf-8")


def fate(word, dictionary):
    """From the files that a game loads."""
    kept, hidden = (lines_of(f"build/{dictionary}/{name}.txt") for name in ("words", "hidden"))
    return "hidden" if word in hidden else "offered" if word in kept else "absent"


def unscrambled(word):
    return codecs.decode(word, "rot13")
