"""Working out the changes that put a built dictionary in a checkout of Lexica."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape

from wordkiln.errors import UnsuitableError, UsageError
from wordkiln.files import replacing
from wordkiln.formats import distribution, lexica
from wordkiln.formats.lexicon import NOTICE
from wordkiln.formats.manifest import Build
from wordkiln.lexica import checkout as game
from wordkiln.lexica import subclass

_END_OF_NOTICE = b"\n-- Wordkiln rewrites what is above this line, and keeps what is below. --\n"


@dataclass(frozen=True)
class Change:
    file: str  # from the top of the checkout
    old: bytes | None
    new: bytes


def name_in_game(build: Build) -> str:
    """Spell the language's name as an Android resource must be: letters, digits, underscores."""
    return re.sub(r"\W", "_", build.language.name, flags=re.ASCII)


def plan(build: Build, checkout: Path, label: str | None = None) -> list[Change]:
    """List the files that must change. `label` is the language's name in the game's menu."""
    build.require("lexica")
    game.recognise(checkout)
    name, language = name_in_game(build), build.language
    tuned = build.read(distribution.file_name(language, tuned=True))
    weights = distribution.parse(tuned)
    if wide := [letter for letter in weights if ord(letter) > 0xFFFF]:
        raise UnsuitableError(f"Lexica would cut the letter {wide[0]} in two; fold it to another")
    letters = f"letters_{name.lower()}.txt"
    licence = f"{game.DICTIONARIES}/dictionary.{name}.LICENSE"
    files = {
        f"{game.DICTIONARIES}/dictionary.{name}.txt": build.read(lexica.list_name(language)),
        licence: build.read(NOTICE) + _END_OF_NOTICE + _other_credits(checkout / licence),
        f"{game.RESOURCES}/{letters}": tuned,
    }
    if (checkout / game.TEST_RESOURCES).is_dir():  # The game's tests read a copy.
        files[f"{game.TEST_RESOURCES}/{letters}"] = tuned
    class_name = _class_name(checkout, name, label)
    texts = _subclass(build, checkout, class_name, weights)
    texts |= _registrations(checkout, name, class_name, label)
    files |= {file: text.encode() for file, text in texts.items()}
    changes = (Change(file, _contents(checkout / file), new) for file, new in files.items())
    return [change for change in changes if change.old != change.new]


def apply(changes: list[Change], checkout: Path) -> None:
    """Replace each file atomically, so that a second run can finish an interrupted one."""
    for change in changes:
        with replacing(checkout / change.file) as partial:
            partial.write_bytes(change.new)


def advice_on_tests(build: Build, checkout: Path) -> str | None:
    """Name the game's one test that reads the new words. Its others keep their own word lists."""
    if name_in_game(build) != "en_US" or not (checkout / game.BOARD_TEST).is_file():
        return None
    return (
        f"testLoadingCompressedTries, in {game.BOARD_TEST}, expects exactly 40 of the game's own "
        "words on one board. If `./gradlew check` fails there, put @Ignore above it."
    )


def _other_credits(licence: Path) -> bytes:
    """Return all of a licence file that is not our notice, since it may credit the same words."""
    old = _contents(licence) or b""
    return re.split(re.escape(_END_OF_NOTICE.strip()) + rb"\r?\n?", old, maxsplit=1)[-1]


def _class_name(checkout: Path, name: str, label: str | None) -> str:
    registered = game.KOTLIN.entries(game.KOTLIN.read(checkout))
    if name in registered:
        return registered[name]["class"]
    for other in registered:
        if other.lower() == name.lower():
            raise UsageError(f"{name} would take the files of the game's {other}; name it {other}")
    plain = unicodedata.normalize("NFKD", label or "").encode("ascii", "ignore").decode()
    words = re.findall("[A-Za-z][A-Za-z0-9]*", plain) or ["Language", *name.split("_")]
    return "".join(word[:1].upper() + word[1:] for word in words)


def _subclass(
    build: Build, checkout: Path, class_name: str, weights: distribution.Distribution
) -> dict[str, str]:
    """Write a Java class for the language, unless the game has one that scores its letters."""
    name, file = name_in_game(build), f"{game.CLASSES}/{class_name}.java"
    path, source = checkout / file, subclass.source(class_name, name, build.language, weights)
    if not (path.exists() or path.with_suffix(".kt").exists()):
        return {file: source}
    is_registered = name in game.KOTLIN.entries(game.KOTLIN.read(checkout))
    if not is_registered and _contents(path) != source.encode():
        raise UsageError(f"the game has a class {class_name} already; choose another --label")
    scored = subclass.scored_letters(path)
    if scored and (unscored := sorted(weights.keys() - scored)):
        raise UnsuitableError(
            f"{path} gives no points for {' '.join(unscored)}, which would crash the game; "
            "add them there, or delete that file to have it written afresh"
        )
    return {}


def _registrations(checkout: Path, name: str, class_name: str, label: str | None) -> dict[str, str]:
    shown, key = _android_text(label or name), f"pref_dict_{name}"
    lines = {
        game.KOTLIN: f'"{name}" to {class_name}(),',
        game.GRADLE: f'"{name}",',
        # The game looks this up by name, so shrinking its resources would otherwise drop it.
        game.LABELS: f'<string name="{key}" tools:keep="@string/{key}">{shown}</string>',
    }
    texts = {each.file: each.with_line(each.read(checkout), name, lines[each]) for each in lines}
    if label:
        labels = texts[game.LABELS.file]
        start, end = game.LABELS.entries(labels)[name].span("label")
        texts[game.LABELS.file] = labels[:start] + shown + labels[end:]
    return texts


def _android_text(text: str) -> str:
    if not text.strip() or not text.isprintable():
        raise UsageError(f"the label {text!r} is not one line of text; give one such as Swedish")
    return escape(re.sub(r"""['"\\@?]""", r"\\\g<0>", text))


def _contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None
