"""Small dictionaries with known expansions, and broken ones. `;` separates lines."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.installed import families_of, forms_of
from tests.support import reading_of
from wordkiln.errors import SourceError
from wordkiln.sources import forms, hunspell

PLURAL = "SFX S Y 1; SFX S 0 s ."
UN = "PFX U Y 1; PFX U 0 un ."

KNOWN = {
    "conditions": (
        "SFX S Y 2; SFX S y ies [^aeiou]y; SFX S 0 s [^y]",
        "2; cat/S; pony/S",
        "cat cats pony ponies",
    ),
    "a hyphen is no range": ("SFX S Y 1; SFX S 0 s [a-c]", "2; tab/S; tic/S", "tab tic tics"),
    "long flags": (
        "FLAG long; SFX Aa Y 1; SFX Aa 0 s .; SFX Ab Y 1; SFX Ab 0 ed .",
        "1; cat/Aa",
        "cat cats",
    ),
    "numeric flags": (
        "FLAG num; SFX 1 Y 1; SFX 1 0 ed .; SFX 12 Y 1; SFX 12 0 s .; SFX 0 Y 1; SFX 0 0 ty .",
        "1; cat/12,0",
        "cat cats catty",
    ),
    "Unicode flags": (
        "SET UTF-8; FLAG UTF-8; SFX é Y 1; SFX é 0 s .; SFX è Y 1; SFX è 0 ed .",
        "1; cat/é",
        "cat cats",
    ),
    "aliases": (
        f"AF 2; AF S; AF R # comment; {PLURAL}; SFX R Y 1; SFX R 0 er/1 .",
        "2; cat/1; walk/2",
        "cat cats walk walker walkers",
    ),
    "bound stems": (f"NEEDAFFIX N; {PLURAL}", "1; scissor/NS", "scissors"),
    "bound suffixes": (
        f"NEEDAFFIX N; SFX R Y 1; SFX R 0 er/NS .; {PLURAL}",
        "1; pli/NR",
        "pliers",
    ),
    "a suffix on a suffix, and no third": (
        "SFX R Y 1; SFX R 0 er/S .; SFX S Y 1; SFX S 0 s/S .",
        "1; walk/R",
        "walk walker walkers",
    ),
    "cross products": (
        f"{UN}; {PLURAL}; SFX D N 1; SFX D 0 ed .",
        "1; lock/USD",
        "lock locks locked unlock unlocks",
    ),
    "a suffix allows a prefix": (
        f"{UN}; SFX A Y 1; SFX A 0 able/U .",
        "1; drink/A",
        "drink drinkable undrinkable",
    ),
    "a prefix allows a suffix": (
        f"PFX U Y 1; PFX U 0 un/S .; {PLURAL}",
        "1; do/U",
        "do undo undos",
    ),
    "circumfixes": (
        "CIRCUMFIX X; PFX G Y 1; PFX G 0 ge/X .; SFX T Y 2; SFX T 0 t/GX .; SFX T 0 en/G .",
        "1; mach/T",
        "mach machen gemacht",
    ),
    "forbidden forms": (
        f"FORBIDDENWORD !; {PLURAL}",
        "3; sheep/S; sheeps/!; cat/S",
        "sheep cat cats",
    ),
    "forbidden stems": (f"FORBIDDENWORD !; {PLURAL}", "2; teh/!S; cat", "cat"),
    "forbidden warnings": ("WARN W; FORBIDWARN", "2; teh/W; cat", "cat"),
    "only in compounds": (
        f"ONLYINCOMPOUND O; {PLURAL}; SFX F Y 1; SFX F 0 o/O .",
        "2; cran/OS; speed/F",
        "speed",
    ),
    "stripping everything": ("FULLSTRIP; SFX P Y 1; SFX P go went go", "1; go/P", "go went"),
    "not stripping everything": ("SFX P Y 1; SFX P go went go", "1; go/P", "go"),
    "ignored characters": ("IGNORE ^; SFX S Y 1; SFX S 0 ^s t", "1; cat^/S", "cat cats"),
    "conversions": (
        f"SET UTF-8; ICONV 1; ICONV ij ĳ; OCONV 1; OCONV ĳ ij; {PLURAL}",
        "2; bĳ/S; unreachij",
        "bij bijs",
    ),
    "two prefixes": (
        f"COMPLEXPREFIXES; PFX R Y 1; PFX R 0 re/U lo; {UN}; {PLURAL}",
        "1; load/RS",
        "load loads reload reloads unreload unreloads",
    ),
    "morphology and comments": (
        f"# SFX X; {PLURAL} is:plural",
        "3; \tcomment; cat/S po:noun; dog\t12; emu st:emu",
        "cat cats dog emu",
    ),
}


def write(folder, aff, dic):
    for suffix, text in (("aff", aff), ("dic", dic)):
        data = text if isinstance(text, bytes) else (text.replace("; ", "\n") + "\n").encode()
        (folder / f"x.{suffix}").write_bytes(data)
    return folder / "x"


@pytest.mark.parametrize("case", KNOWN)
def test_known_expansions(tmp_path, case):
    aff, dic, expected = KNOWN[case]
    assert forms_of(hunspell=write(tmp_path, aff, dic)) == set(expected.split())


def test_the_aff_file_names_the_encoding(tmp_path):
    assert forms_of(hunspell=write(tmp_path, "SET ISO8859-2", b"1\n\xbf\xf3\xb3w\n")) == {"żółw"}


def test_files_saved_on_windows(tmp_path):
    aff = "\ufeffSET UTF-8\r\nSFX S Y 1\r\n\r\nSFX S 0 s .\r\n".encode()
    base = write(tmp_path, aff, "\ufeff2\r\ncafé/S \r\n\r\nkm\\/h\r\n".encode())
    assert forms_of(hunspell=f"{base}.dic") == {"café", "cafés", "km/h"}


def test_the_limit_spares_forms_that_a_later_affix_shortens(tmp_path):
    aff = "SFX A Y 1; SFX A 0 xxx/B .; SFX B Y 1; SFX B xxx y .; PFX C Y 1; PFX C long 0 ."
    assert forms_of(3, hunspell=write(tmp_path, aff, "1; longer/AC")) == {"er", "ery"}


def test_the_limit_counts_letters_and_not_marks(tmp_path):
    base = write(tmp_path, f"SET UTF-8; {PLURAL}", "2; ca\u00adfe\u0301/S; col·la")
    assert forms_of(4, hunspell=base) == {"ca\u00adfe\u0301"}
    assert "col·la" in forms_of(5, hunspell=base)


def test_the_limit_prunes_during_expansion(tmp_path, monkeypatch):
    """Unpruned, this stem has a thousand million forms."""
    tables = [("PFX", "P", ""), ("SFX", "A", "/B"), ("SFX", "B", "")]
    aff = "; ".join(
        f"{side} {flag} Y 1000; "
        + "; ".join(f"{side} {flag} 0 {n:03}{more} ." for n in range(1000))
        for side, flag, more in tables
    )
    base = write(tmp_path, aff, "1; cat/PA")
    assert len(forms_of(6, hunspell=base)) == 2001
    monkeypatch.setattr(forms, "MAX_FORMS", 10_000)
    with pytest.raises(SourceError, match=r"more than 10,000 forms.*max_length"):
        forms_of(hunspell=base)


@pytest.mark.parametrize(("aff", "notes"), [("COMPOUNDFLAG C", 1), (PLURAL, 0)])
def test_compounding_is_reported(tmp_path, aff, notes):
    request = reading_of("list", {"hunspell": str(write(tmp_path, aff, "2; foot/C; ball/C"))})
    assert list(hunspell.read(request)) == [["foot", "ball"]]
    assert ["compounds" in note for note in request.notes] == [True] * notes


@pytest.mark.parametrize(
    ("aff", "dic", "message"),
    [
        ("SFX S Y 2; SFX S 0 s .", "1; a", r"x.aff, line 1: 2 rows should follow, not 1"),
        (f"{PLURAL}; SFX S 0 ed .", "1; a", r"x.aff, line 3: expected a header"),
        ("SFX S Y 1; SFX S 0", "1; a", r"x.aff, line 2: the line is cut short"),
        ("SFX S Y 1; SFX S 0 s [ab", "1; a", r"x.aff, line 2: .*open bracket"),
        ("# top; SET EBCDIC", "1; a", r"x.aff, line 2: cannot read the encoding"),
        ("FLAG wide", "1; a", r"x.aff, line 1: unknown type of flag"),
        ("SET UTF-8".encode("utf-16"), "1; a", r"x.aff, line 1: UTF-16"),
        ("FLAG num", "2; a/1; b/S", r"x.dic, line 3: .*flags are numbers"),
        ("AF 1; AF S", "1; a/2", r"x.dic, line 2: .*AF line"),
        ("SET UTF-8", b"2\ntea\ncaf\xe9\n", r"x.dic, line 3: not utf-8; correct `SET`"),
        ("", "1; café", r"x.dic: it is UTF-8.*SET UTF-8"),
        ("", "cat; dog", r"x.dic, line 1: expected the number of stems"),
    ],
)
def test_a_malformed_file_is_pointed_at(tmp_path, aff, dic, message):
    with pytest.raises(SourceError, match=message):
        forms_of(hunspell=write(tmp_path, aff, dic))


@pytest.mark.parametrize("case", KNOWN)
def test_stems_change_no_form(tmp_path, case):
    base = write(tmp_path, *KNOWN[case][:2])
    for limit in (None, 4):
        assert families_of(limit, hunspell=base).keys() == forms_of(limit, hunspell=base)


def test_a_suffix_inflects_and_a_prefix_makes_a_new_word(tmp_path):
    aff = f"NEEDAFFIX N; {PLURAL}; PFX R Y 1; PFX R 0 re .; SFX Z Y 1; SFX Z 0 0 ."
    base = write(tmp_path, aff, "5; read/RS; new/S; news; scissor/NS; chat/NSZ")
    assert families_of(hunspell=base) == {
        **dict.fromkeys(["read", "reread", "new", "chat"], ([], False)),
        "reads": (["read"], True),
        "rereads": (["reread"], True),
        "chats": (["chat"], True),
        "news": (["new"], False),
        "scissors": (None, None),
    }


def test_a_circumfix_inflects(tmp_path):
    aff = "CIRCUMFIX X; PFX A Y 1; PFX A 0 ge/X .; SFX B Y 1; SFX B en t/AX en"
    assert families_of(hunspell=write(tmp_path, aff, "1; sagen/B"))["gesagt"] == (["sagen"], True)


def test_a_missing_dictionary_names_its_package(tmp_path):
    with pytest.raises(SourceError, match=r"sv_SE.aff.*apt install hunspell-sv`"):
        hunspell.fingerprint(reading_of("list", {"hunspell": str(tmp_path / "sv_SE")}))


def test_the_fingerprint_follows_both_files(tmp_path):
    versions = [("", "1; cat"), (PLURAL, "1; cat"), (PLURAL, "1; dog")]
    prints = [
        str(hunspell.fingerprint(reading_of("list", {"hunspell": str(write(tmp_path, *version))})))
        for version in versions
    ]
    assert len(set(prints)) == 3


@settings(max_examples=300)
@given(case=st.sampled_from(sorted(KNOWN)), data=st.data())
def test_damage_raises_nothing_but_source_errors(tmp_path_factory, case, data):
    files = [bytearray(text.replace("; ", "\n").encode()) for text in KNOWN[case][:2]]
    for _ in range(data.draw(st.integers(1, 3))):
        file = files[data.draw(st.integers(0, 1))]
        at = data.draw(st.integers(0, len(file)))
        file[at : at + data.draw(st.integers(0, 3))] = data.draw(
            st.binary(max_size=2) | st.sampled_from([bytes([b]) for b in b"\n /0_[],"])
        )
    base = write(tmp_path_factory.getbasetemp(), *map(bytes, files))
    try:
        assert all(form and "\n" not in form for form in forms_of(9, hunspell=base))
    except SourceError as error:
        assert str(base) in str(error)
