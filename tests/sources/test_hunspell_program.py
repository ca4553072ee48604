"""Expansions against the verdicts of the hunspell program, in both directions."""

import itertools
import os
import random
import subprocess
from pathlib import Path

import pytest

from tests.installed import families_of, forms_of, need
from tests.sources.test_hunspell import KNOWN, write


def accepted(base, words):
    need("hunspell", program="hunspell")
    done = subprocess.run(
        ["hunspell", "-i", "utf-8", "-d", base, "-p", os.devnull, "-G"],
        input="\n".join(words) + "\n",
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return set(done.stdout.split()) & set(words)


@pytest.mark.parametrize("case", KNOWN)
def test_hunspell_accepts_the_known_expansions(tmp_path, case):
    aff, dic, expected = KNOWN[case]
    assert accepted(write(tmp_path, aff, dic), expected.split()) == set(expected.split())


def random_dictionary(seed, *, with_special_flags):
    """Over two letters, so that every possible word can be put to the program."""
    rng = random.Random(seed)

    def text(least, most):
        return "".join(rng.choices("ab", k=rng.randint(least, most)))

    def flags(choices, chance, special):
        drawn = [flag for flag in choices if rng.random() < chance]
        drawn += [flag for flag in special if with_special_flags and rng.random() < 0.2]
        return "/" + "".join(drawn) if drawn else ""

    lines = ["NEEDAFFIX N", "CIRCUMFIX X", "FORBIDDENWORD !", "ONLYINCOMPOUND O"]
    lines += rng.choice([[], ["FULLSTRIP"]])
    # Only Q lends suffixes, and only P is lent: Hunspell puts a mutual pair on any stem at all.
    for side, flag, lent in [("PFX", "P", ""), ("PFX", "Q", "RS")] + [
        ("SFX", flag, "PRST") for flag in "RST"
    ]:
        lines.append(f"{side} {flag} {rng.choice('YYN')} 2")
        for _ in range(2):
            strip = text(0, 2) if rng.random() < 0.4 else ""
            # Hunspell would let a prefix's last [^a] match beyond the end of a word.
            beyond = rng.choice(["", "", "a", "[ab]b", "[^a]b" if side == "PFX" else "[^a]"])
            condition = (strip + beyond if side == "PFX" else beyond + strip) or "."
            affix = (text(0, 3) or "0") + flags(lent, 0.3, "NX")
            lines.append(f"{side} {flag} {strip or 0} {affix} {condition}")
    stems = {text(2, 4): flags("PQRST", 0.5, "N") for _ in range(3)}
    stems |= {text(4, 5): flags("", 0, "!")}
    return "; ".join(lines), "; ".join(["4", *map("".join, stems.items())])


@pytest.mark.parametrize("with_special_flags", [False, True])
def test_random_dictionaries(tmp_path, with_special_flags):
    every_word = ["".join(w) for n in range(1, 9) for w in itertools.product("ab", repeat=n)]
    for seed in range(100):
        base = write(tmp_path, *random_dictionary(seed, with_special_flags=with_special_flags))
        ours, theirs = forms_of(8, hunspell=base), accepted(base, every_word)
        # The program lets through some halves of circumfixes and some bound affixes.
        assert ours <= theirs if with_special_flags else ours == theirs, seed
        for limit in (3, 5):
            pruned = forms_of(limit, hunspell=base)
            assert pruned == {form for form in forms_of(hunspell=base) if len(form) <= limit}, seed


@pytest.mark.parametrize(
    ("aff", "dic", "expected"),
    [
        ("FLAG num; SFX 1 Y 1; SFX 1 0 e .", '3; "A/S"; "c/o"; hus/1', "hus huse"),
        (
            "FLAG num; SFX 1 Y 1; SFX 1 0 e .",
            "5; km/t; bil/1,x; og; en; et",
            "km bil bile og en et",
        ),
        ("FLAG UTF-8; SFX é Y 1; SFX é 0 s .", "2; cat/é; dog/è", "cat cats dog"),
    ],
)
def test_flags_that_hunspell_is_lenient_with(tmp_path, aff, dic, expected):
    base = write(tmp_path, aff, dic)
    assert set(filter(str.isalpha, forms_of(hunspell=base))) == set(expected.split())
    assert accepted(base, [*expected.split(), "kme", "dogs"]) == set(expected.split())


@pytest.mark.slow
def test_the_stems_of_debians_french():
    need("hunspell-fr", file="/usr/share/hunspell/fr_FR.dic")
    families = families_of(4, hunspell="/usr/share/hunspell/fr_FR")
    assert (families["amis"], families["ami"]) == ((["ami"], True), ([], False))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "package", "limit"),
    [
        *(("en_US", "en-us", None), ("de_DE", "de-de", 9), ("fr_FR", "fr", 7)),
        *(("tr_TR", "tr", 6), ("da_DK", "da", 7)),
    ],
)
def test_debians_dictionaries(tmp_path, name, package, limit):
    base = f"/usr/share/hunspell/{name}"
    need(f"hunspell-{package}", file=f"{base}.dic")
    # The program cuts its input at punctuation, and would take compounds.
    ours = {form for form in forms_of(limit, hunspell=base) if form.isalpha()}
    lines = Path(f"{base}.aff").read_bytes().splitlines(keepends=True)
    rules = b"".join(line for line in lines if not line.startswith(b"COMPOUND"))
    base = write(tmp_path, rules, Path(f"{base}.dic").read_bytes())
    assert len(ours) > 40_000

    rng = random.Random(0)
    lower = sorted(form for form in ours if form.islower())
    pairs = zip(rng.choices(lower, k=40_000), rng.choices(lower, k=40_000), strict=True)
    splices = {first[: rng.randint(2, 6)] + second[-rng.randint(1, 3) :] for first, second in pairs}
    strangers = {word for word in splices - ours if len(word) <= (limit or 99)}
    assert accepted(base, sorted(ours | strangers)) == ours
